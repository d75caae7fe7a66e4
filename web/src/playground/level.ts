// A phone's level as it is being painted, and the script that solves it.
import { parsed, store } from "../store/store.ts";

const KEY = "painted/level";

export const MOST_TUBES = 30;
export const MOST_HEIGHT = 12;

export interface Level {
  rule: "pouring" | "matching";
  height: number;
  /** Each from the bottom up, as places in the palette. */
  tubes: number[][];
}

export function blankLevel(): Level {
  return { rule: "pouring", height: 4, tubes: Array.from({ length: 7 }, () => []) };
}

/** The level that was last painted with so many colours, or else a blank one. */
export function storedLevel(colours: number): Level {
  const { rule, height, tubes } = (parsed(store.read(KEY)) ?? {}) as Record<string, unknown>;
  const isWithin = (value: unknown, most: number): value is number =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
  const isTube = (tube: unknown): tube is number[] =>
    Array.isArray(tube) && tube.every((colour) => isWithin(colour, colours - 1));
  const isLevel = (rule === "pouring" || rule === "matching") && isWithin(height, MOST_HEIGHT) && Array.isArray(tubes);
  return isLevel && tubes.length > 0 && tubes.every(isTube) ? { rule, height, tubes } : blankLevel();
}

export function keepLevel(level: Level): void {
  store.write(KEY, JSON.stringify(level));
}

/** It plans without playing, so that the steps can be followed one by one. */
export function scriptOf({ rule, tubes }: Level, names: string[]): string {
  const rows = tubes.map((tube, index) => `  ${[`${index + 1}:`, ...tube.map((colour) => names[colour])].join(" ")}\n`);
  return `balls ${rule} {\n${rows.join("")}}\nplan\nshow plan\n`;
}
