import { seededRandom } from '@dashloom/core/api';

export interface SampleFolder {
  [name: string]: string | SampleFolder;
}

const lines = (...rows: string[]): string => `${rows.join('\n')}\n`;

/** Hills under a sun, in shades of one hue. */
function landscape(hue: number): string {
  const random = seededRandom(`landscape ${hue}`);
  const around = (middle: number, spread: number): number => Math.round(middle + (random() - 0.5) * spread);
  const hills = [220, 280, 340].map(
    (y, layer) =>
      `<path fill="hsl(${hue} 42% ${62 - layer * 17}%)" d="M0 ${around(y, 60)}C200 ${around(y, 220)} 420 ${around(y, 220)} 640 ${around(y, 60)}V420H0Z"/>`,
  );
  return lines(
    '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="420" viewBox="0 0 640 420">',
    `<rect width="640" height="420" fill="hsl(${hue} 70% 87%)"/>`,
    `<circle cx="${around(320, 400)}" cy="110" r="46" fill="hsl(45 100% 96%)"/>`,
    ...hills,
    '</svg>',
  );
}

export const sampleFiles: SampleFolder = {
  'Welcome.txt': lines(
    'Drop files on this page to upload them.',
    '',
    'Choose a file to see its details and a preview. Anything that you delete or move can be put back with Undo.',
  ),
  'Team rota.csv': lines(
    'Day,Opens,Closes',
    'Monday,Defne,Owen',
    'Tuesday,Mateo,Hana',
    'Wednesday,Priya,Emre',
    'Thursday,Layla,Tomas',
    'Friday,Nora,Selin',
  ),
  'Cover.svg': landscape(250),
  Projects: {
    'İstanbul store': {
      'Opening checklist.md': lines(
        '# Opening checklist',
        '',
        '- [x] Sign the lease',
        '- [x] Order the shelving',
        '- [ ] Test the card readers',
        '- [ ] Invite the neighbours',
      ),
      'Işık planı.txt': lines(
        'Vitrin: 6 sıcak beyaz spot',
        'Kasa: 2 sarkıt lamba',
        'Depo: hareket sensörlü panel',
      ),
    },
    'Portal brief.md': lines(
      '# Customer portal',
      '',
      'Customers should find an invoice, change an address and ask for a return without writing to us.',
    ),
  },
  Finance: {
    'Budget.csv': lines(
      'Item,Planned,Spent',
      'Design,26000,19400',
      'Coding,57000,47100',
      'Marketing,31000,20200',
    ),
    'Travel claims.csv': lines(
      'Name,Trip,Amount',
      'Nora Whitfield,Supplier visit,184.20',
      'Emre Yalçın,Trade fair,412.75',
    ),
  },
  Pictures: {
    'Hills 1.svg': landscape(200),
    'Hills 2.svg': landscape(20),
    'Hills 3.svg': landscape(150),
    'Hills 10.svg': landscape(330),
  },
};
