import { writeCsv, type FileData } from '@dashloom/core/api';
import { emailsOf, phonesOf, type Entry } from '../../api/details';
import type { PortableContact } from '../PortableContact';

/** As many pairs of columns as the longest list needs, named as Google names them. */
function entryColumns(
  name: string,
  lists: Entry[][],
): { headers: string[]; cellsAt: (row: number) => (string | undefined)[] } {
  const places = Array.from(
    { length: lists.reduce((most, { length }) => Math.max(most, length), 1) },
    (_none, index) => index,
  );
  return {
    headers: places.flatMap((index) => [`${name} ${index + 1} - Label`, `${name} ${index + 1} - Value`]),
    cellsAt: (row) => places.flatMap((index) => [lists[row]?.[index]?.label, lists[row]?.[index]?.value]),
  };
}

const plainColumns = {
  'First Name': 'name',
  'Last Name': 'lastName',
  'Full Name': 'fullName',
  Nickname: 'nickname',
  Company: 'company',
  'Job Title': 'jobTitle',
  Address: 'address',
  Birthday: 'birthday',
  Notes: 'notes',
  Groups: 'groups',
  Starred: 'starred',
} as const;

export function writeContacts(contacts: PortableContact[]): FileData {
  const emails = entryColumns('E-mail', contacts.map(emailsOf));
  const phones = entryColumns('Phone', contacts.map(phonesOf));
  return writeCsv(
    'contacts.csv',
    [...Object.keys(plainColumns), ...emails.headers, ...phones.headers],
    contacts.map((contact, row) => [
      ...Object.values(plainColumns).map((field) => contact[field]),
      ...emails.cellsAt(row),
      ...phones.cellsAt(row),
    ]),
  );
}
