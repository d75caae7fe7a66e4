// Reads the stored place of a learner. It is a title now, and 0.2 stored an index.
import { parsed } from "./store.ts";

/** The course of 0.2, in its order. */
const COURSE_0_2 = [
  "One block on another",
  "Sent home",
  "Over a pile",
  "Carry a pile",
  "Pile over pile",
  "Ignored",
  "Only carrying",
  "Uncover, then carry",
  "A tower of any height",
  "Evens and odds",
  "A pile from a list",
  "The tallest pile",
  "Turn it over",
  "Out of the pile",
  "Any pile",
  "Height two",
  "Height three",
  "Height five",
  "Pour",
  "Count the runs",
  "Pegs of two runs",
  "Gather a peg",
  "Any two colours",
  "Low under high",
  "One pure peg",
  "Half the colours as one",
  "Divide and conquer",
  "The contest",
  "First pours",
  "A real level",
  "How much pours?",
  "Three discs",
  "Any tower",
  "Scattered discs",
  "Sussman's anomaly",
  "Deadlock",
  "Any towers",
];

/** The exercise's title or, in a worksheet that 0.2 stored, its number. */
export function placeIn(json: string | null, isCourse: boolean): string | null {
  const place = parsed(json);
  if (typeof place !== "number") return typeof place === "string" ? place : null;
  return isCourse ? (COURSE_0_2.at(place) ?? null) : String(place + 1);
}
