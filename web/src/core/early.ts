// Runs before the rest of the page is read, so that a core gets ready meanwhile.
import { spawn } from "./spawn.ts";

globalThis.earlyWorker = spawn();
