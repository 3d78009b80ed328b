import type { ResolvedResource } from './ResolvedResource';
import { fieldsIn, fixedIn } from './where';
import { measureOf } from './widgetRules';

/**
 * For each widget, the fields of an index that answers it alone: first those that its filter fixes, then those that it
 * groups by, so that no row is sorted, and then all else that it reads.
 */
function widgetIndexes({ widgets }: ResolvedResource): string[][] {
  return Object.values(widgets).flatMap((widget) => {
    const { kind, field, split, date, where = {} } = widget;
    const grouped = kind === 'chart' ? [field, split] : [];
    const names = [...fixedIn(where), ...grouped, ...fieldsIn(where), date, measureOf(widget).name];
    return [[...new Set(names.filter((name) => typeof name === 'string'))]].filter(
      ({ length }) => length > 0,
    );
  });
}

/** The same for the figures of a board's columns, and of a calendar's days, which it seeks by either end. */
function viewIndexes({ views = [] }: ResolvedResource): string[][] {
  return views.flatMap(({ kind, groupBy, sum, date, end, where }) => {
    const starts =
      kind === 'board'
        ? [[groupBy, sum]]
        : kind === 'calendar'
          ? [[date, end], ...(end ? [[end, date]] : [])]
          : [];
    return starts
      .map((names) => [...new Set([...names, ...fieldsIn(where)].filter((name) => name !== undefined))])
      .filter(({ length }) => length > 1);
  });
}

/** One that starts another is left out: the longer does its work, and SQLite might take the shorter for the longer's. */
export function figureIndexes(resource: ResolvedResource): string[][] {
  const all = [...widgetIndexes(resource), ...viewIndexes(resource)];
  const starts = (fields: string[], other: string[]): boolean =>
    other.length > fields.length && fields.every((name, index) => name === other[index]);
  return all.filter((fields) => !all.some((other) => starts(fields, other)));
}
