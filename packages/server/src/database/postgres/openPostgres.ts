import type { PostgresPool } from 'kysely';
import pg from 'pg';
import { Connections } from '../Connections';
import type { Diagnosis, Engine, Syntax } from '../Engine';
import { PostgresDialect, sql } from '../kysely';
import { FORMAT_TABLE, shortHash } from '../names';
import { Broadcaster } from './Broadcaster';
import { connect, connectionFault, Unanswered } from './connect';
import { ownSchema } from './ownSchema';
import { Pool } from './Pool';
import { readAddress } from './readAddress';
import { Subscription } from './Subscription';

/** "dash" in ASCII. */
const LAYOUT_LOCK = 0x64617368;

const syntax: Syntax = {
  types: { text: sql`text collate "C"`, json: sql`jsonb`, bytes: sql`bytea` },
  extract: (keys) =>
    sql`((fields ${sql.join(
      keys.map((key, index) => sql`${sql.raw(index === keys.length - 1 ? '->>' : '->')} ${sql.lit(key)}`),
      sql` `,
    )}) collate "C")`,
  atMost: (text, limit) => sql`least(${text}, ${limit})`,
  includes: (text, part) => sql`strpos(${text}, ${part}) > 0`,
  isAmong: (value, list) => sql`${value} = any(${list})`,
  estimated: (test) => test,
  locks: { skip: sql`for update skip locked`, wait: sql`for update` },
  objectNames: sql`select relname as name from pg_class 
    where relnamespace = (select oid from pg_namespace where nspname = current_schema())`,
  coversExpressions: false,
  keepsTallies: false,
};

/**
 * The format table is the gate that every transaction passes. Unlike an advisory lock, "lock table" waits before
 * the snapshot is taken, so that a transaction sees all that it has waited for.
 */
const gate = (mode: string): string => `lock table ${FORMAT_TABLE} in ${mode} mode`;
// Compiling a query takes longer than running one of ours.
const start = (level: string): string => `begin isolation level ${level}; set local jit = off`;

const begin: Engine['begin'] = {
  // Only "serializable" takes predicate locks, of which the server has a fixed and small number.
  reading: `${start('repeatable read read only')}; ${gate('row share')}`,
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
  return {
    label,
    connections: await Connections.open(new PostgresDialect({ pool: pool as unknown as PostgresPool })),
    syntax,
    begin,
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
