import { seededRandom } from '@dashloom/core/api';
import { statuses, type Customer } from './Customer';

const givenNames = [
  'Ada',
  'Bora',
  'Cleo',
  'Dev',
  'Elif',
  'Femi',
  'Gus',
  'Hana',
  'Ivo',
  'Juno',
  'Kai',
  'Lale',
];
const cities = ['Accra', 'Bergen', 'Cusco', 'Dakar', 'Essen', 'Fez', 'Graz', 'Hanoi', 'Izmir', 'Jaipur'];
const DAY = 86_400_000;

/** The same on every run. No two share a name, an address or a balance, so that both apps sort them alike. */
export function makeCustomers(count: number): Customer[] {
  const random = seededRandom('customers');
  const pick = (choices: string[]): string => choices[Math.floor(random() * choices.length)] ?? '';
  const letters = (): string =>
    Array.from({ length: 8 }, () => String.fromCharCode(97 + random() * 26)).join('');
  return Array.from({ length: count }, (_none, index) => ({
    id: String(index + 1),
    name: `${pick(givenNames)} ${letters().replace(/./, (first) => first.toUpperCase())}`,
    email: `${letters()}@example.com`,
    city: pick(cities),
    status: pick(statuses),
    balance: ((index * 7919) % 1_000_003) / 100,
    joined: new Date(Date.UTC(2016, 0) + random() * 3650 * DAY).toISOString().slice(0, 10),
  }));
}
