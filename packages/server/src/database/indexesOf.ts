import type { ResolvedModel } from '@dashloom/core/internal/server';
import { SORT_KEYS } from './encoding';
import type { Syntax } from './Syntax';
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
const ownerFields = ({ rules }: ResolvedModel): string[] => [
  ...new Set(
    (rules?.read ?? []).flatMap(({ where = {} }) =>
      Object.keys(where).filter((field) => where[field] === '$user' && !field.includes('.')),
    ),
  ),
];

/** Each is what follows the table's name in "create index". */
export function indexesOf(syntax: Syntax, model: ResolvedModel): Sql[] {
  const { search = [], unique = [], links = [], viewIndexes = [], parent } = model;
  const indexes = (model.indexes ?? []).filter((index) => typeof index === 'string');
  const compounds = [...(model.indexes ?? []).filter((index) => Array.isArray(index)), ...viewIndexes];
  // PostgreSQL reads the rows in any case, and has statistics of an expression only from an index of them all.
  const mostly = syntax.coversExpressions ? live : sql``;
  const ascending = (field: string): Sql => sql`(owner, (${expressionsOf(syntax, field).head}), created)`;
  // Read backwards, the ascending index would give nulls first and ties in the wrong order.
  const descending = (field: string): Sql =>
    sql`(owner, (${expressionsOf(syntax, field).descendingHead}) desc, created)`;
  const sortedBy = (field: string): string => (search.includes(field) ? `${SORT_KEYS}.${field}` : field);
  const sorted = indexes.map(sortedBy);
  /** The first page of the records that agree on some fields, in the order of the last, with no need to sort them all. */
  function compound(fields: string[]): Sql {
    const terms = fields.map((key, place) => {
      const field = key.replace(/^-/, '');
      if (field === '$created') return [];
      const isOrder = place === fields.length - 1;
      const { head, descendingHead } = expressionsOf(syntax, isOrder ? sortedBy(field) : field);
      return isOrder && field !== key ? sql`(${descendingHead}) desc` : sql`(${head})`;
    });
    return sql`(owner, ${sql.join([...terms.flat(), sql`created`])}) ${mostly}`;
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
      .map((field) => sql`${ascending(field)} ${mostly}`),
    ...sorted.map((field) => sql`${descending(field)} ${live}`),
    ...compounds.filter(({ length }) => length > 1).map(compound),
    ...ownerFields(model).flatMap((field) => viewIndexes.map((fields) => compound([field, ...fields]))),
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
