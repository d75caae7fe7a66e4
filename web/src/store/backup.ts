// A user's work as one file, to carry to another machine.
import { handedOut } from "../core/handout.ts";
import { scripts, worksheets } from "./library.ts";
import { merge } from "./merging.ts";
import { COURSE, Pupils, TRIAL_FOLDERS } from "./pupils.ts";
import { parsed, store, VERSION } from "./store.ts";

const FORMAT = "piles work";
/** One of these is written anew by each Erase, which other tabs notice. A handout's spares the teacher's work. */
const ERASED = { all: "erased/all", pupil: "erased/pupil" };

export interface Imported {
  /** The names of the files that keep the other versions of some texts. */
  setAside: string[];
  /** Whether it had work on other worksheets, and none on the one that this page shows. */
  isForOtherPage: boolean;
}

export type ImportOutcome = "foreign" | "later" | Imported;

export function exportWork(): string {
  const items = Object.fromEntries(ownKeys().map(([key, exported]) => [exported, store.read(key)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1)}\n`;
}

/** Adds an export to what is stored, and loses no program, move or star of either. */
export function importWork(json: string): ImportOutcome {
  const { format, version, items } = (parsed(json) ?? {}) as Record<string, unknown>;
  if (format !== FORMAT || typeof version !== "number") return "foreign";
  if (version > VERSION) return "later";
  if (typeof items !== "object" || items === null) return "foreign";
  const texts = Object.entries(items).filter((item): item is [string, string] => typeof item[1] === "string");
  const folders = texts
    .map(([key]) => key)
    .filter((key) => key.startsWith("sheets/") && !key.startsWith(TRIAL_FOLDERS));
  const isForOtherPage = folders.length > 0 && !folders.some((key) => key.startsWith(ownPupils().firstFolder));
  return { setAside: merge(new Map(texts)), isForOtherPage };
}

export function eraseWork(): void {
  for (const [key] of ownKeys()) store.remove(key);
  store.write(handedOut ? ERASED.pupil : ERASED.all, String(Date.now()));
}

/** Tells when another tab has erased its user's work, which this one may still show. */
export function watchErasing(listener: (isAll: boolean) => void, signal: AbortSignal): void {
  store.watch((key) => {
    if (Object.values(ERASED).includes(key)) listener(key === ERASED.all);
  }, signal);
}

/** Whether several pupils have work here, and this tab has not been told which of them is its user. */
export function isOwnerUnknown(): boolean {
  return ownPupils().candidates().length > 1;
}

function ownPupils(): Pupils {
  return Pupils.of(handedOut?.name ?? COURSE.name);
}

/**
 * The keys of this page's user, and what each is called in an export. A store may be shared with other pupils and
 * other worksheets, and a handout's with the teacher's page.
 */
function ownKeys(): [key: string, exported: string][] {
  const pupils = ownPupils();
  const own = pupils.candidates().map(({ folder }) => [folder, pupils.firstFolder]);
  const shared = [scripts.prefix, "prompts/playground/", "painted/", "pasted/"];
  if (!handedOut) {
    shared.push(worksheets.prefix, "settings/", TRIAL_FOLDERS);
    if (own.every(([folder]) => folder === pupils.firstFolder)) shared.push(COURSE.prompt);
  }
  return [...shared.map((prefix) => [prefix, prefix]), ...own].flatMap(([stored, exported]) =>
    store.list(stored).map((key): [string, string] => [stored + key, exported + key]),
  );
}
