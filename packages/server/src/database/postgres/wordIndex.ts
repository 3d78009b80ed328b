import type { WordIndex } from '../Engine';
import { sql } from '../kysely';
import type { Session } from '../Session';

async function schemaOfTrigrams(session: Session): Promise<string | undefined> {
  const [found] = await session.run<{ name: string }>(
    sql`select nspname as name from pg_extension join pg_namespace on pg_namespace.oid = extnamespace
      where extname = 'pg_trgm' and has_schema_privilege(pg_namespace.oid, 'usage')`,
  );
  return found?.name;
}

export const wordIndex: WordIndex = {
  async layOut(session, tables) {
    if (tables.length === 0) return [];
    // The server may lack the extension, and the user the right to install it.
    await session.run(
      sql`do $$ begin create extension if not exists pg_trgm; exception when others then null; end $$`,
    );
    const schema = await schemaOfTrigrams(session);
    // Every search reads through the entries that wait to be merged, so that list is kept short.
    return schema
      ? [sql`using gin (search_text ${sql.id(schema, 'gin_trgm_ops')}) with (gin_pending_list_limit = 512)`]
      : [];
  },
};
