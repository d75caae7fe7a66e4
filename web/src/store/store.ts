// The browser's storage, an item to a key, so that two tabs overwrite as little as can be.
import { listen } from "../widgets/dom.ts";

/** The version of all that is stored. Another version's items are left alone. */
export const VERSION = 1;

const PREFIX = `piles/${VERSION}/`;

/** Fires `trouble` when `isFailing` changes. */
class Store extends EventTarget {
  /** What the browser would not take. It lasts as long as the tab. */
  readonly #unstored = new Map<string, string>();

  /** Whether closing the tab would lose something. */
  get isFailing(): boolean {
    return this.#unstored.size > 0;
  }

  read(key: string): string | null {
    return this.#unstored.get(key) ?? tried(() => localStorage.getItem(PREFIX + key), null);
  }

  write(key: string, value: string): void {
    const isStored = tried(() => {
      localStorage.setItem(PREFIX + key, value);
      return true;
    }, false);
    this.#hold(key, isStored ? null : value);
  }

  remove(key: string): void {
    tried(() => localStorage.removeItem(PREFIX + key), undefined);
    this.#hold(key, null);
    // There may be room now.
    for (const [waiting, value] of [...this.#unstored]) this.write(waiting, value);
  }

  /** What follows `prefix` in each key that starts with it. */
  list(prefix: string): string[] {
    const stored = tried(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unstored.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** Tells of each key that another tab changes. */
  watch(listener: (key: string) => void, signal: AbortSignal): void {
    listen(window, "storage", signal, (event) => {
      const { key } = event as StorageEvent;
      if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
    });
  }

  #hold(key: string, value: string | null): void {
    const wasFailing = this.isFailing;
    if (value === null) this.#unstored.delete(key);
    else this.#unstored.set(key, value);
    if (this.isFailing !== wasFailing) this.dispatchEvent(new Event("trouble"));
  }
}

/** Storage throws if it is forbidden or full. */
export function tried<Value>(work: () => Value, otherwise: Value): Value {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export const store = new Store();

/** The value that some JSON holds, or else null. */
export function parsed(json: string | null): unknown {
  return tried(() => JSON.parse(json ?? "null") as unknown, null);
}

/** The strings of a stored list. */
export function listAt(key: string): string[] {
  const items = parsed(store.read(key));
  return Array.isArray(items) ? items.filter((item) => typeof item === "string") : [];
}
