// Starts the page. Until then it says that the browser is too old, which stays if that is so.
import { App } from "./shell/app.ts";

const root = document.getElementById("app");
// The early worker starts only once this thread has paused.
if (root && "WebAssembly" in globalThis && "DecompressionStream" in globalThis) setTimeout(() => new App(root));
