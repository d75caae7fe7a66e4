// What all the places of the page share.
import type { Engine } from "./core/engine.ts";

export interface Context {
  /** Answers questions about text, and runs no script, so it is never busy for long. */
  editorEngine: Engine;
  /** Aborts when the page is built anew, as in another language. */
  lifetime: AbortSignal;
}

export interface Place {
  element: HTMLElement;
  /** Called whenever it comes into view, with what follows `?` in the address. */
  visit?(parameters: URLSearchParams): void;
}
