export const colleagues = {
  ines: 'Inês Carvalho',
  tariq: 'Tariq Mansour',
  defne: 'Defne Yıldız',
  kenji: 'Kenji Watanabe',
};

type Colleague = keyof typeof colleagues;

export interface SampleCard {
  name: string;
  description?: string;
  labels?: string[];
  members?: (Colleague | 'me')[];
  /** Days from today. */
  due?: number;
  done?: boolean;
  /** A ticked item starts with "x ". */
  checklist?: [name: string, ...items: string[]];
  sketch?: [fileName: string, hue: number];
  link?: [name: string, url: string];
  comments?: [who: Colleague, hoursAgo: number, text: string][];
}

export interface SampleBoard {
  name: string;
  description: string;
  color: string;
  labels: Record<string, string>;
  lists: Record<string, SampleCard[]>;
}

export const sampleBoards: SampleBoard[] = [
  {
    name: 'Checkout redesign',
    description: 'A shorter path from basket to receipt, on a phone first.',
    color: 'blue',
    labels: { Design: 'purple', Frontend: 'blue', Payments: 'green', Bug: 'red', Research: 'orange' },
    lists: {
      Backlog: [
        { name: 'Let guests save their basket', labels: ['Frontend'] },
        {
          name: 'Interview five customers who gave up',
          description: 'Support has a list of people who agreed to be called.',
          labels: ['Research'],
          members: ['defne'],
          due: 12,
        },
        { name: 'Offer instalments on large orders', labels: ['Payments'], members: ['tariq'] },
        {
          name: 'Show the delivery date before payment',
          labels: ['Design', 'Frontend'],
          members: ['me'],
          due: 6,
        },
      ],
      'In progress': [
        {
          name: 'One-page address step',
          description: 'Four of six testers missed the address lookup, so it moves above the street field.',
          labels: ['Design'],
          members: ['ines', 'me'],
          due: 2,
          checklist: [
            'Before review',
            'x Sketch the phone layout',
            'x Test with six people',
            'Write the error texts',
            'Check right to left',
          ],
          sketch: ['address-step.svg', 232],
          link: [
            'Autofill field names',
            'https://html.spec.whatwg.org/multipage/form-control-infrastructure.html',
          ],
          comments: [
            ['kenji', 26, 'Can the flat number stay optional? Couriers rarely need it.'],
            ['ines', 3, 'Yes. The new sketch has it behind a link.'],
          ],
        },
        {
          name: 'A retried webhook charges twice',
          labels: ['Bug', 'Payments'],
          members: ['tariq', 'me'],
          due: -1,
          comments: [['tariq', 7, 'The fix is on staging. No duplicates in 2,000 retries.']],
        },
      ],
      Review: [
        {
          name: 'Wallet buttons in the basket',
          labels: ['Frontend', 'Payments'],
          members: ['kenji', 'me'],
          due: 0,
          checklist: ['Devices', 'x Android', 'x iPhone', 'Desktop'],
        },
        { name: 'Plainer wording for declined cards', labels: ['Design'], members: ['defne'] },
      ],
      Done: [
        {
          name: 'Receipt page',
          labels: ['Design'],
          members: ['ines'],
          due: -4,
          done: true,
          sketch: ['receipt.svg', 160],
        },
        { name: 'Measure where people leave', labels: ['Research'], members: ['kenji'] },
      ],
    },
  },
  {
    name: 'Customer workshop',
    description: 'A day in İzmir with forty of our largest customers.',
    color: 'orange',
    labels: { Venue: 'teal', Programme: 'pink', Travel: 'yellow' },
    lists: {
      'To do': [
        { name: 'Print name badges', labels: ['Venue'], due: 18 },
        { name: 'Book the flights for the speakers', labels: ['Travel'], members: ['me'], due: 4 },
        { name: 'Ask about dietary needs', labels: ['Venue'], members: ['defne'] },
      ],
      Doing: [
        {
          name: 'Agree the agenda',
          labels: ['Programme'],
          members: ['ines', 'kenji'],
          due: 9,
          checklist: ['Talks', 'x Opening', 'Roadmap', 'Warehouse demo'],
        },
      ],
      Done: [
        {
          name: 'Reserve the room',
          labels: ['Venue'],
          members: ['defne'],
          comments: [['defne', 50, 'Booked. It has two projectors and a terrace for lunch.']],
        },
      ],
    },
  },
];
