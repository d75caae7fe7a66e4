// Where a teacher stands. It holds the class's names and answers, so it is never stored.
import type { Files } from "../core/messages.ts";

export type Step = "write" | "try" | "grade";

export interface Roster {
  /** Its name and its content, if there is one. */
  file: Files[number] | null;
  /** Changes whenever it does. */
  version: number;
}

/** A class's files, as far as grading reads them. */
export interface Answers {
  paths: string[];
  files: Files;
}

export class TeacherState {
  step: Step = "write";
  seed = "";
  reveals = false;
  readonly roster: Roster = { file: null, version: 0 };
  /** All that the marks on show depend on, beside the answers. */
  basis: string | null = null;
  /** What they were given for, so that they can be given again in another language. */
  answers: Answers | null = null;
}
