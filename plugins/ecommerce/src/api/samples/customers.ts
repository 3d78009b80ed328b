import { slugOf } from '@dashloom/core/api';
import type { Order } from '../generated';

type Place = [address: string, lat: number, lng: number];
type Buyer = [
  firstName: string,
  lastName: string,
  company: string,
  jobTitle: string,
  phone: string,
  invoice: Place,
  shipping?: Place,
];

const buyers: Buyer[] = [
  [
    'Defne',
    'Işık',
    'Kıyı Otel',
    'Buyer',
    '+90 532 123 45 67',
    ['Yalı Sokak 14, 34710 İstanbul, Türkiye', 40.99, 29.03],
    ['Liman Caddesi 8, 48400 Bodrum, Türkiye', 37.03, 27.43],
  ],
  ['Nora', 'Lindqvist', '', '', '+46 70 174 06 12', ['Tegelgatan 5, 118 24 Stockholm, Sweden', 59.32, 18.06]],
  [
    'Owen',
    'Pritchard',
    'Harbour Café',
    'Owner',
    '+44 7700 900412',
    ['22 Ropewalk Lane, Bristol BS1 6XN, United Kingdom', 51.45, -2.6],
  ],
  [
    'Maya',
    'Castellanos',
    'Studio Alder',
    'Interior designer',
    '+1 312 555 0148',
    ['418 Alder Street, Chicago, IL 60607, United States', 41.88, -87.65],
    ['77 Juniper Road, Denver, CO 80205, United States', 39.76, -104.97],
  ],
  [
    'Ahmad',
    'Mansour',
    'Dar Zaytoun',
    'Manager',
    '+962 7 9000 0142',
    ['31 Jasmine Street, Amman 11181, Jordan', 31.95, 35.92],
  ],
  [
    'Léa',
    'Marchand',
    '',
    '',
    '+33 6 39 98 41 07',
    ['9 rue des Tisserands, 69004 Lyon, France', 45.78, 4.83],
    ['3 quai des Saules, 44000 Nantes, France', 47.21, -1.55],
  ],
  ['Haruto', 'Mori', '', '', '+81 90 0000 4172', ['2-8 Wakaba-cho, Kyoto 604-8005, Japan', 35.01, 135.77]],
  [
    'Amara',
    'Okafor',
    'Fern & Field',
    'Shop manager',
    '+1 416 555 0173',
    ['150 Foundry Avenue, Toronto, ON M6H 4L1, Canada', 43.67, -79.45],
  ],
  [
    'Jonas',
    'Albrecht',
    'Albrecht Architekten',
    'Partner',
    '+49 30 23125 418',
    ['Färberweg 12, 10999 Berlin, Germany', 52.5, 13.42],
    ['Am Kontor 4, 20457 Hamburg, Germany', 53.54, 9.99],
  ],
  [
    'Isla',
    'Whitford',
    '',
    '',
    '+61 491 570 156',
    ['6 Wattle Parade, Fitzroy VIC 3065, Australia', -37.8, 144.98],
  ],
  [
    'Tiago',
    'Fonseca',
    'Casa do Largo',
    'Host',
    '+351 910 000 284',
    ['Rua dos Oleiros 40, 4050-253 Porto, Portugal', 41.15, -8.61],
  ],
];

const placeOf = ([address, lat, lng]: Place): Order['customer']['invoiceAddress'] => ({ address, lat, lng });

export const customers = buyers.map(
  (
    [firstName, lastName, company, jobTitle, phone, invoice, shipping = invoice],
    index,
  ): Order['customer'] => ({
    id: String(index + 1),
    firstName,
    lastName,
    avatar: null,
    company,
    jobTitle,
    email: `${slugOf(firstName)}.${slugOf(lastName)}@example.com`,
    phone,
    invoiceAddress: placeOf(invoice),
    shippingAddress: placeOf(shipping),
  }),
);
