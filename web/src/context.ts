// What all the places of the page share.
import type { Engine } from "./core/engine.ts";
import type { TeacherState } from "./teacher/state.ts";

/** What outlasts a change of language, but is too large or too private to store. */
export interface TabState {
  /** The texts of Check an output, by name. */
  judgeFiles: Map<string, string>;
  /** The input and the output whose verdict is on show. */
  verified: string[] | null;
  teacher: TeacherState;
}

export interface Context {
  /** Answers questions about text, and runs no script, so it is never busy for long. */
  editorEngine: Engine;
  /** Aborts when the page is built anew, as in another language. */
  lifetime: AbortSignal;
  tab: TabState;
}

export interface Place {
  element: HTMLElement;
  /** Called whenever it comes into view, with what follows `?` in the address. */
  visit?(parameters: URLSearchParams): void;
}
