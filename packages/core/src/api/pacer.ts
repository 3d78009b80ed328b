const { setImmediate, scheduler } = globalThis as {
  setImmediate?: (callback: () => void) => unknown;
  scheduler?: { yield?: () => Promise<void> };
};

/** In milliseconds. On a server, another call waits this long for each of its statements. */
const LONGEST_STRETCH = setImmediate ? 5 : 30;

/** Timers crawl in a hidden tab, and the scheduler does not. */
const giveWay = (): Promise<void> =>
  scheduler?.yield?.() ?? new Promise((resolve) => (setImmediate ?? setTimeout)(() => resolve()));

/** Awaited in each round of a long loop, it lets the page paint, or the server answer, now and then. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  const restart = (): void => void (since = performance.now());
  return () => (performance.now() - since < LONGEST_STRETCH ? undefined : giveWay().then(restart));
}

/** `items.map(convert)` for a list that may be long, with a `pacer`'s pauses. */
export async function pacedMap<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const pause = pacer();
  const results: Result[] = [];
  for (const item of items) if (results.push(convert(item, results.length)) % 32 === 0) await pause();
  return results;
}
