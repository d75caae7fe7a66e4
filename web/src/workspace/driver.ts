// Sends a workspace's requests one at a time, makes runs in slices, and stops either.
import { Engine, Stopped } from "../core/engine.ts";
import { Journal } from "../core/journal.ts";
import type { Answer, Files, Progress } from "../core/messages.ts";
import type { WorkspaceRequest, Scene } from "../core/protocol.ts";

/** A slice of a run is sized to take about this long. */
const SLICE_MILLISECONDS = 40;
/** Once drawing is known to be quick, a slice that takes up to this long keeps its size. */
const LONG_SLICE_MILLISECONDS = 60;
const FIRST_SLICE = 20_000;
/** After Stop, a slice gets this long to end by itself, which spares the worker. */
const GRACE_MILLISECONDS = 150;

export interface DriverListener {
  /** The files that scripts may name, as they are now. */
  files(): Files;
  /** `files` are those that were sent with the request. */
  onAnswer(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void;
  onBusy(isBusy: boolean): void;
  onProgress(progress: Progress): void;
}

/** Asks one thing. It throws `Stopped` if its job has been stopped. */
export type Ask = (request: WorkspaceRequest) => Promise<Answer<Scene>>;

export class Driver {
  readonly #engine: Engine;
  readonly #journal: Journal;
  readonly #listener: DriverListener;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  /** Aborts the jobs so far. */
  #stopper = new AbortController();

  constructor(lifetime: AbortSignal, listener: DriverListener) {
    this.#engine = new Engine(lifetime, (progress) => listener.onProgress(progress));
    this.#engine.prepare();
    this.#journal = new Journal(this.#engine);
    this.#listener = listener;
  }

  get isBusy(): boolean {
    return this.#jobs > 0;
  }

  /** Does a job after those before it. */
  async perform<Result>(job: (ask: Ask) => Promise<Result>): Promise<Result> {
    const { signal } = this.#stopper;
    const result = this.#queue.then(() => job((request) => this.#ask(request, signal)));
    this.#queue = result.catch(() => null);
    this.#count(1);
    return result.finally(() => this.#count(-1));
  }

  /** Ends every job. */
  stop(): void {
    if (!this.isBusy) return;
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const deadline = setTimeout(() => this.#engine.end(), GRACE_MILLISECONDS);
    this.#queue = this.#queue.then(() => clearTimeout(deadline));
  }

  async #ask(request: WorkspaceRequest, signal: AbortSignal): Promise<Answer<Scene>> {
    if (signal.aborted) throw new Stopped();
    // A run keeps the files that it began with.
    const isWithinRun = request.ask === "advance" || request.ask === "seek";
    const files = isWithinRun ? null : this.#listener.files();
    const answer = await this.#journal.ask(request, files);
    this.#listener.onAnswer(answer, request, files ?? []);
    return answer;
  }

  #count(change: number): void {
    const wasBusy = this.isBusy;
    this.#jobs += change;
    if (this.isBusy !== wasBusy) this.#listener.onBusy(this.isBusy);
  }
}

/** Makes the rest of the run that `answer` leaves open, and returns the last answer. */
export async function finishRun(answer: Answer<Scene>, ask: Ask): Promise<Answer<Scene>> {
  let last = answer;
  const timeSlice = async (statements: number) => {
    const started = performance.now();
    last = await ask({ ask: "advance", statements });
    return performance.now() - started;
  };
  const isOpen = () => last.value.timeline.run?.isComplete === false;
  let statements = FIRST_SLICE;
  let tolerated = SLICE_MILLISECONDS;
  while (isOpen()) {
    const elapsed = await timeSlice(statements);
    let growth = Math.max(1, SLICE_MILLISECONDS / elapsed);
    if (elapsed > tolerated && isOpen()) {
      // Drawing a huge board takes time too, which no smaller slice would save. An empty slice measures that.
      const overhead = await timeSlice(0);
      growth = Math.max(SLICE_MILLISECONDS, 4 * overhead) / Math.max(1, elapsed - overhead);
      if (overhead < SLICE_MILLISECONDS / 4) tolerated = LONG_SLICE_MILLISECONDS;
    }
    statements = Math.ceil(statements * Math.min(4, growth));
  }
  return last;
}
