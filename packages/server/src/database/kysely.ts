import { createRequire } from 'node:module';
import type * as Kysely from 'kysely';

// Node imports its 260 modules more slowly than it requires them, at every start of a command.
const kysely = createRequire(import.meta.url)('kysely') as typeof Kysely;

export const { sql } = kysely;
export const { MysqlQueryCompiler, PostgresQueryCompiler, SqliteQueryCompiler } = kysely;

/** Kysely's compiler alone. Its layers above that would add a tenth to the time of a call. */
export const compileWith =
  (compiler: Kysely.QueryCompiler) =>
  (statement: Kysely.RawBuilder<unknown>): Kysely.CompiledQuery =>
    compiler.compileQuery(statement.toOperationNode(), kysely.createQueryId());
