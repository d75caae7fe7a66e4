// Keeps apart the work of pupils who share one browser. Each has a folder of keys for each worksheet.
import { store, tried } from "./store.ts";

/** Where a name was kept before each pupil had their own. */
export const SHARED_NAME_KEY = "settings/name";

/** What the built-in course is stored under. It has one version, and its first pupil's prompt has a key of its own. */
export const COURSE = { name: "<course>", version: "any", prompt: "prompts/course/" };

/** What a worksheet's name starts with where a teacher tries it, and what the folders of such tries do. */
export const TRIAL = "<trial>";
export const TRIAL_FOLDERS = `sheets/${encodeURIComponent(TRIAL)}`;

/** This tab's choice for each worksheet, in case the browser will not keep it for a reload. */
const choices = new Map<string, string>();

/** One pupil's work on all the versions of one worksheet. */
export class Pupil {
  /** What their keys start with. */
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** The first pupil has none until they download their answers. */
  get name(): string {
    return store.read(`${this.folder}pupil`) ?? (this.hasWork ? store.read(SHARED_NAME_KEY) : null) ?? "";
  }

  set name(name: string) {
    store.write(`${this.folder}pupil`, name);
  }

  /** Stores the name with the work, which then cannot take on another that was left in the store. */
  pinName(): void {
    store.write(`${this.folder}pupil`, this.name);
  }

  get hasWork(): boolean {
    return store.list(this.folder).some((key) => /^[^/]*\/(drafts|passes|plays)\//.test(key));
  }

  /** When they last wrote, moved or passed, if that is known. */
  get lastWorked(): Date | null {
    const time = Number(store.read(`${this.folder}time`));
    return time > 0 ? new Date(time) : null;
  }

  noteWork(): void {
    store.write(`${this.folder}time`, String(Date.now()));
  }

  /** How many exercises they have passed, in any version. */
  get passes(): number {
    return new Set(store.list(this.folder).flatMap((key) => /^[^/]*\/passes\/(.*)/s.exec(key)?.[1] ?? [])).size;
  }
}

/** The pupils who have worked on one worksheet in this browser. */
export class Pupils {
  /** The first pupil's folder. Each later one has a number after an `@`, which no encoded name has. */
  readonly firstFolder: string;
  readonly #laterFolders: string;

  constructor(firstFolder: string) {
    this.firstFolder = firstFolder;
    this.#laterFolders = `${firstFolder.slice(0, -1)}@`;
  }

  static of(worksheet: string): Pupils {
    return new Pupils(`sheets/${encodeURIComponent(worksheet)}/`);
  }

  /** The pupils who have any work. */
  all(): Pupil[] {
    const others = this.#laterFolders;
    const folders = new Set(store.list(others).map((key) => `${others}${key.split("/")[0]}/`));
    return [this.firstFolder, ...folders].map((folder) => new Pupil(folder)).filter((pupil) => pupil.hasWork);
  }

  /** Whoever works in this tab, if that is known. */
  get current(): Pupil | null {
    const folder = choices.get(this.firstFolder) ?? tried(() => sessionStorage.getItem(this.firstFolder), null);
    return folder ? new Pupil(folder) : null;
  }

  set current(pupil: Pupil | null) {
    choices.set(this.firstFolder, pupil?.folder ?? "");
    tried(() => sessionStorage.setItem(this.firstFolder, pupil?.folder ?? ""), undefined);
  }

  /** The pupils whose work may belong to this tab's user: the one who is chosen, or else all. */
  candidates(): Pupil[] {
    const { current } = this;
    return current ? [current] : this.all();
  }

  /** A pupil who has no work yet. */
  newcomer(name: string): Pupil {
    const first = new Pupil(this.firstFolder);
    const pupil = first.hasWork
      ? new Pupil(`${this.#laterFolders}${crypto.getRandomValues(new Uint32Array(1))[0]}/`)
      : first;
    pupil.name = name;
    return pupil;
  }
}
