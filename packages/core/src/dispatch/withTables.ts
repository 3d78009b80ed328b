// Tells a page which tables a reply rests on, or a write has changed, so that it refreshes no more than it must.
import { TABLES_HEADER } from '../api/Connection';
import { extend } from '../api/extend';
import { tablesIn, type Condition, type Transaction } from '../store/Driver';
import { STATE } from '../store/StoreContext';
import type { Call } from './Call';
import type { Reply } from './Reply';

function noting(transaction: Transaction, tables: Set<string>): Transaction {
  function note(table: string, where?: Condition): Transaction {
    for (const name of where ? tablesIn(where, [table]) : [table]) tables.add(name);
    return transaction;
  }
  return {
    get: (table, owner, id) => note(table).get(table, owner, id),
    select: (table, query) => note(table, query.where).select(table, query),
    count: (table, where) => note(table, where).count(table, where),
    aggregate: (table, query) => note(table, query.where).aggregate(table, query),
    getBytes: (id, piece) => transaction.getBytes(id, piece),
    put: (table, row) => transaction.put(table, row),
    delete: (table, owner, id) => transaction.delete(table, owner, id),
    putBytes: (id, bytes) => transaction.putBytes(id, bytes),
  };
}

export async function withTables(
  call: Call,
  pluginId: string,
  isRead: boolean,
  answer: () => Promise<Reply>,
): Promise<Reply> {
  // Core announces changes under names of its own, and a source has other writers.
  if (pluginId === 'core' || call.sources) return answer();
  const read = new Set<string>();
  if (isRead) call.transaction = noting(call.transaction, read);
  const reply = await answer();
  const names = [...(isRead ? read : call.changes.audiences.keys())]
    // A reply may rest on accounts, and on the records that a reference leads to in another plugin.
    .filter((table) =>
      table.startsWith(`${pluginId}/`) ? !table.endsWith(STATE) : isRead && !table.includes('/$'),
    )
    // Files and history change with the records of any model.
    .map((table) => (table.includes('/$') ? pluginId : table));
  return extend(reply, { headers: extend(reply.headers, { [TABLES_HEADER]: names.join() }) });
}
