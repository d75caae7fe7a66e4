// What passes between the page and a worker, around the core's own types in `protocol.ts`.
import type { StartFailure } from "./failure.ts";
import type { WorkspaceRequest, LogLine, Notice, Request, Scene, Value } from "./protocol.ts";

/** The value that a request is answered with. */
export type ValueOf<Asked extends Request> = Asked extends WorkspaceRequest
  ? Scene
  : Extract<Value, { ask: Asked["ask"] }>["value"];

export interface Answer<Kind> {
  value: Kind;
  log: LogLine[];
}

export type Files = [name: string, content: string | Uint8Array][];

/** Files, if there are any, take the place of the earlier ones. */
export interface ToWorker {
  request: Request;
  files: Files | null;
  language: string;
}

export interface Progress {
  activity: string;
  fraction: number;
}

export type FromWorker = { answer: string } | { crash: string } | { failure: StartFailure; detail: string } | Progress;

/** Whether a request is something that the user has typed, clicked or pressed at the board. */
export function isByHand({ ask }: WorkspaceRequest): boolean {
  return ["enter", "play", "undo", "reset", "hint", "solution", "case"].includes(ask);
}

/** Whether a request starts afresh, so that nothing before it matters. */
export function isOpening({ ask }: WorkspaceRequest): boolean {
  return ["clear", "run", "verify", "open"].includes(ask);
}

/** The code of the error for a goal that no plan reaches. */
export const UNREACHABLE = "piles::plan::unreachable";

export function noticesIn(log: LogLine[]): Notice[] {
  return log.flatMap((line) => (line.kind === "notice" ? [line.notice] : []));
}

export function errorsIn(log: LogLine[]): Notice[] {
  return noticesIn(log).filter(({ isError }) => isError);
}

/** A seed for random cases. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}
