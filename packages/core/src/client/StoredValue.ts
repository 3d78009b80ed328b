import { isObject, type JsonObject } from '../manifest/json';
import { Atom } from './Atom';

/** The version of every object in localStorage. */
const FORMAT_VERSION = 1;

function read(key: string): JsonObject {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? '');
    return isObject(stored) && stored.version === FORMAT_VERSION ? stored : {};
  } catch {
    return {};
  }
}

export function forgetStored(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** An object in localStorage. Where storage is blocked, full or holds junk, it lives in memory. */
export class StoredValue extends Atom<JsonObject> {
  private readonly key: string;

  constructor(key: string, onOtherTab?: () => void) {
    super(read(key));
    this.key = key;
    addEventListener('storage', (event) => {
      if (event.key !== key && event.key !== null) return;
      this.set(read(key));
      onOtherTab?.();
    });
  }

  /** Returns whether the change was stored. */
  update(changes: JsonObject): boolean {
    this.set({ ...this.get(), ...changes, version: FORMAT_VERSION });
    try {
      localStorage.setItem(this.key, JSON.stringify(this.get()));
      return true;
    } catch {
      return false;
    }
  }
}
