/** Remembers what is slow to make. Callers choose its keys, so it starts afresh when it is full. */
export class BoundedCache<Value> {
  private readonly values = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** What `make` throws, or leaves undefined, is not remembered. */
  obtain(key: string, make: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    const value = make();
    if (value === undefined) return value;
    if (this.values.size >= this.capacity) this.values.clear();
    this.values.set(key, value);
    return value;
  }
}
