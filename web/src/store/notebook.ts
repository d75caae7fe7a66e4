// A learner's work on one worksheet. All pages on a disk may share one store, so it has keys of its own.
import type { Worksheet } from "../core/handout.ts";
import { freshSeed, type Pass } from "../core/protocol.ts";
import { Draft } from "./draft.ts";
import { scripts } from "./library.ts";
import { listAt, parsed, store } from "./store.ts";

/** A pass, and the program that earned it. */
export interface KeptPass extends Pass {
  program: string;
}

export class Notebook {
  /** What the keys of every version of the worksheet start with. */
  readonly #family: string;
  readonly prefix: string;

  constructor(name: string, version: string) {
    this.#family = `sheets/${encodeURIComponent(name)}/`;
    this.prefix = `${this.#family}${version}/`;
    store.write(`${this.#family}versions`, JSON.stringify([this.prefix, ...this.#otherVersions()]));
  }

  static of({ name, text }: Worksheet): Notebook {
    return new Notebook(name, fingerprint(text));
  }

  /** It is drawn once, so that moves made on a random case can be played there again. */
  get seed(): number {
    const seed = this.#number("seed") ?? freshSeed();
    store.write(`${this.prefix}seed`, String(seed));
    return seed;
  }

  /** The index of the exercise that was open last. */
  get place(): number | null {
    return this.#number("place");
  }

  keepPlace(index: number): void {
    store.write(`${this.prefix}place`, String(index));
  }

  /** An entry that brings back an exercise's hints, its case and the moves made by hand. */
  play(title: string): string {
    return store.read(`${this.prefix}plays/${title}`) ?? "";
  }

  keepPlay(title: string, entry: string): void {
    if (entry === "") store.remove(`${this.prefix}plays/${title}`);
    else store.write(`${this.prefix}plays/${title}`, entry);
  }

  draft(title: string, starter: string): Draft {
    const rescue = (text: string) => scripts.rescue(`${title}.piles`, text);
    return new Draft(`${this.prefix}drafts/${title}`, this.#earlierWork(title) ?? starter, rescue);
  }

  pass(title: string): KeptPass | null {
    return passIn(store.read(`${this.prefix}passes/${title}`));
  }

  passes(): Record<string, Pass> {
    const entries = store.list(`${this.prefix}passes/`).map((title) => [title, this.pass(title)] as const);
    return Object.fromEntries(entries.flatMap(([title, pass]) => (pass ? [[title, { star: pass.star }]] : [])));
  }

  /** A star, once won, is kept with its program. */
  record(title: string, { star, program }: KeptPass): void {
    if (star || !this.pass(title)?.star)
      store.write(`${this.prefix}passes/${title}`, JSON.stringify({ star, program }));
  }

  /** What to hand in: the program that passed, or else the one in the editor. */
  answer(title: string): string {
    return this.pass(title)?.program ?? this.draft(title, "").read();
  }

  /** A teacher may hand a worksheet out again, corrected. Work on it is then to be run again, not retyped. */
  #earlierWork(title: string): string | undefined {
    const work = (prefix: string) =>
      store.read(`${prefix}drafts/${title}`) ?? passIn(store.read(`${prefix}passes/${title}`))?.program;
    return this.#otherVersions().map(work).find(Boolean);
  }

  /** Their prefixes, from the one that was opened last. */
  #otherVersions(): string[] {
    return listAt(`${this.#family}versions`).filter((prefix) => prefix !== this.prefix);
  }

  #number(name: string): number | null {
    const value = parsed(store.read(this.prefix + name));
    return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : null;
  }
}

export function passIn(json: string | null): KeptPass | null {
  const { star, program } = (parsed(json) ?? {}) as Partial<Record<keyof KeptPass, unknown>>;
  return typeof star === "boolean" && typeof program === "string" ? { star, program } : null;
}

/** FNV-1a. Stored keys depend on this, so it must not change. */
function fingerprint(text: string): string {
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}
