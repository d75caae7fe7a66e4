// The first script. It sees whether the browser is fit, and starts a worker while the rest of the file is read.
import { showFailure, STATE } from "./core/failure.ts";
import { carried, spawn } from "./core/spawn.ts";
import { unpack } from "./core/unpack.ts";

/** The page's own script comes last in the file, so a file that is cut short fails here. */
async function runPage(): Promise<void> {
  const code = await unpack(carried("script"), "text/javascript").text();
  const fail = ({ error, message }: ErrorEvent) =>
    showFailure(error instanceof SyntaxError ? "old" : "unknown", message);
  addEventListener("error", fail);
  document.body.append(Object.assign(document.createElement("script"), { id: "unpacked", text: code }));
  removeEventListener("error", fail);
}

function start(): void {
  document.documentElement.setAttribute(STATE, "fit");
  if (!("WebAssembly" in globalThis)) {
    showFailure("switched-off");
    return;
  }
  addEventListener("DOMContentLoaded", () => {
    runPage().catch(() => showFailure("damaged"));
  });
  try {
    globalThis.earlyWorker = spawn();
  } catch {
    showFailure("blocked");
  }
}

// Chromium 86, Firefox 113 and Safari 16.4 are the first to have both.
if ("DecompressionStream" in globalThis && "replaceChildren" in Element.prototype) start();
