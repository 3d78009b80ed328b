export type JsonObject = Record<string, unknown>;
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value at a path, looking at own keys only, so that "constructor" finds nothing. */
export function valueAt(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

/** Objects merge, everything else replaces. Neither argument changes. */
export function mergeDeep<T>(base: T, change: unknown): T {
  if (change === undefined) return base;
  if (!isObject(base) || !isObject(change)) return change as T;
  const merged = Object.entries(change).map(([key, value]) => [key, mergeDeep(valueAt(base, [key]), value)]);
  return { ...base, ...Object.fromEntries(merged) } as T;
}

export function mapValues<From, To>(
  map: Record<string, From>,
  convert: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, convert(value, key)]));
}
