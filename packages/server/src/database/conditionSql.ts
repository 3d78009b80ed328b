import type { Condition, Field, Scalar } from '@dashloom/core/internal/server';
import { encodeItems, encodeScalar, escapeText, isScalar, TYPE_RANGES } from './encoding';
import type { Syntax } from './Syntax';
import type { Sql } from './Sql';
import { columns, expressionsOf, HEAD_LENGTH, notScalar, type Column } from './expressions';
import { sql } from './kysely';
import { tableRef } from './names';

type FieldCondition = Extract<Condition, { field: Field }>;

// Left to itself, SQLite takes an owner to have ten rows, and reads them all rather than use a field's index.
const OWNER_SHARE = 0.05;
const VALUE_SHARE = 0.001;
const FLAG_SHARE = 0.3;
const TYPE_SHARE = 0.9;

const NEVER = sql`false`;
const operators = { eq: '=', gt: '>', gte: '>=', lt: '<', lte: '<=' };

/** In halves, since SQLite refuses an expression that is 1,000 deep. */
function joined(op: 'and' | 'or', parts: Sql[]): Sql {
  if (parts.length <= 1) return parts[0] ?? (op === 'and' ? sql`true` : NEVER);
  const middle = parts.length >> 1;
  return sql`(${joined(op, parts.slice(0, middle))} ${sql.raw(op)} ${joined(op, parts.slice(middle))})`;
}

const fits = (value: Scalar, type: Column['type']): boolean => isScalar(value) && typeof value === type;
const stored = (value: Scalar): string | number =>
  typeof value === 'string' ? escapeText(value) : Number(value);

function onColumn(syntax: Syntax, { name, type }: Column, condition: FieldCondition): Sql {
  switch (condition.op) {
    case 'null':
      return sql`${name} is null`;
    case 'notNull':
      return sql`${name} is not null`;
    case 'ne':
      return sql`not coalesce(${onColumn(syntax, { name, type }, { ...condition, op: 'eq' })}, false)`;
    case 'in':
      return syntax.isAmong(name, condition.values.filter((value) => fits(value, type)).map(stored));
    case 'within':
      return sql`${name} in (select id from ${tableRef(condition.table)} where ${conditionSql(syntax, condition.where)})`;
    case 'contains':
      return type === 'string' && fits(condition.value, type)
        ? syntax.includes(name, String(stored(condition.value)))
        : NEVER;
    default:
      return fits(condition.value, type)
        ? sql`${name} ${sql.raw(operators[condition.op])} ${stored(condition.value)}`
        : NEVER;
  }
}

const isShort = (encoded: string): boolean => encoded.length < HEAD_LENGTH;

/** SQL counts code points, of which each takes at most two units. */
const headOf = (encoded: string): string =>
  Array.from(encoded.slice(0, 2 * HEAD_LENGTH))
    .slice(0, HEAD_LENGTH)
    .join('');

/** An indexed head decides alone against a short value, and narrows the search for a long one. */
function comparison(syntax: Syntax, field: Field, op: keyof typeof operators, value: Scalar): Sql {
  const { head, whole } = expressionsOf(syntax, field);
  const encoded = encodeScalar(value);
  const operator = operators[op];
  const compared = isShort(encoded)
    ? sql`${head} ${sql.raw(operator)} ${encoded}`
    : sql`${head} ${sql.raw(operator.replace(/=?$/, '='))} ${headOf(encoded)} and ${whole} ${sql.raw(operator)} ${encoded}`;
  if (op === 'eq') return sql`(${compared})`;
  const [start, end] = TYPE_RANGES[typeof value as keyof typeof TYPE_RANGES];
  const isOfType = op.startsWith('g') ? sql`${head} < ${end}` : sql`${head} >= ${start}`;
  // SQLite seeks by one bound at each end, and must not take this one where a range has its own.
  return sql`(${compared} and ${syntax.estimated(isOfType, TYPE_SHARE)})`;
}

function onField(syntax: Syntax, condition: FieldCondition): Sql {
  const { held, whole, head } = expressionsOf(syntax, condition.field);
  switch (condition.op) {
    case 'null':
      return sql`(${head} = ${notScalar} and ${held} is null)`;
    case 'notNull':
      return sql`${held} is not null`;
    case 'ne':
      return sql`not ${onField(syntax, { ...condition, op: 'eq' })}`;
    case 'in': {
      const list = condition.values.filter(isScalar).map(encodeScalar);
      return list.every(isShort)
        ? syntax.isAmong(head, list)
        : joined('and', [syntax.isAmong(head, list.map(headOf)), syntax.isAmong(whole, list)]);
    }
    case 'within': {
      const id = expressionsOf(syntax, 'id');
      return sql`(${head}, ${whole}) in (select ${id.head}, ${id.whole} from ${tableRef(condition.table)} where ${conditionSql(syntax, condition.where)})`;
    }
    case 'contains': {
      const { value } = condition;
      if (!isScalar(value)) return NEVER;
      // An object's JSON has the separator escaped, so only a list can match.
      const inList = syntax.includes(held, encodeItems([value]));
      if (typeof value !== 'string') return inList;
      const inText = syntax.includes(sql`substr(${held}, 2)`, escapeText(value));
      return sql`(case when substr(${held}, 1, 1) = ${TYPE_RANGES.string[0]} then ${inText} else ${inList} end)`;
    }
    default:
      return isScalar(condition.value)
        ? comparison(syntax, condition.field, condition.op, condition.value)
        : NEVER;
  }
}

/** For "none, or this value", as an empty field is: a test that follows from it, and that an index can serve. */
function narrowing(syntax: Syntax, [none, value, ...rest]: Condition[]): Sql[] {
  const isPair = none?.op === 'null' && value?.op === 'eq' && none.field === value.field && rest.length === 0;
  if (!isPair || columns.has(none.field) || !isScalar(value.value)) return [];
  const { head } = expressionsOf(syntax, none.field);
  return [
    syntax.estimated(sql`${head} in (${notScalar}, ${headOf(encodeScalar(value.value))})`, VALUE_SHARE),
  ];
}

export function conditionSql(syntax: Syntax, condition: Condition): Sql {
  if ('of' in condition) {
    const whole = joined(
      condition.op,
      condition.of.map((inner) => conditionSql(syntax, inner)),
    );
    return condition.op === 'or' ? joined('and', [...narrowing(syntax, condition.of), whole]) : whole;
  }
  if (condition.op === 'text') return syntax.includes(sql`search_text`, escapeText(condition.word));
  const column = columns.get(condition.field);
  const test = column ? onColumn(syntax, column, condition) : onField(syntax, condition);
  if (condition.field === '$owner') return syntax.estimated(test, OWNER_SHARE);
  if (condition.op === 'eq' && typeof condition.value === 'boolean')
    return syntax.estimated(test, FLAG_SHARE);
  return condition.op === 'eq' || condition.op === 'in' ? syntax.estimated(test, VALUE_SHARE) : test;
}
