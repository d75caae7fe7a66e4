// What has been done since a script was run, so that its board outlasts a reload, a change of language and Run.
import { isOpening, type Answer, type Files } from "../core/messages.ts";
import type { BoardScene, Scene, WorkspaceRequest } from "../core/protocol.ts";
import { versionOf } from "../store/notebook.ts";
import { parsed, store } from "../store/store.ts";
import type { Button, Input, InputsAfter } from "../workspace/workspace.ts";

const BOARD_KEY = "prompts/playground/board";
/** The place in the last plan that was followed. It outlasts a look at other files. */
const PLAN_KEY = "prompts/playground/plan";
/** A longer record would crowd out programs, so the last that fitted stays. */
const MOST_CHARACTERS = 50_000;

/** Runs the script, and then repeats what `inputsAfter` gives. */
type Run = (inputsAfter?: InputsAfter) => Promise<unknown>;

interface Place {
  inputs: Input[];
  /** The hash of the board that they were made on. */
  start: number | null;
}

export class BoardRecord {
  /** The version of the script that was run, unless the board comes from something else. */
  #version: string | null = null;
  #inputs: Input[] = [];
  #board: BoardScene | null = null;
  /** A run that has not ended might never end, and is not stored. */
  #hasEnded = false;
  /** How many runs are on their way back to a stored place. Meanwhile nothing replaces it, so Stop loses nothing. */
  #returning = 0;

  /** Brings back the stored board, if it followed a run of this script. */
  async resume(script: string, run: Run): Promise<void> {
    const place = placeAt(BOARD_KEY, script);
    if (place) await this.#runBack(run, () => place.inputs);
  }

  /** Runs a script. If it has not changed and its plan was being followed, that place is kept. */
  async rerun(script: string, run: Run): Promise<void> {
    const place = placeAt(PLAN_KEY, script);
    if (!place) await run();
    else
      await this.#runBack(run, ({ board }) =>
        board?.plan === "followed" && board.start === place.start ? place.inputs : [],
      );
  }

  note(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void {
    const { board, timeline } = answer.value;
    this.#board = board;
    if (isOpening(request)) {
      this.#version = request.ask === "run" ? versionOf(String(new Map(files).get(request.file))) : null;
      this.#inputs = [];
      this.#hasEnded = true;
    }
    if (timeline.run) this.#hasEnded = timeline.run.isComplete;
    const input = inputOf(answer, request);
    if (typeof input === "number" && typeof this.#inputs.at(-1) === "number") this.#inputs.pop();
    if (input !== null) this.#inputs.push(input);
    this.#store();
  }

  async #runBack(run: Run, inputsAfter: InputsAfter): Promise<void> {
    this.#returning += 1;
    await run(inputsAfter).finally(() => (this.#returning -= 1));
    this.#store();
  }

  #store(): void {
    if (this.#returning > 0) return;
    const version = this.#hasEnded ? this.#version : null;
    const json = JSON.stringify({ version, inputs: this.#inputs, start: this.#board?.start });
    if (json.length > MOST_CHARACTERS) return;
    if (version === null) store.remove(BOARD_KEY);
    else store.write(BOARD_KEY, json);
    if (version !== null && this.#board?.plan === "followed") store.write(PLAN_KEY, json);
    else if (version !== null && fieldsAt(PLAN_KEY).version === version) store.remove(PLAN_KEY);
  }
}

function fieldsAt(key: string): Partial<Record<keyof Place | "version", unknown>> {
  return parsed(store.read(key)) ?? {};
}

/** The place that is stored under a key, if it is in this script. */
function placeAt(key: string, script: string): Place | null {
  const { version, inputs, start } = fieldsAt(key);
  if (version !== versionOf(script) || !Array.isArray(inputs) || !inputs.every(isInput)) return null;
  return { inputs, start: typeof start === "number" ? start : null };
}

function isInput(value: unknown): value is Input {
  if (typeof value === "object") return value !== null && "press" in value && isButton(value.press);
  return typeof value === "string" || (Number.isSafeInteger(value) && Number(value) >= 0);
}

function isButton(name: unknown): name is Button {
  return name === "undo" || name === "reset" || name === "hint";
}

function inputOf({ value, log }: Answer<Scene>, request: WorkspaceRequest): Input | null {
  if (request.ask === "seek") return value.timeline.tick;
  if (request.ask === "enter") return request.entry;
  if (request.ask === "play") return log.find((line) => line.kind === "played")?.text ?? null;
  return isButton(request.ask) ? { press: request.ask } : null;
}
