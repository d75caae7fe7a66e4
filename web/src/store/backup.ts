// A user's work as one file, to carry to another machine.
import { handedOut } from "../core/handout.ts";
import { scripts } from "./library.ts";
import { merge } from "./merging.ts";
import { Pupils } from "./pupils.ts";
import { parsed, store, VERSION } from "./store.ts";

const FORMAT = "piles work";

/** For an import that is done: the names of the files that keep the other versions of some texts. */
export type ImportOutcome = "foreign" | "later" | { setAside: string[] };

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
  return { setAside: merge(new Map(texts)) };
}

export function eraseWork(): void {
  for (const [key] of ownKeys()) store.remove(key);
}

/**
 * The keys of this page's user, and what each is called in an export. A handout may share its store with the
 * teacher's page and with other pupils, so it has only the Playground and its own pupil's work.
 */
function ownKeys(): [key: string, exported: string][] {
  if (!handedOut) return store.list("").map((key) => [key, key]);
  const pupils = Pupils.of(handedOut.name);
  const folders = [scripts.prefix, "prompts/playground/"].map((prefix) => [prefix, prefix]);
  if (pupils.current) folders.push([pupils.current.folder, pupils.firstFolder]);
  return folders.flatMap(([own, exported]) =>
    store.list(own).map((key): [string, string] => [own + key, exported + key]),
  );
}
