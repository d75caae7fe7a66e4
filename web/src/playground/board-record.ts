// What has been done since a script was run, so that its board outlasts a reload, a change of language and Run.
import type { Answer } from "../core/messages.ts";
import type { BoardScene, Scene, WorkspaceRequest } from "../core/protocol.ts";
import { versionOf } from "../store/notebook.ts";
import { parsed, store } from "../store/store.ts";
import type { Step } from "../workspace/workspace.ts";

const KEY = "prompts/playground/board";
/** A longer record would crowd out programs, so the last that fitted stays. */
const MOST_CHARACTERS = 50_000;

export class BoardRecord {
  /** The version of the script that was run, unless the board comes from something else. */
  #version: string | null = null;
  #steps: Step[] = [];
  #board: BoardScene | null = null;
  /** While a stored record is being repeated, a part of it must not replace the whole. */
  #isHeld = false;

  /** Lets `repeat` do the stored steps again, if they followed a complete run of this script. */
  async resume(script: string, repeat: (steps: Step[]) => Promise<void>): Promise<void> {
    const { version, steps } = (parsed(store.read(KEY)) ?? {}) as Record<string, unknown>;
    if (version !== versionOf(script) || !Array.isArray(steps) || !steps.every(isStep)) return;
    this.#isHeld = true;
    await repeat(steps).finally(() => (this.#isHeld = false));
  }

  /** The steps so far and the board that they lead to, if a plan is being followed after a run of this script. */
  placeInPlan(script: string): { steps: Step[]; board: BoardScene } | null {
    const isFollowing = this.#version === versionOf(script) && this.#board?.plan === "followed";
    return isFollowing && this.#board ? { steps: this.#steps, board: this.#board } : null;
  }

  /** `script` gives the text that a run is of. */
  note(answer: Answer<Scene>, request: WorkspaceRequest, script: () => string): void {
    const { board, timeline } = answer.value;
    this.#board = board;
    if (["run", "verify", "clear"].includes(request.ask)) {
      this.#version = request.ask === "run" ? versionOf(script()) : null;
      this.#steps = [];
    }
    const step = stepOf(answer, request);
    if (typeof step === "number" && typeof this.#steps.at(-1) === "number") this.#steps.pop();
    if (step !== null) this.#steps.push(step);
    if (!this.#isHeld) this.#store(timeline.run?.isComplete !== false);
  }

  /** A run that has not ended might never end, and is not repeated. */
  #store(hasEnded: boolean): void {
    const json = JSON.stringify({ version: this.#version, steps: this.#steps });
    if (this.#version === null || !hasEnded) store.remove(KEY);
    else if (json.length <= MOST_CHARACTERS) store.write(KEY, json);
  }
}

function isStep(value: unknown): value is Step {
  return typeof value === "string" || (Number.isSafeInteger(value) && Number(value) >= 0);
}

function stepOf({ value, log }: Answer<Scene>, request: WorkspaceRequest): Step | null {
  if (request.ask === "seek") return value.timeline.tick;
  if (request.ask === "enter") return request.entry;
  if (request.ask === "play") return log.find((line) => line.kind === "played")?.text ?? null;
  return ["undo", "reset", "hint"].includes(request.ask) ? request.ask : null;
}
