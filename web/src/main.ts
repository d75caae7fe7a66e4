// The page's own script, which `start.ts` unpacks and runs.
// Chromium 86 lacks these.
import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import { App } from "./shell/app.ts";

const root = document.getElementById("app");
if (root) new App(root);
