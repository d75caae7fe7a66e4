// Named files, which scripts can also `import` and `load`.
import { handedOut } from "../core/handout.ts";
import type { Files } from "../core/messages.ts";
import { say } from "../language.ts";
import { announce } from "../widgets/announcements.ts";
import { download, splitName } from "../widgets/files.ts";
import { Draft } from "./draft.ts";
import { store } from "./store.ts";

const LONGEST_STEM = 80;

export class Library {
  readonly prefix: string;
  readonly #currentKey: string;

  constructor(name: string) {
    this.prefix = `${name}/`;
    this.#currentKey = `settings/current/${name}`;
  }

  names(): string[] {
    return store.list(this.prefix).sort(new Intl.Collator(undefined, { numeric: true }).compare);
  }

  /** The file that was open last, if there is any file. */
  get current(): string | undefined {
    const names = this.names();
    return names.find((name) => name === store.read(this.#currentKey)) ?? names.at(0);
  }

  /** Also makes it the current one. */
  open(name: string): Draft {
    store.write(this.#currentKey, name);
    return new Draft(this.prefix + name, "", (text) => this.rescue(name, text));
  }

  /** Keeps a text without replacing any other, and returns the name that it gets. */
  add(wanted: string, text: string): string {
    const [stem, ending] = splitName(wanted.replace(/[\p{C}\\/:*?"<>|`]/gu, "_").trim() || "script.piles");
    for (let copy = 1; ; copy += 1) {
      const name = Array.from(stem).slice(0, LONGEST_STEM).join("") + (copy > 1 ? ` (${copy})` : "") + ending;
      const held = store.read(this.prefix + name);
      if (held === null) store.write(this.prefix + name, text);
      if (held === null || held === text) return name;
    }
  }

  /** Keeps a text that would otherwise be overwritten, and says so. */
  rescue(wanted: string, text: string): void {
    const name = this.add(wanted, text);
    if (this.isListed) {
      announce(
        say(`Another version of this text is kept as \`${name}\`.`, `这段内容的另一个版本已经存为 \`${name}\`。`),
      );
    } else {
      this.download(name);
      announce(
        say(
          `Another version of this text is downloaded as \`${name}\`.`,
          `这段内容的另一个版本已经下载为 \`${name}\`。`,
        ),
      );
    }
  }

  /** Whether this page has a list in which its files can be opened. */
  get isListed(): boolean {
    return !handedOut?.isPlannerOff;
  }

  download(name: string): void {
    const text = store.read(this.prefix + name);
    if (text !== null) download(name, text);
  }

  remove(name: string): void {
    store.remove(this.prefix + name);
  }

  files(): Files {
    return this.names().map((name) => [name, store.read(this.prefix + name) ?? ""]);
  }
}

/** The playground's files. */
export const scripts = new Library("scripts");

/** The teacher's. */
export const worksheets = new Library("worksheets");
