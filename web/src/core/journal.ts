// A busy worker can only be ended. Runs are deterministic, so a new one is brought to where the old
// one stood by asking it the same things.
import { Crashed, type Engine } from "./engine.ts";
import { isByHand, isOpening, type Answer, type Files } from "./messages.ts";
import type { WorkspaceRequest, Scene } from "./protocol.ts";

interface Step {
  request: WorkspaceRequest;
  files: Files | null;
}

/** Asks an engine one thing at a time, and remembers what was answered. */
export class Journal {
  readonly #engine: Engine;
  #steps: Step[] = [];

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async ask(request: WorkspaceRequest, files: Files | null): Promise<Answer<Scene>> {
    if (!isOpening(request) && !this.#engine.isAlive) await this.#catchUp();
    const answer = await this.#engine.ask(request, files);
    if (isOpening(request)) this.#steps = [];
    this.#note({ request, files }, answer.value);
    return answer;
  }

  async #catchUp(): Promise<void> {
    for (const [index, { request, files }] of this.#steps.entries()) {
      await this.#engine.ask(request, files).catch((error: unknown) => {
        if (error instanceof Crashed) this.#steps.length = index;
        throw error;
      });
    }
  }

  /** Notes a step so that repeating them all takes as little as can be. */
  #note(step: Step, scene: Scene): void {
    const { request } = step;
    const last = this.#steps.at(-1)?.request;
    // Grading sets the board up anew, so only what was typed still matters.
    if (request.ask === "submit")
      this.#steps = this.#steps.filter(
        ({ request }) => request.ask === "open" || (isByHand(request) && request.ask !== "play"),
      );
    if (request.ask === "watch") request.case = scene.overview?.case ?? null;
    if (last?.ask === "advance" && request.ask === "advance") last.statements += request.statements;
    else if (last?.ask === "seek" && request.ask === "seek") last.tick = request.tick;
    else this.#steps.push(step);
  }
}
