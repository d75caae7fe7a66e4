// Adds the items of an export to those that are stored.
import { say } from "../language.ts";
import { scripts, worksheets } from "./library.ts";
import { better, isMoveList, passIn } from "./passes.ts";
import { Pupils, SHARED_NAME_KEY, type Pupil } from "./pupils.ts";
import { store } from "./store.ts";

type Items = Map<string, string>;

/** Returns the names of the files that now keep the other version of a text. */
export function merge(items: Items): string[] {
  const setAside: string[] = [];
  for (const [key, value] of items) {
    const library = [scripts, worksheets].find(({ prefix }) => key.startsWith(prefix));
    if (library) {
      const wanted = key.slice(library.prefix.length);
      const name = library.add(wanted, value);
      if (name !== wanted) setAside.push(name);
    } else if (!key.startsWith("sheets/") && key !== SHARED_NAME_KEY && !store.read(key)) {
      store.write(key, value);
    }
  }
  for (const [folder, work] of grouped(items, /^sheets\/[^/]*\//)) {
    if (!work.has("pupil")) work.set("pupil", items.get(SHARED_NAME_KEY) ?? "");
    setAside.push(...mergePupil(folder, work));
  }
  return [...new Set(setAside)];
}

/** The items whose keys start with a match of `prefix`, by that match, and with the rest of their keys. */
function grouped(items: Items, prefix: RegExp): Map<string, Items> {
  const groups = new Map<string, Items>();
  for (const [key, value] of items) {
    const start = prefix.exec(key)?.[0];
    if (start) groups.set(start, (groups.get(start) ?? new Map<string, string>()).set(key.slice(start.length), value));
  }
  return groups;
}

function mergePupil(folder: string, items: Items): string[] {
  const pupil = ownerOf(folder, items.get("pupil") ?? "");
  for (const [key, value] of items) {
    const isOfVersion = /^[^/]*\/(seed|place)$|^[^/]*\/(drafts|times|passes|plays|played|seeds)\//.test(key);
    if (!isOfVersion && !store.read(pupil.folder + key)) store.write(pupil.folder + key, value);
  }
  return [...grouped(items, /^[^/]*\//)].flatMap(([version, work]) => mergeVersion(pupil.folder + version, work));
}

/** Imported work is that of whoever has been chosen, unless it has another's name. */
function ownerOf(folder: string, name: string): Pupil {
  const pupils = new Pupils(folder);
  const here = pupils.current;
  if (here && (name === "" || here.name === "" || here.name === name)) return here;
  const namesake = pupils.all().find((pupil) => name !== "" && pupil.name === name);
  return (pupils.current = namesake ?? pupils.newcomer(name));
}

function mergeVersion(prefix: string, items: Items): string[] {
  const titles = (kind: string) =>
    [...items.keys()].flatMap((key) => (key.startsWith(kind) ? [key.slice(kind.length)] : []));
  const setAside = [
    ...titles("plays/").map((title) => mergePlay(prefix, title, items)),
    ...titles("drafts/").map((title) => mergeDraft(prefix, title, items)),
    ...titles("passes/").map((title) => mergePass(prefix, title, items)),
  ];
  // The moves that were here stay on the boards that they were made on.
  const seed = store.read(`${prefix}seed`);
  for (const title of store.list(`${prefix}plays/`)) {
    if (seed !== null && store.read(`${prefix}seeds/${title}`) === null) store.write(`${prefix}seeds/${title}`, seed);
  }
  for (const key of ["seed", "place"]) copy(prefix, key, items);
  return setAside.filter((name) => name !== null);
}

function copy(prefix: string, key: string, items: Items): void {
  const value = items.get(key);
  if (value !== undefined) store.write(prefix + key, value);
}

/** The later play goes on, or else the longer. */
function mergePlay(prefix: string, title: string, items: Items): string | null {
  const key = `plays/${title}`;
  const [held, imported] = [store.read(prefix + key) ?? "", items.get(key) ?? ""];
  const lead = Number(items.get(`played/${title}`) ?? 0) - Number(store.read(`${prefix}played/${title}`) ?? 0);
  const [kept, other] = (lead || imported.length - held.length) > 0 ? [imported, held] : [held, imported];
  if (kept !== held) {
    copy(prefix, `played/${title}`, items);
    const seed = items.get(`seeds/${title}`) ?? items.get("seed");
    store.write(prefix + key, imported);
    if (seed !== undefined) store.write(`${prefix}seeds/${title}`, seed);
  }
  const moves = other.replace(/^(hint|case \d+)\n/gm, "");
  return kept.includes(moves) ? null : scripts.add(say(`${title} moves.piles`, `${title} 走过的步.piles`), moves);
}

/** The text that was edited last stays in the editor. An export without times counts as the older. */
function mergeDraft(prefix: string, title: string, items: Items): string | null {
  const [key, timeKey] = [`drafts/${title}`, `times/${title}`];
  const [held, imported] = [store.read(prefix + key) ?? "", items.get(key) ?? ""];
  const isNewer = Number(items.get(timeKey) ?? 0) > Number(store.read(prefix + timeKey) ?? 0);
  const isTaken = held.trim() === "" || (isNewer && imported.trim() !== "");
  if (isTaken) for (const each of [key, timeKey]) copy(prefix, each, items);
  const other = isTaken ? held : imported;
  return held === imported || other.trim() === "" ? null : scripts.add(`${title}.piles`, other);
}

function mergePass(prefix: string, title: string, items: Items): string | null {
  const key = `passes/${title}`;
  const [held, imported] = [passIn(store.read(prefix + key)), passIn(items.get(key) ?? null)];
  if (!imported) return null;
  const kept = held && held.time >= imported.time ? better(imported, held) : better(held, imported);
  store.write(prefix + key, JSON.stringify(kept));
  const other = (kept.program === imported.program ? held?.program : imported.program) ?? "";
  const isKept = other === kept.program || other === store.read(`${prefix}drafts/${title}`);
  return isKept || isMoveList(other) ? null : scripts.add(`${title}.piles`, other);
}
