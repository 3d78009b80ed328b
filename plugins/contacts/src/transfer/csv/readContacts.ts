import { readSheet, type Importer, type SheetRow } from '@dashloom/core/transfer';
import type { Entry } from '../../api/details';
import {
  joinAddress,
  toContact,
  withoutSystemGroups,
  type AddressParts,
  type PortableContact,
} from '../PortableContact';
import { readBirthday } from '../readBirthday';
import { contactColumns, type ContactColumn } from './contactColumns';

type Row = SheetRow<ContactColumn>;

/** Google puts several values in one cell like this. */
const several = (text: string): string[] => text.split(/\s*:::\s*/).filter(Boolean);

const numberIn = (header: string): string | undefined => /\d+/.exec(header)?.[0];

/** A label has a column of its own, by the same number, or is the start of the header, as in "Mobile Phone". */
function entriesIn(row: Row, field: 'email' | 'phone'): Entry[] {
  return row.all(field).flatMap(({ header, text }) => {
    const written = row
      .all(`${field}Label`)
      .find((label) => numberIn(label.header) === numberIn(header))?.text;
    const kinds = header.toLowerCase().match(/business|home|work|mobile|fax|pager/g) ?? [];
    const label =
      written?.replace(/^\* /, '') ?? kinds.join(' ').replace(/^./, (letter) => letter.toUpperCase());
    const isList = field === 'email' && /^([^\s@,;]+@[^\s@,;]+\s*[,;]\s*)+[^\s@,;]+@[^\s@,;]+$/.test(text);
    return (isList ? text.split(/\s*[,;]\s*/) : several(text)).map((value) => ({ label, value }));
  });
}

function addressesIn(row: Row): string[] {
  const byOwner = new Map<string, AddressParts & { address?: string }>();
  for (const part of ['address', 'street', 'city', 'region', 'postcode', 'country'] as const) {
    for (const { header, text } of row.all(part).filter((cell) => cell.text)) {
      const [owner = ''] =
        /^(home|business|work|other|address\d+)/.exec(header.toLowerCase().replace(/\W/g, '')) ?? [];
      const parts = byOwner.get(owner) ?? {};
      byOwner.set(owner, { ...parts, [part]: [parts[part], text].filter(Boolean).join('\n') });
    }
  }
  // A formatted address holds its parts already. Beside a column for the city, "Address" is only the street.
  return [...byOwner.values()].flatMap(({ address, ...parts }) =>
    address && (parts.street || !parts.city || address.includes(parts.city))
      ? several(address)
      : joinAddress({ street: address, ...parts }),
  );
}

function birthdayIn(row: Row): string {
  const text = row.text('birthday');
  const birthday = readBirthday(text) ?? row.dateOrNote('birthday') ?? '';
  // Nobody is born in 2045 yet, so "3/2/45" is a century earlier.
  const year = Number(birthday.slice(0, 4));
  return year > new Date().getFullYear() && !text.includes(String(year))
    ? `${year - 100}${birthday.slice(4)}`
    : birthday;
}

function readRow(row: Row): PortableContact {
  const [firstName, middleName, lastName, written] = (
    ['firstName', 'middleName', 'lastName', 'fullName'] as const
  ).map((field) => row.text(field));
  // Beside "Surname", "Name" is the first name.
  const isFirstName =
    !row.has('firstName') && row.has('lastName') && !(lastName && written?.includes(lastName));
  const name = isFirstName ? written : firstName;
  const [address = '', ...otherAddresses] = addressesIn(row);
  if (otherAddresses.length > 0)
    row.note('noField', { text: otherAddresses.join('; ').replaceAll('\n', ', ') });
  const isFromGoogle = /^(labels|group membership)$/i.test(row.all('groups')[0]?.header ?? '');

  const contact = toContact(
    {
      name,
      lastName,
      fullName: (!isFirstName && written) || [name, middleName, lastName].filter(Boolean).join(' '),
      nickname: row.text('nickname'),
      company: row.text('company'),
      jobTitle: row.text('jobTitle'),
      emails: entriesIn(row, 'email'),
      phones: entriesIn(row, 'phone'),
      address,
      birthday: birthdayIn(row),
      notes: row.text('notes'),
      ...(isFromGoogle
        ? withoutSystemGroups(several(row.text('groups')))
        : { groups: row.list('groups'), starred: row.boolean('starred') ?? false }),
    },
    (code, values) => row.note(code, values),
  );
  // A spreadsheet has taken it for a number, and its last digits are gone.
  const rounded = entriesIn(row, 'phone').find(({ value }) => /^\d[.,]\d+E\+\d+$/i.test(value));
  if (rounded) row.note('roundedPhone', { text: rounded.value });
  return contact.displayName ? contact : row.skip('nameless');
}

const readContacts: Importer<PortableContact> = (file, context) =>
  readSheet(file, context, contactColumns, readRow);

export default readContacts;
