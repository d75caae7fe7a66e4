// What the tests share: one browser, a scratch folder, and the command to compare with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, type TestContext } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { PAGE, project } from "../tools/paths.ts";
import { launch, profile, Tab } from "../tools/tab.ts";

export const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "piles-page-"));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The moves that pass the course's first exercise. */
export const POURS = "move 1 to 3; move 2 to 1; move 3 to 2";
export const TOWER = "for b in 1 to n - 1 { move b onto b - 1 }";

/** A new profile, whose tabs must have had no fault by the end of the test. */
export async function user(test: TestContext, options: BrowserContextOptions = {}) {
  const context = await profile(browser, options);
  const tabs: Tab[] = [];
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      tabs.flatMap((tab) => tab.faults),
      [],
    );
  });
  const open = async (fragment = "", file?: string) => {
    const tab = await Tab.open(context, fragment, file);
    tabs.push(tab);
    await tab.find("main > *").waitFor();
    await tab.settles();
    return tab;
  };
  return { context, open };
}

export async function visit(test: TestContext, fragment = "", options: BrowserContextOptions = {}): Promise<Tab> {
  return (await user(test, options)).open(fragment);
}

/** The playground, on a script that has not been run. */
export function link(script: string, name = "script.piles"): string {
  return `#playground?${new URLSearchParams({ script, name }).toString()}`;
}

/** A page that opens on a worksheet, as Hand out makes it. */
export function handout(file: string, name: string, text: string): string {
  const data = JSON.stringify({ name, text });
  return scratchFile(
    file,
    readFileSync(PAGE, "utf8").replace('json">null', () => `json">${data}`),
  );
}

export function scratchPath(name: string): string {
  return join(scratch, name);
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(scratchPath(name)), { recursive: true });
  writeFileSync(scratchPath(name), content);
  return scratchPath(name);
}

/** Runs the command that `cargo test` has built, in the scratch folder. */
export function piles(...words: string[]) {
  const options = {
    cwd: scratch,
    encoding: "utf8",
    env: { PILES_LANG: "en", LANG: "C.UTF-8" },
    maxBuffer: 2 ** 26,
  } as const;
  const { stdout, stderr, status, error } = spawnSync(project("target/debug/piles"), words, options);
  assert.ifError(error);
  return { stdout, stderr, status };
}
