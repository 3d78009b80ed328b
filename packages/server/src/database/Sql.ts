import type { RawBuilder } from 'kysely';

export type Sql = RawBuilder<unknown>;

/** SQL as a driver takes it. */
export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}
