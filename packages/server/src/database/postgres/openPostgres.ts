import pg from 'pg';
import { Connections } from '../Connections';
import type { Engine, Syntax } from '../Engine';
import { PostgresDialect, sql } from '../kysely';
import { FORMAT_TABLE } from '../names';
import { addressLabel } from './addressLabel';
import { Broadcaster } from './Broadcaster';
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
  objectNames: sql`select relname as name from pg_class where pg_table_is_visible(oid)`,
  keepsTallies: false,
};

/**
 * The format table is the gate that every transaction passes. Unlike an advisory lock, "lock table" waits before
 * the snapshot is taken, so that a transaction sees all that it has waited for.
 */
const gate = (mode: string): string => `lock table ${FORMAT_TABLE} in ${mode} mode`;
// Compiling a query takes longer than running one of ours.
const serializable = 'begin isolation level serializable; set local jit = off';

const begin: Engine['begin'] = {
  shared: `${serializable}; ${gate('row share')}`,
  alone: `${serializable}; ${gate('exclusive')}`,
  layout: `begin isolation level read committed; select pg_advisory_xact_lock(${LAYOUT_LOCK});
    do $$ begin ${gate('exclusive')}; exception when undefined_table then null; end $$`,
  snapshot: 'begin isolation level repeatable read read only',
};

function diagnose(error: unknown): ReturnType<Engine['diagnose']> {
  // What the server did not say comes from the socket.
  if (!(error instanceof pg.DatabaseError) || /^(08|57P|25P03)/.test(error.code ?? '')) return 'away';
  return error.code === '40001' || error.code === '40P01' ? 'conflict' : undefined;
}

const connectionFaults: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'the host is not known',
  EAI_AGAIN: 'the host is not known',
  '28P01': 'the user or the password is wrong',
  '3D000': 'there is no such database, so create it first',
};

function connectionFault({ code = '', message }: NodeJS.ErrnoException): string {
  if (/password must be a/.test(message)) return 'the server asks for a password, and none is given';
  return connectionFaults[code] ?? (message || code).replace(/\s+/g, ' ');
}

export async function openPostgres(url: string): Promise<Engine> {
  const label = addressLabel(url);
  // On the pool, the time limit would also refuse requests that only wait their turn.
  class Client extends pg.Client {
    constructor() {
      super({
        connectionString: url,
        fallback_application_name: 'dashloom',
        connectionTimeoutMillis: 5000,
        keepAlive: true,
        keepAliveInitialDelayMillis: 10_000,
      });
      // A lost connection fails its next query. Unheard, the event would end the process.
      this.on('error', () => undefined);
    }
  }
  const pool = new pg.Pool({ Client, max: 10 }).on('error', () => undefined);
  try {
    const { rows } = await pool.query<{ server_encoding: string }>('show server_encoding');
    const encoding = rows[0]?.server_encoding;
    if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and it must be UTF8`);
  } catch (error) {
    await pool.end();
    throw new Error(`${label} cannot be opened: ${connectionFault(error as Error)}.`);
  }

  const broadcaster = new Broadcaster(pool);
  const subscription = new Subscription(() => new Client(), broadcaster.sender);
  return {
    label,
    connections: await Connections.open(new PostgresDialect({ pool })),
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
