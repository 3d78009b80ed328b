import { pacer, type FileData } from '@dashloom/core/api';
import { embedFile, joinContentLines } from '@dashloom/core/transfer';
import type { PortableContact } from '../PortableContact';
import { dayValue, escaped, listLines } from './writeLists';

export const PRODUCT_ID = '-//Dashloom//Contacts//EN';

/** Anyone may have typed the kept lines, which must be properties and leave the card whole. */
const KEEPABLE = /^([\w-]+\.)?(?!(BEGIN|END|VERSION|PRODID|UID)[;:])[\w-]+(;("[^"]*"|[^:;"])*)*:/i;

function cardOf(contact: PortableContact, photo: FileData | undefined): string {
  const { prefix, name, middleName, lastName, suffix, company, department, birthday, groups = [] } = contact;
  const kept = (contact.vcardProperties ?? '').split(/[\r\n]/).filter((line) => KEEPABLE.test(line));
  const keptNames = new Set(kept.map((line) => line.replace(/^[\w-]+\.|[;:].*/g, '').toUpperCase()));
  // An empty property keeps a kept one of its name from being read as the field.
  const single = (property: string, text: string): string | false =>
    (!!text || keptNames.has(property)) && `${property}:${text}`;
  const lines = [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `PRODID:${PRODUCT_ID}`,
    // The program that it came from knows it by its own id.
    `UID:${escaped(contact.uid || contact.id)}`,
    `N:${[lastName, name, middleName, prefix, suffix].map(escaped).join(';')}`,
    `FN:${escaped(contact.fullName || contact.displayName)}`,
    single('NICKNAME', escaped(contact.nickname)),
    single('ORG', (department ? [company, department] : [company]).map(escaped).join(';')),
    single('TITLE', escaped(contact.jobTitle)),
    single('NOTE', escaped(contact.notes)),
    ...listLines(contact, kept),
    birthday ? `BDAY${dayValue(birthday)}` : single('BDAY', ''),
    groups.length > 0 && `CATEGORIES:${groups.map(escaped).join(',')}`,
    contact.starred && 'X-STARRED:TRUE',
    photo &&
      `PHOTO;ENCODING=b;TYPE=${photo.type.replace(/^image\/|\+.*/g, '').toUpperCase()}:${embedFile(photo).replace(/^[^,]*,/, '')}`,
    ...kept,
    'END:VCARD',
  ];
  return joinContentLines(lines);
}

export async function writeCards(
  contacts: PortableContact[],
  photoOf: (id: string) => Promise<FileData>,
): Promise<FileData> {
  const cards: string[] = [];
  const pause = pacer();
  for (const contact of contacts) {
    cards.push(cardOf(contact, contact.avatar ? await photoOf(contact.avatar) : undefined));
    await pause();
  }
  return {
    name: 'contacts.vcf',
    type: 'text/vcard; charset=utf-8',
    bytes: new TextEncoder().encode(cards.join('')),
  };
}
