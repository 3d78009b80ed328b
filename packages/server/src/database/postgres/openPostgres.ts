import pg from 'pg';
import type { Connections } from '../Connections';
import type { Diagnosis, Engine } from '../Engine';
import { compileWith, PostgresQueryCompiler, sql } from '../kysely';
import { FORMAT_TABLE, shortHash, tableRef } from '../names';
import { Broadcaster } from './Broadcaster';
import { connect, connectionFault, Unanswered } from './connect';
import { ownSchema } from './ownSchema';
import { Pool } from './Pool';
import { readAddress } from './readAddress';
import { Subscription } from './Subscription';
import { syntax } from './syntax';
import { wordIndex } from './wordIndex';

/** "dash" in ASCII. */
const LAYOUT_LOCK = 0x64617368;

/**
 * The format table is the gate that every transaction passes. Unlike an advisory lock, "lock table" waits before
 * the snapshot is taken, so that a transaction sees all that it has waited for.
 */
const gate = (mode: string): string => `lock table ${FORMAT_TABLE} in ${mode} mode`;
// Compiling a query takes longer than running one of ours.
const start = (level: string): string => `begin isolation level ${level}; set local jit = off`;

// Only "serializable" takes predicate locks, of which the server has a fixed and small number.
const reading = `${start('repeatable read read only')}; ${gate('row share')}`;

const begin: Engine['begin'] = {
  reading,
  scanning: reading,
  shared: `${start('serializable')}; ${gate('row share')}`,
  locking: `${start('read committed')}; ${gate('row share')}`,
  alone: `${start('repeatable read')}; ${gate('exclusive')}`,
  layout: `begin isolation level read committed; select pg_advisory_xact_lock(${LAYOUT_LOCK});
    do $$ begin ${gate('exclusive')}; exception when undefined_table then null; end $$`,
  snapshot: 'begin isolation level repeatable read read only',
};

const diagnoses: Record<string, Diagnosis> = {
  '40001': 'conflict',
  '40P01': 'conflict',
  '53100': 'full',
  '53200': 'crowded',
};

function diagnose(error: unknown): Diagnosis | undefined {
  if (error instanceof Unanswered) return 'silent';
  // What the server did not say comes from the socket.
  if (!(error instanceof pg.DatabaseError) || /^(08|57P|25P03)/.test(error.code ?? '')) return 'away';
  return diagnoses[error.code ?? ''];
}

export async function openPostgres(url: string): Promise<Engine> {
  const address = readAddress(url);
  const { label } = address;
  const schema = await ownSchema(address).catch((error: Error) => {
    throw new Error(`${label} cannot be opened: ${connectionFault(error)}.`);
  });
  const pool = new Pool(address, schema);
  const broadcaster = new Broadcaster(pool, shortHash(schema));
  const subscription = new Subscription(() => connect(address), broadcaster.origin);
  const connections: Connections = {
    async use(work) {
      const client = await pool.connect();
      try {
        // Several statements in one text give a list of results, and no rows.
        return await work({
          run: async (query) => (await client.query(query.sql, [...query.parameters])).rows,
        });
      } finally {
        client.release();
      }
    },
  };
  return {
    label,
    syntax,
    compile: compileWith(new PostgresQueryCompiler()),
    connectionsFor: () => connections,
    begin,
    words: wordIndex,
    // Until autovacuum comes round, the planner would take a table that an import has filled to be small.
    analyze: (table) => sql`analyze ${tableRef(table)}`,
    sharedAttempts: 3,
    diagnose,
    broadcast: (announcement) => broadcaster.send(announcement),
    subscribe: (listener) => subscription.start(listener),
    async close() {
      await Promise.all([broadcaster.close(), subscription.close()]);
      await pool.end();
    },
  };
}
