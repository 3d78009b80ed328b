import { foldText, seededRandom } from '@dashloom/core/api';
import type { TeamMember } from '../generated';

const TEAM_SIZE = 20;

const offices = {
  İstanbul: '+90 212 555 01',
  London: '+44 20 7946 00',
  Toronto: '+1 416 555 01',
  Amman: '+962 6 555 01',
};

const staff: [name: string, position: string, office: keyof typeof offices, mailbox?: string][] = [
  ['Çağrı Işık', 'Project lead', 'İstanbul'],
  ['أحمد الخطيب', 'Back-end engineer', 'Amman', 'ahmad.khatib'],
  ['Nora Whitfield', 'Product manager', 'London'],
  ['Mateo Ferreira', 'Front-end engineer', 'Toronto'],
  ['Priya Raman', 'Design lead', 'London'],
  ['Defne Aksoy', 'Product designer', 'İstanbul'],
  ['Owen Gallagher', 'Test engineer', 'London'],
  ['Hana Sato', 'Data analyst', 'Toronto'],
  ['Layla Haddad', 'Content designer', 'Amman'],
  ['Tomas Novak', 'Platform engineer', 'London'],
  ['Amara Okafor', 'Marketing lead', 'Toronto'],
  ['Emre Yalçın', 'Mobile engineer', 'İstanbul'],
  ['Ingrid Solberg', 'User researcher', 'London'],
  ['Yusuf Mansour', 'Security engineer', 'Amman'],
  ['Chloé Tremblay', 'Copywriter', 'Toronto'],
  ['Daniel Mensah', 'Delivery manager', 'London'],
  ['Selin Koç', 'Support lead', 'İstanbul'],
  ['Marcus Lindqvist', 'Back-end engineer', 'Toronto'],
  ['Rania Saleh', 'Finance partner', 'Amman'],
  ['Wei Zhang', 'Front-end engineer', 'Toronto'],
  ['Isla Campbell', 'Technical writer', 'London'],
  ['Burak Demir', 'Operations analyst', 'İstanbul'],
  ['Sofia Marino', 'Illustrator', 'London'],
  ['Omar Nassar', 'Test engineer', 'Amman'],
  ['Grace Holloway', 'Legal adviser', 'Toronto'],
  ['Zeynep Arslan', 'Buyer', 'İstanbul'],
];

/** The first two are on every project. */
export function sampleTeam(projectId: string): TeamMember[] {
  const random = seededRandom(`${projectId} team`);
  return staff
    .map(([name, position, office, mailbox = foldText(name).replace(' ', '.')], index) => ({
      rank: index < 2 ? 0 : random(),
      member: {
        name,
        position,
        office,
        email: `${mailbox}@example.com`,
        phone: `${offices[office]}${10 + index}`,
      },
    }))
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, TEAM_SIZE)
    .map(({ member }) => member);
}
