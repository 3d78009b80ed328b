import { createRequire } from 'node:module';
import type * as Kysely from 'kysely';

// Node imports its 260 modules more slowly than it requires them, at every start of a command.
const kysely = createRequire(import.meta.url)('kysely') as typeof Kysely;

export const { CompiledQuery, createQueryId, PostgresDialect, sql, SqliteDialect } = kysely;
export const { MysqlQueryCompiler, PostgresQueryCompiler, SqliteQueryCompiler } = kysely;
