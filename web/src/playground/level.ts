// A phone's level as it is being painted, and the script that solves it.
import { parsed, store } from "../store/store.ts";

const KEY = "painted/level";

export const MOST_TUBES = 30;
export const MOST_HEIGHT = 12;

export interface Level {
  rule: "pouring" | "matching";
  /** What a tube holds, unless it has a size of its own. */
  height: number;
  /** The tubes' own sizes. */
  sizes: (number | null)[];
  /** Each from the bottom up, as places in the palette. */
  tubes: number[][];
  /** The index of the tube that is being filled. */
  selected: number;
}

export function blankLevel(): Level {
  return { rule: "pouring", height: 4, sizes: [], tubes: Array.from({ length: 7 }, () => []), selected: 0 };
}

/** The level that was last painted with so many colours, or else a blank one. */
export function storedLevel(colours: number): Level {
  const { rule, height, sizes, tubes, selected } = (parsed(store.read(KEY)) ?? {}) as Record<string, unknown>;
  const isWithin = (value: unknown, most: number): value is number =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
  const isTube = (tube: unknown): tube is number[] =>
    Array.isArray(tube) && tube.every((colour) => isWithin(colour, colours - 1));
  const isLevel = (rule === "pouring" || rule === "matching") && isWithin(height, MOST_HEIGHT) && Array.isArray(tubes);
  const own = Array.isArray(sizes) ? sizes.map((size) => (isWithin(size, MOST_HEIGHT) ? size : null)) : [];
  if (!isLevel || tubes.length === 0 || !tubes.every(isTube)) return blankLevel();
  return { rule, height, sizes: own, tubes, selected: isWithin(selected, tubes.length - 1) ? selected : 0 };
}

/** What each tube holds. */
export function sizesOf({ height, sizes, tubes }: Level): number[] {
  return tubes.map((tube, index) => Math.max(1, tube.length, sizes.at(index) ?? height));
}

/** The colours that would leave a tube part full, each with its amount. On a phone, none does. */
export function leftOver(level: Level): [colour: number, amount: number][] {
  const amounts = new Map<number, number>();
  for (const colour of level.tubes.flat()) amounts.set(colour, (amounts.get(colour) ?? 0) + 1);
  const fillings = new Set([0]);
  for (const size of sizesOf(level)) for (const filling of [...fillings]) fillings.add(filling + size);
  return [...amounts].filter(([, amount]) => !fillings.has(amount));
}

export function keepLevel(level: Level): void {
  store.write(KEY, JSON.stringify(level));
}

/** It plans without playing, so that the steps can be followed one by one. */
export function scriptOf(level: Level, names: string[]): string {
  const { rule, tubes } = level;
  const sizes = sizesOf(level);
  const holds = sizes.every((size) => size === sizes[0]) ? sizes[0] : `[${sizes.join(", ")}]`;
  const rows = tubes.map((tube, index) => `  ${[`${index + 1}:`, ...tube.map((colour) => names[colour])].join(" ")}\n`);
  return `balls ${rule} holds ${holds} {\n${rows.join("")}}\nplan\nshow plan\n`;
}
