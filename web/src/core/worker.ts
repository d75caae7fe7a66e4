// The script of a worker: it holds a core, and answers requests in order. What the core throws
// reaches the page as the worker's error.
import { Core, initSync } from "piles-core";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Request } from "./protocol.ts";
import { unpack } from "./unpack.ts";

const REPORT_MILLISECONDS = 100;

let core: Core | undefined;
let reported = 0;

function post(message: FromWorker): void {
  postMessage(message);
}

/** The core calls this by its name. */
function reportProgress(activity: string, fraction: number): void {
  if (performance.now() < reported + REPORT_MILLISECONDS) return;
  reported = performance.now();
  post({ activity, fraction });
}

/** A browser compiles each function when it is first called, so a worker with time to spare calls the usual ones. */
function warmUp(): void {
  const spare = new Core("en");
  spare.ask(JSON.stringify({ ask: "open", file: null, seed: 0, passes: {}, title: null } satisfies Request));
  spare.free();
}

function answer({ request, files, language }: ToWorker): void {
  core ??= new Core(language);
  if (files) core.clear();
  for (const [name, content] of files ?? []) {
    core.put(name, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }
  post({ answer: core.ask(JSON.stringify(request)) });
}

let isAsked = false;
/** Once something has failed, nothing more is answered. */
let done = Promise.resolve();

/** `packed` is the WebAssembly module, gzipped and in base64. */
async function start(packed: string): Promise<void> {
  initSync({ module: await WebAssembly.compileStreaming(unpack(packed, "application/wasm")) });
  if (!isAsked) warmUp();
}

Object.assign(globalThis, { reportProgress });
addEventListener("message", ({ data }: MessageEvent<string | ToWorker>) => {
  isAsked = typeof data !== "string";
  done = done.then(() => (typeof data === "string" ? start(data) : answer(data)));
  done.catch(reportError);
});
