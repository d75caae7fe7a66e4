// A stored pass, and which of two is the one to hand in.
import type { Pass } from "../core/protocol.ts";
import { parsed } from "./store.ts";

/** A pass, and the best work that has earned one. */
export interface KeptPass extends Pass {
  program: string;
  /** Whether that work has the star itself. Otherwise any star is from moves by hand. */
  programStar: boolean;
}

const PIECE = String.raw`(\d+|\p{Lu}\S*|"[^"]*"|table)`;
/** A move that is written out, or a line that a list of such moves may have around it. */
const MOVE_LINE = new RegExp(
  String.raw`^\s*((move|pile) ${PIECE} (onto|over|to) ${PIECE}|answer ".*" \{|\}|#.*|)\s*$`,
  "u",
);

/** Whether a text only lists moves, and so answers one case at most. */
export function isMoveList(program: string): boolean {
  return program.split(/[\n;]/).every((line) => MOVE_LINE.test(line));
}

export function passIn(json: string | null): KeptPass | null {
  const { star, program, programStar } = (parsed(json) ?? {}) as Partial<Record<keyof KeptPass, unknown>>;
  if (typeof star !== "boolean" || typeof program !== "string") return null;
  return { star, program, programStar: typeof programStar === "boolean" ? programStar : star };
}

/** A program comes before moves by hand, then a star, and then the later. A star, once won, is kept. */
export function better(earlier: KeptPass | null, later: KeptPass): KeptPass {
  if (!earlier) return later;
  const rank = ({ program, programStar }: KeptPass) =>
    program === "" ? 0 : (isMoveList(program) ? 1 : 3) + Number(programStar);
  return { ...(rank(later) >= rank(earlier) ? later : earlier), star: earlier.star || later.star };
}
