// A learner's work on one version of a worksheet. All pages on a disk may share one store, so it has keys of its own.
import { freshSeed } from "../core/messages.ts";
import type { Pass } from "../core/protocol.ts";
import { Draft } from "./draft.ts";
import { scripts } from "./library.ts";
import { better, isMoveList, passIn, type KeptPass } from "./passes.ts";
import { placeIn } from "./place.ts";
import { COURSE, type Pupil } from "./pupils.ts";
import { listAt, parsed, store } from "./store.ts";

/** What could be handed in for an exercise. */
export interface Work {
  /** What has passed this version of the worksheet, or else the latest version that was passed. */
  pass: KeptPass | null;
  isEarlier: boolean;
  draft: string;
}

export class Notebook {
  readonly pupil: Pupil;
  readonly prefix: string;

  constructor(pupil: Pupil, version: string) {
    this.pupil = pupil;
    this.prefix = `${pupil.folder}${version}/`;
    store.write(`${pupil.folder}versions`, JSON.stringify([this.prefix, ...this.#otherVersions()]));
  }

  /** It is drawn once, so that moves made on a random case can be played there again. */
  get seed(): number {
    const seed = this.#number("seed") ?? freshSeed();
    store.write(`${this.prefix}seed`, String(seed));
    return seed;
  }

  /** The exercise that was open last. */
  get place(): string | null {
    return placeIn(store.read(`${this.prefix}place`), this.prefix.endsWith(`/${COURSE.version}/`));
  }

  /** An index would not outlast a change to the course. */
  keepPlace(title: string): void {
    store.write(`${this.prefix}place`, JSON.stringify(title));
  }

  /** An entry that brings back an exercise's hints, its case and the moves made by hand, and their seed. */
  play(title: string): { entry: string; seed: number } | null {
    const entry = store.read(`${this.prefix}plays/${title}`);
    return entry ? { entry, seed: this.#number(`seeds/${title}`) ?? this.seed } : null;
  }

  keepPlay(title: string, entry: string, seed: number): void {
    for (const [kind, value] of Object.entries({ plays: entry, seeds: String(seed), played: String(Date.now()) })) {
      if (entry === "") store.remove(`${this.prefix}${kind}/${title}`);
      else store.write(`${this.prefix}${kind}/${title}`, value);
    }
    if (entry !== "") this.pupil.noteWork();
  }

  draft(title: string, starter: string): Draft {
    const rescue = (text: string) => scripts.rescue(`${title}.piles`, text);
    const noteTime = () => {
      store.write(`${this.prefix}times/${title}`, String(Date.now()));
      this.pupil.noteWork();
    };
    return new Draft(`${this.prefix}drafts/${title}`, this.#earlierWork(title) ?? starter, rescue, noteTime);
  }

  pass(title: string): KeptPass | null {
    return passAt(this.prefix, title);
  }

  passes(): Record<string, Pass> {
    const entries = store.list(`${this.prefix}passes/`).map((title) => [title, this.pass(title)] as const);
    return Object.fromEntries(entries.flatMap(([title, pass]) => (pass ? [[title, { star: pass.star }]] : [])));
  }

  /** A star on the cases in sight says nothing of any others, so there the latest program counts. */
  record({ title, star, program }: Pass & { title: string; program: string }, hasMoreCases: boolean): void {
    const pass = better(this.pass(title), { star, program, programStar: star && !hasMoreCases, time: Date.now() });
    store.write(`${this.prefix}passes/${title}`, JSON.stringify(pass));
    this.pupil.noteWork();
  }

  /** What passed earlier versions, from the oldest, where it might be better than what has passed this one. */
  earlierPrograms(title: string): string[] {
    const own = this.pass(title)?.program;
    if (own && !isMoveList(own)) return [];
    const passes = this.#otherVersions().map((prefix) => passAt(prefix, title));
    const programs = new Set(passes.flatMap((pass) => pass?.program || []));
    return [...programs].filter((program) => !own || !isMoveList(program)).reverse();
  }

  work(title: string): Work {
    const passes = [this.prefix, ...this.#otherVersions()].map((prefix) => passAt(prefix, title));
    const place = passes.findIndex((pass) => pass?.program);
    return { pass: passes[place] ?? null, isEarlier: place > 0, draft: this.draft(title, "").read() };
  }

  /** A teacher may hand a worksheet out again, corrected. Work on it is then to be run again, not retyped. */
  #earlierWork(title: string): string | undefined {
    const work = (prefix: string) => store.read(`${prefix}drafts/${title}`) ?? passAt(prefix, title)?.program;
    return this.#otherVersions().map(work).find(Boolean);
  }

  /** Their prefixes, from the one that was opened last. An import may have brought more, from another folder. */
  #otherVersions(): string[] {
    const { folder } = this.pupil;
    const opened = listAt(`${folder}versions`).map((prefix) => prefix.split("/").at(-2));
    const stored = store.list(folder).flatMap((key) => (key.includes("/") ? [key.split("/")[0]] : []));
    const versions = [...new Set([...opened, ...stored])];
    return versions.map((version) => `${folder}${version}/`).filter((prefix) => prefix !== this.prefix);
  }

  #number(name: string): number | null {
    const value = parsed(store.read(this.prefix + name));
    return typeof value === "number" && Number.isSafeInteger(value) && value >= 0 ? value : null;
  }
}

function passAt(prefix: string, title: string): KeptPass | null {
  return passIn(store.read(`${prefix}passes/${title}`));
}

/** The version of a worksheet's text, by FNV-1a. Stored keys depend on this, so it must not change. */
export function versionOf(text: string): string {
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(16);
}
