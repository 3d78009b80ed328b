import {
  pacedMap,
  writeCsvAsync,
  writeWorkbook,
  type HandlerContext,
  type TableCell,
} from '@dashloom/core/api';
import type { PortableContact } from '../transfer/PortableContact';
import { groupsOf } from './books';
import type { Api, Handler } from './generated';
import { contacts } from './lookups';
import { starredIds } from './marks';

async function listed(context: HandlerContext<Api, 'exportCsv'>): Promise<PortableContact[]> {
  const { items } = await contacts(context);
  const names = new Map((await groupsOf(context).find()).map(({ id, name }) => [id, name]));
  const starred = new Set(await starredIds(context));
  return pacedMap(items, (contact) => ({
    ...contact,
    groups: contact.groups.flatMap((id) => names.get(id) ?? []),
    starred: starred.has(contact.id),
  }));
}

const tableOf = async (context: HandlerContext<Api, 'exportCsv'>): Promise<[string[], TableCell[][]]> =>
  (await import('../transfer/csv/contactTable')).contactTable(await listed(context));

export const exportCsv: Handler<'exportCsv'> = async (context) =>
  writeCsvAsync('contacts.csv', ...(await tableOf(context)));

export const exportWorkbook: Handler<'exportWorkbook'> = async (context) =>
  writeWorkbook('contacts.xlsx', ...(await tableOf(context)));

export const exportVcard: Handler<'exportVcard'> = async (context) =>
  (await import('../transfer/vcard/writeCards')).writeCards(await listed(context), (id) =>
    context.store.blobs.get(id),
  );
