// What the tests share: one browser, a scratch folder, and the command to compare with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, type TestContext } from "node:test";
import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import { PAGE, project } from "../tools/paths.ts";
import { launch, PHONE, profile, Tab } from "../tools/tab.ts";

export const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "piles-page-"));

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The moves that pass the course's first exercise. */
export const POURS = "move 1 to 3; move 2 to 1; move 3 to 2";
export const TOWER = "for b in 1 to n - 1 { move b onto b - 1 }";

export const PHONES = [
  { ...PHONE, viewport: { width: 390, height: 720 } },
  { ...PHONE, viewport: { width: 360, height: 600 } },
];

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
    await tab.find("main > *").first().waitFor();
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

/** Checks that each selector finds something, and that no window or pane cuts any of it off. */
export async function assertInView(tab: Tab, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    await tab.find(selector).first().waitFor();
    const shares = await tab.find(selector).evaluateAll(
      (parts) =>
        new Promise<number[]>((resolve) => {
          const observer = new IntersectionObserver((entries) =>
            resolve(entries.map((entry) => entry.intersectionRatio)),
          );
          for (const part of parts) observer.observe(part);
        }),
    );
    assert.ok(Math.min(...shares) > 0.95, `${selector}: ${shares.join(" ")}`);
  }
}

/** Fills the painter's first three tubes with a level of three colours. */
export async function paintLevel(tab: Tab): Promise<void> {
  for (let unit = 0; unit < 12; unit += 1) await tab.press([/^red/, /^blue/, /^green/][unit % 3]);
}

interface Drawn {
  words: string[];
  /** The width and height of each piece, and its colour. */
  shapes: [number, number][];
  fills: string[];
}

/** Has a profile's tabs note what they draw, for `drawn`. */
export async function watchCanvas(context: BrowserContext): Promise<void> {
  await context.addInitScript(`{
    let corners = [];
    const span = (axis) => Math.max(...corners.map((at) => at[axis])) - Math.min(...corners.map((at) => at[axis]));
    const watchers = {
      scale() { window.drawn = { words: [], shapes: [], fills: [] } },
      fillText(words) { drawn.words.push(words) },
      beginPath() { corners = [] },
      arcTo(x, y) { corners.push([x, y]) },
      fill() { drawn.shapes.push([span(0), span(1)]); drawn.fills.push(this.fillStyle) },
    };
    for (const [name, watch] of Object.entries(watchers)) {
      const own = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...parts) { watch.apply(this, parts); own.apply(this, parts) };
    }
  }`);
}

/** The last picture on a canvas. A board that has changed its size is drawn again in the next frame. */
export async function drawn(tab: Tab): Promise<Drawn> {
  return tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(drawn))))");
}
