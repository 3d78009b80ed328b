import { pacedMap, type TableCell } from '@dashloom/core/api';
import { hasYear } from '../../api/birthday';
import { entriesOf, isRanked, LISTS, type List } from '../../api/lists';
import type { PortableContact } from '../PortableContact';

type Column = [header: string, cellOf: (contact: PortableContact, row: number) => TableCell];

const dayCell = (day = ''): TableCell => (day && hasYear(day) ? { date: day } : day);

const plainColumns = {
  'First Name': 'name',
  'Last Name': 'lastName',
  'Middle Name': 'middleName',
  'Name Prefix': 'prefix',
  'Name Suffix': 'suffix',
  'Full Name': 'fullName',
  Nickname: 'nickname',
  Company: 'company',
  Department: 'department',
  'Job Title': 'jobTitle',
  Birthday: 'birthday',
  Notes: 'notes',
  Groups: 'groups',
  Starred: 'starred',
} as const;

/** These mean nothing to a reader, so they are left out where no contact has them. */
const keptColumns = { 'vCard Properties': 'vcardProperties', 'vCard UID': 'uid' } as const;

/** As Google names them. */
const listHeaders: Record<List, string> = {
  emails: 'E-mail',
  phones: 'Phone',
  addresses: 'Address',
  websites: 'Website',
  dates: 'Event',
  relations: 'Relation',
  handles: 'IM',
  customFields: 'Custom Field',
};

/** As many pairs of columns as the longest list needs. The first pair is the preferred entry. */
async function listColumns(list: List, contacts: PortableContact[]): Promise<Column[]> {
  const rows = await pacedMap(contacts, (contact) => entriesOf(contact, list));
  const length = rows.reduce((most, entries) => Math.max(most, entries.length), Number(isRanked(list)));
  return Array.from({ length }).flatMap((_none, index): Column[] => {
    const name = `${listHeaders[list]} ${index + 1}`;
    const valueAt = (row: number): string | undefined => rows[row]?.[index]?.value;
    return [
      [`${name} - Label`, (_contact, row) => rows[row]?.[index]?.label],
      [
        `${name} - ${list === 'addresses' ? 'Formatted' : 'Value'}`,
        (_contact, row) => (list === 'dates' ? dayCell(valueAt(row)) : valueAt(row)),
      ],
    ];
  });
}

/** The headers and rows of an export, for CSV and workbooks alike. */
export async function contactTable(contacts: PortableContact[]): Promise<[string[], TableCell[][]]> {
  const ofLists: Column[] = [];
  for (const list of LISTS) ofLists.push(...(await listColumns(list, contacts)));
  const columns: Column[] = [
    ...Object.entries(plainColumns).map(([header, field]): Column => [
      header,
      (contact) => (field === 'birthday' ? dayCell(contact.birthday) : contact[field]),
    ]),
    ...ofLists,
    ...Object.entries(keptColumns)
      .filter(([, field]) => contacts.some((contact) => contact[field]))
      .map(([header, field]): Column => [header, (contact) => contact[field]]),
    ['Record ID', ({ id }) => id],
  ];
  return [
    columns.map(([header]) => header),
    await pacedMap(contacts, (contact, row) => columns.map(([, cellOf]) => cellOf(contact, row))),
  ];
}
