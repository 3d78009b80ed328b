import { useEffect, useReducer } from 'react';

export interface Loaded<Value> {
  value?: Value;
  error?: Error;
}

const loads = new WeakMap<object, { done: Promise<Loaded<unknown>>; result: Loaded<unknown> }>();

/** Runs a loader once for each key. Never rejects. */
export function preload<Value>(key: object, load: () => Promise<Value>): Promise<Loaded<Value>> {
  let entry = loads.get(key);
  if (!entry) {
    const result: Loaded<Value> = {};
    const done = load().then(
      (value) => Object.assign(result, { value }),
      (error: unknown) =>
        Object.assign(result, { error: error instanceof Error ? error : new Error(String(error)) }),
    );
    loads.set(key, (entry = { done, result }));
  }
  return entry.done as Promise<Loaded<Value>>;
}

/** Lazy code without Suspense, which holds content back for a moment even when it has been preloaded. */
export function useLoaded<Value>(
  key: object | undefined,
  load: () => Promise<Value>,
  enabled = true,
): Loaded<Value> {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const { value, error } = ((key && loads.get(key)?.result) ?? {}) as Loaded<Value>;
  const isPending = value === undefined && !error;
  useEffect(() => {
    if (key && enabled && isPending) void preload(key, load).then(rerender);
  });
  return { value, error };
}
