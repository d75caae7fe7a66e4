// A core in a worker of its own, which is started when it is needed and can be ended at any time.
import { pageLanguage } from "../language.ts";
import { showFailure } from "./failure.ts";
import type { Answer, Files, FromWorker, Progress, ToWorker, ValueOf } from "./messages.ts";
import type { Request } from "./protocol.ts";
import { takeWorker } from "./spawn.ts";

/** The worker was ended before it answered, or could not start. */
export class Stopped extends Error {}

/** The core failed. */
export class Crashed extends Error {}

interface Waiter {
  resolve: (answer: string) => void;
  reject: (reason: Error) => void;
}

export class Engine {
  #worker: Worker | null = null;
  #waiters: Waiter[] = [];
  readonly #lifetime: AbortSignal;
  readonly #onProgress?: (progress: Progress) => void;

  constructor(lifetime: AbortSignal, onProgress?: (progress: Progress) => void) {
    this.#lifetime = lifetime;
    this.#onProgress = onProgress;
    lifetime.addEventListener("abort", () => this.end());
  }

  /** Whether it still knows what it was asked before. */
  get isAlive(): boolean {
    return this.#worker !== null;
  }

  get isBusy(): boolean {
    return this.#waiters.length > 0;
  }

  /** Starts its worker now, so that the first request need not wait for one. */
  prepare(): Worker {
    return (this.#worker ??= this.#start());
  }

  async ask<Asked extends Request>(request: Asked, files: Files | null = null): Promise<Answer<ValueOf<Asked>>> {
    if (this.#lifetime.aborted) throw new Stopped();
    this.prepare().postMessage({ request, files, language: pageLanguage() } satisfies ToWorker);
    const answer = await new Promise<string>((resolve, reject) => this.#waiters.push({ resolve, reject }));
    return JSON.parse(answer) as Answer<ValueOf<Asked>>;
  }

  /** Asks for a value, and drops the log. */
  async value<Asked extends Request>(request: Asked, files: Files | null = null): Promise<ValueOf<Asked>> {
    return (await this.ask(request, files)).value;
  }

  end(reason: Error = new Stopped()): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
    for (const waiter of this.#waiters.splice(0)) waiter.reject(reason);
  }

  #start(): Worker {
    const worker = takeWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = () => this.end();
    return worker;
  }

  #receive(message: FromWorker): void {
    if ("answer" in message) {
      this.#waiters.shift()?.resolve(message.answer);
    } else if ("crash" in message) {
      this.end(new Crashed(message.crash));
    } else if ("failure" in message) {
      showFailure(message.failure, message.detail);
      this.end();
    } else {
      this.#onProgress?.(message);
    }
  }
}
