import { valueAt } from '../../manifest/json';
import type { ResourceField, ResourceWidget } from '../../manifest/resources/ResolvedResource';
import { notFound } from '../ApiError';
import type { Scalar } from '../store/Store';
import { currencyDecimals } from './currencyDecimals';
import type { ResourceCall } from './ResourceCall';

export interface FigureGroup {
  key: Scalar | null;
  value: number;
}

export interface Figures {
  count: number;
  value: number;
  groups: FigureGroup[];
  /** The value of the records that are in none of the groups. */
  rest: number;
}

const MONTHS = 12;
const BARS = 7;

const total = (groups: { value: number }[]): number => groups.reduce((sum, { value }) => sum + value, 0);

/** The latest months that have records, with none left out between them. */
function byMonth(groups: FigureGroup[]): FigureGroup[] {
  const sums = new Map<string, number>();
  for (const { key, value } of groups) {
    const month = /^\d{4}-\d\d/.exec(String(key))?.[0];
    if (month) sums.set(month, (sums.get(month) ?? 0) + value);
  }
  const [first = '', ...later] = [...sums.keys()].toSorted();
  if (!first) return [];
  return Array.from({ length: MONTHS }, (_month, index) => {
    const start = new Date(later.at(-1) ?? first);
    start.setUTCMonth(start.getUTCMonth() + index + 1 - MONTHS);
    return start.toISOString().slice(0, 7);
  })
    .filter((key) => key >= first)
    .map((key) => ({ key, value: sums.get(key) ?? 0 }));
}

/** The largest groups. Choices keep the schema's order, which often means something, as stages do. */
function largest(groups: FigureGroup[], { options }: ResourceField): FigureGroup[] {
  const shown = groups.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, BARS);
  const position = ({ key }: FigureGroup): number =>
    key === null ? Infinity : (options?.findIndex(({ value }) => value === key) ?? 0);
  return shown.toSorted((a, b) => position(a) - position(b));
}

export async function widgetFigures({ resource, records, query }: ResourceCall): Promise<Figures> {
  const key = query.widget as string;
  const widget = valueAt(resource.widgets, [key]) as ResourceWidget | undefined;
  if (!widget) throw notFound('widget', key);
  const [grouped, added] = (
    widget.kind === 'chart' ? [widget.field, widget.sum] : [undefined, widget.field]
  ).map((name) => resource.fields.find((field) => field.name === name));
  // Binary fractions leave dust in a sum, far below a cent.
  const decimals = added?.currency ? currencyDecimals(added.currency) : 8;
  const exact = (value: number): number => Number(value.toFixed(decimals));

  const found = await records.aggregate({ groupBy: grouped?.name, sum: added?.name });
  const all = found.map(({ group, count, sum }) => ({ key: group, value: added ? sum : count }));
  const groups = !grouped ? [] : grouped.type === 'date' ? byMonth(all) : largest(all, grouped);
  return {
    count: found.reduce((sum, { count }) => sum + count, 0),
    value: exact(total(all)),
    groups: groups.map((group) => ({ ...group, value: exact(group.value) })),
    rest: grouped ? exact(total(all) - total(groups)) : 0,
  };
}
