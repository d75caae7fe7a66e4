// Makes a worker from the script and the core that the page carries.
import { showFailure } from "./failure.ts";

declare global {
  /** The one that `start.ts` has made, until it is taken. */
  var earlyWorker: Worker | undefined;
}

export function carried(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function spawn(): Worker {
  const address = URL.createObjectURL(new Blob([carried("worker")], { type: "text/javascript" }));
  const worker = new Worker(address);
  URL.revokeObjectURL(address);
  // The script reports its own errors, so this comes only if it may not be loaded.
  worker.addEventListener("error", () => showFailure("blocked"));
  return worker;
}

/** A worker's first message is the WebAssembly module. Within its script, that would take longer to read. */
export function giveCore(worker: Worker): Worker {
  worker.postMessage(carried("core"));
  return worker;
}

export function takeWorker(): Worker {
  const worker = globalThis.earlyWorker ?? giveCore(spawn());
  globalThis.earlyWorker = undefined;
  return worker;
}
