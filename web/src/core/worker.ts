// The script of a worker: it holds a core, and answers requests in order.
import { Core, initSync } from "piles-core";
import type { StartFailure } from "./failure.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Request } from "./protocol.ts";
import { unpack } from "./unpack.ts";

const WARM_UP_STATEMENTS = 200_000;
const REPORT_MILLISECONDS = 100;
/** A module with nothing in it. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

let core: Core | undefined;
let reported = 0;
let isAsked = false;
/** What is said in place of every answer, once something has failed. */
let trouble: FromWorker | null = null;
let done = Promise.resolve();

function post(message: FromWorker): void {
  postMessage(message);
}

/** The core calls this by its name. */
function reportProgress(activity: string, fraction: number): void {
  if (performance.now() < reported + REPORT_MILLISECONDS) return;
  reported = performance.now();
  post({ activity, fraction });
}

/**
 * A browser compiles each function when it is first called, and optimises it only once it has run for a while.
 * So a worker with time to spare opens the course and runs a loop.
 */
function warmUp(): void {
  const spare = new Core("en");
  spare.put("loop.piles", new TextEncoder().encode("while true { }"));
  const requests: Request[] = [
    { ask: "open", file: null, seed: 0, passes: {}, title: null },
    { ask: "run", file: "loop.piles" },
    { ask: "advance", statements: WARM_UP_STATEMENTS },
  ];
  for (const request of requests) spare.ask(JSON.stringify(request));
  spare.free();
}

function answer({ request, files, language }: ToWorker): FromWorker {
  try {
    core ??= new Core(language);
    if (files) core.clear();
    for (const [name, content] of files ?? []) {
      core.put(name, typeof content === "string" ? new TextEncoder().encode(content) : content);
    }
    return { answer: core.ask(JSON.stringify(request)) };
  } catch (error) {
    return (trouble = { crash: String(error) });
  }
}

/** `packed` is the WebAssembly module, gzipped and in base64. */
async function start(packed: string): Promise<void> {
  try {
    initSync({ module: await WebAssembly.compileStreaming(unpack(packed, "application/wasm")) });
    if (!isAsked) warmUp();
  } catch (error) {
    trouble = { failure: await causeOf(error, packed), detail: String(error) };
  }
}

/** Browsers throw the same few errors for different causes, so each step is tried by itself. */
async function causeOf(error: unknown, packed: string): Promise<StartFailure> {
  const fails = (step: () => Promise<unknown>) =>
    Promise.resolve()
      .then(step)
      .then(
        () => false,
        () => true,
      );
  if (error instanceof RangeError || /out of memory/i.test(String(error))) return "memory";
  if (await fails(() => WebAssembly.compile(EMPTY_MODULE))) return "switched-off";
  if (await fails(() => unpack(packed, "application/wasm").arrayBuffer())) return "damaged";
  return error instanceof WebAssembly.CompileError ? "old" : "unknown";
}

Object.assign(globalThis, { reportProgress });
addEventListener("message", ({ data }: MessageEvent<string | ToWorker>) => {
  isAsked = typeof data !== "string";
  done = done.then(() => (typeof data === "string" ? start(data) : post(trouble ?? answer(data))));
});
