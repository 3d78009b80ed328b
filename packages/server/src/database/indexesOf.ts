import type { ResolvedModel } from '@dashloom/core/internal/server';
import { SORT_KEYS } from './encoding';
import type { Syntax } from './Engine';
import type { Sql } from './Sql';
import { expressionsOf } from './expressions';
import { sql } from './kysely';

const live = sql`where removed_at is null`;

/**
 * Always true, and said only by the indexes for figures and by the queries that they are for. SQLite would otherwise
 * take a list's page from such an index too, and sort every row that matches.
 */
export const forFigures: Sql = sql`length(owner) >= 0`;

/** The fields that a rule for reading compares with the user, as `"owner": "$user"` does. */
export const ownerFields = ({ rules }: ResolvedModel): string[] => [
  ...new Set(
    (rules?.read ?? []).flatMap(({ where = {} }) =>
      Object.keys(where).filter((field) => where[field] === '$user' && !field.includes('.')),
    ),
  ),
];

/** Each is what follows the table's name in "create index". */
export function indexesOf(syntax: Syntax, model: ResolvedModel): Sql[] {
  const {
    indexes = [],
    search = [],
    unique = [],
    links = [],
    listOrders = [],
    groupOrders = [],
    parent,
  } = model;
  const ascending = (field: string): Sql => sql`(owner, (${expressionsOf(syntax, field).head}), created)`;
  // Read backwards, the ascending index would give nulls first and ties in the wrong order.
  const descending = (field: string): Sql =>
    sql`(owner, (${expressionsOf(syntax, field).descendingHead}) desc, created)`;
  const sortedBy = (field: string): string => (search.includes(field) ? `${SORT_KEYS}.${field}` : field);
  const sorted = indexes.map(sortedBy);
  /** The first page of one user's records, or of a board's column, with no need to sort them all. */
  function inOrder(field: string, order: string): Sql {
    const { head, descendingHead } = expressionsOf(syntax, sortedBy(order.replace(/^-/, '')));
    const term = order.startsWith('-') ? sql`(${descendingHead}) desc` : sql`(${head})`;
    return sql`(owner, (${expressionsOf(syntax, field).head}), ${term}, created) ${live}`;
  }
  // Restoring a record looks for the removed ones that went with it.
  const takenAlong = [
    ...(parent ? [parent.field] : []),
    ...links.flatMap(({ field, onRemove, many }) => (onRemove === 'cascade' && !many ? field : [])),
  ];
  const lookedUp = [
    ...unique.flatMap((fields) => fields.slice(0, 1)),
    ...links.flatMap(({ field, many }) => (many ? [] : field)),
    ...ownerFields(model),
  ];
  function covering(fields: string[]): Sql {
    const heads = [...new Set([...fields, ...ownerFields(model)])].map(
      (field) => sql`(${expressionsOf(syntax, field).head})`,
    );
    return sql`(owner, ${sql.join(heads)}) ${live} and ${forFigures}`;
  }
  return [
    sql`(owner, created) ${live}`,
    sql`(removed_at) where removed_at is not null`,
    ...[...new Set(takenAlong)].map(ascending),
    ...[...new Set([...indexes, ...sorted, ...lookedUp])]
      .filter((field) => !takenAlong.includes(field))
      .map((field) => sql`${ascending(field)} ${live}`),
    ...sorted.map((field) => sql`${descending(field)} ${live}`),
    ...ownerFields(model).flatMap((field) => listOrders.map((order) => inOrder(field, order))),
    ...groupOrders.map(({ field, order }) => inOrder(field, order)),
    ...(syntax.coversExpressions ? (model.figureIndexes ?? []).map(covering) : []),
  ];
}

export const blobIndexes = (syntax: Syntax): Sql[] => [
  sql`(owner, (${expressionsOf(syntax, 'idleSince').head}))`,
];

export const historyIndexes = (syntax: Syntax): Sql[] => [
  sql`(owner, created) ${live}`,
  sql`(owner, (${expressionsOf(syntax, 'record').head}), created) ${live}`,
];

export const taskIndexes: Sql[] = [sql`(owner, created)`];
