// The page's size, start-up and speed beside the command's. It needs `web/build` and a release build.
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { PAGE, project } from "./paths.ts";
import { launch, profile, Tab } from "./tab.ts";

const TRIALS = 9;
const SCRIPTS = {
  "Plan 50 × 400": "balls 50 by 400 seed 1; plan",
  "Prove 8 × 4 shortest": "balls 8 by 4 seed 1; plan using shortest",
  "`benches/loop.piles`": readFileSync(project("benches/loop.piles"), "utf8"),
};

async function trials<Result>(measure: () => Promise<Result>): Promise<Result[]> {
  const results = [];
  for (let trial = 0; trial < TRIALS; trial += 1) results.push(await measure());
  return results;
}

function median(seconds: number[]): number {
  return seconds.toSorted((one, other) => one - other)[seconds.length >> 1];
}

/** From the start of loading until the first exercise's tubes can be clicked, with nothing cached. */
async function startUp(browser: Browser): Promise<number> {
  const context = await profile(browser);
  const page = await context.newPage();
  // The browser is still busy with its new window.
  await page.waitForTimeout(1000);
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(".targets > button")) return;
      performance.mark("usable");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(pathToFileURL(PAGE).href);
  await page.locator(".targets > button").first().waitFor();
  const milliseconds = await page.evaluate(() => performance.getEntriesByName("usable")[0].startTime);
  await context.close();
  return milliseconds / 1000;
}

/** From Run until the run is complete, as the first thing that a new tab does. */
async function inPage(browser: Browser, script: string): Promise<number> {
  const context = await profile(browser);
  const tab = await Tab.open(context, `#playground?${new URLSearchParams({ script }).toString()}`);
  await tab.find(".token-command").first().waitFor();
  await tab.page.waitForTimeout(1000);
  const milliseconds = await tab.control("button", "Run").evaluate(async (run: HTMLElement) => {
    const started = performance.now();
    run.click();
    while (document.querySelector('.board[aria-busy="true"]')) await new Promise((resolve) => setTimeout(resolve, 5));
    return performance.now() - started;
  });
  if ((await tab.output()) !== natively(script)) throw new Error(`the page and the command differ on: ${script}`);
  await context.close();
  return milliseconds / 1000;
}

function natively(script: string): string {
  return execFileSync(project("target/release/piles"), ["--lang", "en", "-e", script], { encoding: "utf8" });
}

function timed(work: () => unknown): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

const browser = await launch();
console.log(`Chromium ${browser.version()}; medians of ${TRIALS}\n`);
console.log(`Size: ${(statSync(PAGE).size / 1e6).toFixed(2)} MB`);
console.log(`Start-up: ${median(await trials(() => startUp(browser))).toFixed(2)} s\n`);
console.log("| Script | In the page | Of the command's time |\n|---|---:|---:|");
for (const [name, script] of Object.entries(SCRIPTS)) {
  // By turns, so that both meet the same load on the machine.
  const pairs = await trials(async () => [timed(() => natively(script)), await inPage(browser, script)]);
  const [command, page] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
  console.log(`| ${name} | ${page.toFixed(2)} s | ${(page / command).toFixed(1)} |`);
}
await browser.close();
