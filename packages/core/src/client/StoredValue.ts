import { isObject, type JsonObject } from '../manifest/json';

/** The version of every value in localStorage. */
const FORMAT_VERSION = 1;

/** An object in localStorage. Where storage is blocked, full or holds junk, it lives in memory. */
export class StoredValue {
  private readonly key: string;
  private readonly listeners = new Set<() => void>();
  private value: JsonObject;

  constructor(key: string, onOtherTab?: () => void) {
    this.key = key;
    this.value = this.read();
    addEventListener('storage', (event) => {
      if (event.key !== key && event.key !== null) return;
      this.publish(this.read());
      onOtherTab?.();
    });
  }

  readonly get = (): JsonObject => this.value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Returns whether the change was stored. */
  update(changes: JsonObject): boolean {
    this.publish({ ...this.value, ...changes, version: FORMAT_VERSION });
    try {
      localStorage.setItem(this.key, JSON.stringify(this.value));
      return true;
    } catch {
      return false;
    }
  }

  private publish(value: JsonObject): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  private read(): JsonObject {
    try {
      const stored: unknown = JSON.parse(localStorage.getItem(this.key) ?? '');
      return isObject(stored) && stored.version === FORMAT_VERSION ? stored : {};
    } catch {
      return {};
    }
  }
}
