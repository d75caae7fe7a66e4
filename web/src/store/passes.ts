// A stored pass, and which of two is the one to hand in.
import type { Pass } from "../core/protocol.ts";
import { parsed } from "./store.ts";

/** A pass, and the best work that has earned one. */
export interface KeptPass extends Pass {
  program: string;
  /** Whether that work is known to have the star itself, on every case. */
  programStar: boolean;
  /** When that work passed, or 0 if that is not known. */
  time: number;
}

const PIECE = String.raw`(\d+|\p{Lu}\S*|"[^"]*"|table)`;
/** A move that is written out, or a line that a list of such moves may have around it. */
const MOVE_LINE = new RegExp(
  String.raw`^\s*((move|pile) ${PIECE} (onto|over|to) ${PIECE}|answer ".*" \{|\}|show|)\s*$`,
  "u",
);

/** Whether a text only lists moves, and so answers one case at most. */
export function isMoveList(program: string): boolean {
  const code = program.normalize("NFKC").replace(/#[^"\n]*$/gm, "");
  return code.split(/[\n;]/).every((line) => MOVE_LINE.test(line.replace(/\s+/g, " ")));
}

export function passIn(json: string | null): KeptPass | null {
  const { star, program, programStar, time } = (parsed(json) ?? {}) as Partial<Record<keyof KeptPass, unknown>>;
  if (typeof star !== "boolean" || typeof program !== "string") return null;
  return {
    star,
    program,
    programStar: typeof programStar === "boolean" ? programStar : star,
    time: typeof time === "number" ? time : 0,
  };
}

/** A program comes before moves by hand, then a star, and then the later. A star, once won, is kept. */
export function better(earlier: KeptPass | null, later: KeptPass): KeptPass {
  if (!earlier) return later;
  const rank = ({ program, programStar }: KeptPass) =>
    program === "" ? 0 : (isMoveList(program) ? 1 : 3) + Number(programStar);
  return { ...(rank(later) >= rank(earlier) ? later : earlier), star: earlier.star || later.star };
}
