// The worksheet that a page may carry, and the making of such a page.
import { STATE } from "./failure.ts";
import { carried } from "./spawn.ts";

/** A copy of the page as its file has it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;
pristine.removeAttribute(STATE);
pristine.querySelector("#unpacked")?.remove();

export interface Worksheet {
  name: string;
  text: string;
  /** Whether students are kept from the planner, and so from the Playground. */
  isPlannerOff?: boolean;
}

/** The worksheet that this copy was handed out with. */
export const handedOut = JSON.parse(carried("worksheet")) as Worksheet | null;

/** This page, as one that opens on a worksheet. It holds nothing else of its user's. */
export function copyWith(worksheet: Worksheet): string {
  const copy = pristine.cloneNode(true) as HTMLElement;
  // `<` stands only inside JSON strings, where this keeps it from closing the script element.
  copy.querySelector("#worksheet")?.replaceChildren(JSON.stringify(worksheet).replaceAll("<", "\\u003c"));
  return `<!doctype html>\n${copy.outerHTML}\n`;
}
