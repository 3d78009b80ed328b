/** Keeps what `load` gives. Even a cached `import()` is resolved anew each time. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => (loading ??= load());
}
