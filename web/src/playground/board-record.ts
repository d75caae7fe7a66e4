// What has been done since a script was run, so that its board outlasts a reload, a change of language and Run.
import { isOpening, type Answer, type Files } from "../core/messages.ts";
import type { BoardScene, Scene, WorkspaceRequest } from "../core/protocol.ts";
import { versionOf } from "../store/notebook.ts";
import { parsed, store } from "../store/store.ts";
import type { Input, InputsAfter } from "../workspace/workspace.ts";

const KEY = "prompts/playground/board";
/** A longer record would crowd out programs, so the last that fitted stays. */
const MOST_CHARACTERS = 50_000;

/** Runs the script, and then repeats what `inputsAfter` gives. */
type Run = (inputsAfter: InputsAfter) => Promise<unknown>;

interface Place {
  version: string;
  inputs: Input[];
  /** The hash of the board that they were made on, if that is known. */
  start?: number;
}

export class BoardRecord {
  /** The version of the script that was run, unless the board comes from something else. */
  #version: string | null = null;
  #inputs: Input[] = [];
  #board: BoardScene | null = null;
  /** A run that has not ended might never end, and is not stored. */
  #hasEnded = false;
  /** The place that a run is coming back to. Until it has, nothing is noted, so stopping it loses nothing. */
  #goal: Place | null = null;

  /** Brings back the stored board, if it followed a run of this script. */
  async resume(script: string, run: Run): Promise<void> {
    const { version, inputs } = (parsed(store.read(KEY)) ?? {}) as Record<string, unknown>;
    if (version !== versionOf(script) || !Array.isArray(inputs) || !inputs.every(isInput)) return;
    this.#goal = { version, inputs };
    await this.#runBack(run, () => true);
  }

  /** Runs a script. If it has not changed and its plan was being followed, that place is kept. */
  async rerun(script: string, run: Run): Promise<void> {
    const version = versionOf(script);
    if (this.#goal === null && this.#version === version && this.#board?.plan === "followed")
      this.#goal = { version, inputs: this.#inputs, start: this.#board.start };
    if (this.#goal?.version !== version) this.#goal = null;
    await this.#runBack(run, (board, start) => board?.plan === "followed" && (start ?? board.start) === board.start);
  }

  note(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void {
    const { board, timeline } = answer.value;
    this.#board = board;
    if (isOpening(request)) {
      this.#version = request.ask === "run" ? versionOf(String(new Map(files).get(request.file))) : null;
      this.#inputs = [];
      this.#hasEnded = true;
      if (this.#goal?.version !== this.#version) this.#goal = null;
    }
    if (timeline.run) this.#hasEnded = timeline.run.isComplete;
    if (this.#goal) return;
    const input = inputOf(answer, request);
    if (typeof input === "number" && typeof this.#inputs.at(-1) === "number") this.#inputs.pop();
    if (input !== null) this.#inputs.push(input);
    this.#store();
  }

  async #runBack(run: Run, isWanted: (board: BoardScene | null, start?: number) => boolean): Promise<void> {
    const goal = this.#goal;
    let repeated: Input[] = [];
    await run(({ board }) => (repeated = goal && isWanted(board, goal.start) ? goal.inputs : []));
    if (goal === null || goal !== this.#goal) return;
    this.#goal = null;
    this.#inputs = [...repeated];
    this.#store();
  }

  #store(): void {
    const json = JSON.stringify({ version: this.#version, inputs: this.#inputs });
    if (this.#version === null || !this.#hasEnded) store.remove(KEY);
    else if (json.length <= MOST_CHARACTERS) store.write(KEY, json);
  }
}

function isInput(value: unknown): value is Input {
  return typeof value === "string" || (Number.isSafeInteger(value) && Number(value) >= 0);
}

function inputOf({ value, log }: Answer<Scene>, request: WorkspaceRequest): Input | null {
  if (request.ask === "seek") return value.timeline.tick;
  if (request.ask === "enter") return request.entry;
  if (request.ask === "play") return log.find((line) => line.kind === "played")?.text ?? null;
  return ["undo", "reset", "hint"].includes(request.ask) ? request.ask : null;
}
