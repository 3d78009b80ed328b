import type { Line } from './api/generated';

export const lastNumber = (run: Line[]): number => run.at(-1)?.number ?? 0;

/** Joins two runs of messages, each oldest first. A page that would leave a gap is left out. */
export function joined(run: Line[], page: Line[]): Line[] {
  const [first] = run;
  const [firstOfPage] = page;
  if (!first) return page;
  if (!firstOfPage || firstOfPage.number > lastNumber(run) + 1 || lastNumber(page) < first.number - 1)
    return run;
  return [
    ...page.filter(({ number }) => number < first.number),
    ...run,
    ...page.filter(({ number }) => number > lastNumber(run)),
  ];
}

/** The run once the latest page is known. Messages never change, so one that differs means that the data was reset. */
export function withLatest(run: Line[], latest: Line[]): Line[] {
  const last = run.at(-1);
  const same = latest.find(({ number }) => number === last?.number);
  const isReset = lastNumber(latest) < lastNumber(run) || (same && same.id !== last?.id);
  return isReset ? latest : joined(run, latest);
}
