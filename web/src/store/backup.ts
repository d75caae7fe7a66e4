// All of a user's work as one file, to carry to another machine.
import { scripts, worksheets } from "./library.ts";
import { passIn } from "./notebook.ts";
import { parsed, store, VERSION } from "./store.ts";

const FORMAT = "piles work";

export function exportWork(): string {
  const items = Object.fromEntries(store.list("").map((key) => [key, store.read(key)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, items }, null, 1)}\n`;
}

/** Adds an export to what is stored, and loses no program or star of either. */
export function importWork(json: string): "done" | "foreign" | "later" {
  const { format, version, items } = (parsed(json) ?? {}) as Record<string, unknown>;
  if (format !== FORMAT || typeof version !== "number") return "foreign";
  if (version > VERSION) return "later";
  if (typeof items !== "object" || items === null) return "foreign";
  for (const [key, value] of Object.entries(items)) {
    if (typeof value === "string") merge(key, value);
  }
  return "done";
}

function merge(key: string, value: string): void {
  const held = store.read(key);
  const library = [scripts, worksheets].find(({ prefix }) => key.startsWith(prefix));
  const [, kind, title] = /^sheets\/[^/]*\/[^/]*\/(drafts|passes)\/(.*)/s.exec(key) ?? [];
  if (library) {
    library.add(key.slice(library.prefix.length), value);
  } else if (!held || (kind === "passes" && !passIn(held)?.star && passIn(value))) {
    store.write(key, value);
  } else if (kind === "drafts" && held !== value && value !== "") {
    scripts.add(`${title}.piles`, held);
    store.write(key, value);
  }
}

export function eraseWork(): void {
  for (const key of store.list("")) store.remove(key);
}
