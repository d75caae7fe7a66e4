// Makes a worker from the script that the page carries.

declare global {
  /** The one that `early.ts` has made, until it is taken. */
  var earlyWorker: Worker | undefined;
}

export function carried(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function spawn(): Worker {
  const address = URL.createObjectURL(new Blob([carried("worker")], { type: "text/javascript" }));
  const worker = new Worker(address);
  URL.revokeObjectURL(address);
  return worker;
}

export function takeWorker(): Worker {
  const worker = globalThis.earlyWorker ?? spawn();
  globalThis.earlyWorker = undefined;
  return worker;
}
