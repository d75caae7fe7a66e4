// A text that is stored at every key press, and that a second tab cannot destroy.
import { store } from "./store.ts";

export class Draft {
  readonly key: string;
  readonly #starter: string;
  readonly #rescue: (text: string) => void;
  readonly #onWrite?: () => void;
  /** What this tab last knew to be stored. */
  #seen: string | null = null;

  /** `rescue` is given any text of another tab's that has been overwritten unseen. */
  constructor(key: string, starter: string, rescue: (text: string) => void, onWrite?: () => void) {
    this.key = key;
    this.#starter = starter;
    this.#rescue = rescue;
    this.#onWrite = onWrite;
  }

  get isStored(): boolean {
    return store.read(this.key) !== null;
  }

  read(): string {
    this.#seen = store.read(this.key);
    return this.#seen ?? this.#starter;
  }

  write(text: string): void {
    const stored = store.read(this.key);
    store.write(this.key, text);
    if (stored && stored !== this.#seen && stored !== text) this.#rescue(stored);
    this.#seen = text;
    this.#onWrite?.();
  }
}
