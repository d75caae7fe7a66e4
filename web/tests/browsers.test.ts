// Other browsers than today's Chromium, and what the page says where it cannot start.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { test, type TestContext } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions } from "playwright-core";
import { launch } from "puppeteer-core";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { installed, PAGE, project } from "../tools/paths.ts";
import { profile, Tab } from "../tools/tab.ts";
import { browser, link, piles, scratchFile, scratchPath, user } from "./support.ts";

const TUBES = [1, 3, 2, 1, 3, 2].map((tube) => `.board:not([aria-busy="true"]) [aria-label="tube ${tube}"]`);
const PAGE_TEXT = readFileSync(PAGE, "utf8");

test("Firefox opens the page from a file, plays some moves, and keeps the pass", async (t) => {
  const firefox = await launch({ browser: "firefox", executablePath: installed("firefox-esr", "firefox") });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(pathToFileURL(PAGE).href);
  for (const tube of TUBES) await page.locator(tube).click();
  await page.waitForSelector(".success .star");
  await page.reload();
  await page.waitForSelector(".badge .star");
});

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's own small browser, on a screen that nobody sees. */
async function webkit(t: TestContext): Promise<WebDriver> {
  const screen = spawn(installed("Xvfb"), ["-displayfd", "1", "-screen", "0", "1366x768x24"]);
  const [display] = (await once(screen.stdout, "data")) as [Buffer];
  const env = { ...process.env, DISPLAY: `:${display.toString().trim()}`, LANG: "C.UTF-8" };
  const port = await freePort();
  const server = spawn(installed("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  const isReady = () => fetch(`${address}/status`).then(Boolean, () => false);
  for (let tries = 0; tries < 300 && !(await isReady()); tries += 1) await setTimeout(100);
  const driver = new Builder().usingServer(address).forBrowser("MiniBrowser").build();
  t.after(() => driver.quit().finally(() => [server.kill(), screen.kill()]));
  return driver;
}

test("WebKit opens the page from a file, keeps a pass, plans as the command does, and shows the manual", async (t) => {
  const driver = await webkit(t);
  const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), 60_000);
  await driver.manage().window().setRect({ width: 1366, height: 768 });
  await driver.get(pathToFileURL(PAGE).href);
  for (const tube of TUBES) await (await find(tube)).click();
  await find(".success .star");
  await driver.navigate().refresh();
  await find(".badge .star");
  const script = "balls 5 by 6 seed 1; solve";
  await driver.executeScript("location.hash = arguments[0]", link(script));
  await (await find(".wide-side .primary")).click();
  assert.equal(await (await find(".wide-side .output > pre")).getText(), piles("-e", script).stdout.trim());
  await driver.executeScript("location.hash = '#help'");
  await find("article .token-command");
});

/** Takes away what Chromium 86 lacks, as far as the page or a library might call it. */
const AS_IN_86 = `
  for (const kind of [Array, String, Object.getPrototypeOf(Uint8Array)])
    for (const name of ["at", "findLast", "findLastIndex", "toSorted", "toReversed", "toSpliced", "with"]) delete kind.prototype[name];
  for (const [owner, ...names] of [
    [globalThis, "structuredClone", "reportError"], [Object, "hasOwn", "groupBy"], [Map, "groupBy"], [Array, "fromAsync"],
    [Promise, "withResolvers"], [Uint8Array, "fromBase64"], [AbortSignal, "any", "timeout"], [crypto.__proto__, "randomUUID"],
    [AbortSignal.prototype, "throwIfAborted", "reason"], [globalThis.CanvasRenderingContext2D?.prototype ?? {}, "roundRect", "reset"],
  ]) for (const name of names) delete owner[name];
  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (options?.signal) throw new Error("Chromium 86 ignores a listener's signal");
    listen.call(this ?? globalThis, type, listener, options);
  };`;

/** A copy of the page that runs some code first, and some in each worker. */
function pageWith(inPage: string, inWorker = ""): string {
  const text = PAGE_TEXT.replace(
    '<script id="worker" type="text/plain">',
    (tag) => `<script>{${inPage}}</script>${tag}{${inWorker}}`,
  );
  return scratchFile("changed.html", text);
}

test("the page and a replay do without the calls that Chromium 86 lacks", async (t) => {
  const { open } = await user(t);
  const tab = await open("", pageWith(AS_IN_86, AS_IN_86));
  for (const tube of TUBES) await tab.find(tube).click();
  await tab.sees(".success", "Goal reached");
  await tab.control("link", "Playground").click();
  await tab.press("Paint a level", /^red/, "Take one out", "Close");
  await tab.run("discs 3; solve");
  await tab.press("中文");
  await tab.sees(".log", "7 步");
  piles("-e", 'stacks rails; move 1 to 2; save "a.html"; balls 3 by 3; solve using halving; save "b.html"');
  for (const name of ["a.html", "b.html"]) {
    const replay = await open(
      "",
      scratchFile(name, `<script>{${AS_IN_86}}</script>${readFileSync(scratchPath(name), "utf8")}`),
    );
    for (const key of ["End", "PageUp"]) await replay.page.keyboard.press(key);
  }
});

test("no media query has a form that Chromium 86 cannot read", () => {
  assert.match(PAGE_TEXT, /@media ?\(max-width/);
  assert.doesNotMatch(PAGE_TEXT, /@media (not \(|[^{]*[<>])/);
});

test("the core uses nothing newer than Chromium 86, and has no maximum for a 32-bit browser to reserve", async () => {
  assert.doesNotMatch(readFileSync(project("target/web/bindings/piles.js"), "utf8"), /externref_table/);
  const module = await WebAssembly.compile(readFileSync(project("target/web/bindings/piles_bg.wasm")));
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => () => 0 }) });
  const { memory } = (await WebAssembly.instantiate(module, imports)).exports as { memory: WebAssembly.Memory };
  const pagesInTwoGigabytes = 2 ** 15;
  assert.doesNotThrow(() => memory.grow(pagesInTwoGigabytes));
});

const FAILURES: [string, () => string, RegExp, BrowserContextOptions?][] = [
  ["without JavaScript", () => PAGE, /JavaScript, which is switched off/, { javaScriptEnabled: false }],
  ["without a newer call", () => pageWith("delete globalThis.DecompressionStream"), /too old/],
  [
    "that cannot read the first script",
    () => scratchFile("old.html", PAGE_TEXT.replaceAll("<script>", "<script>@")),
    /too old/,
  ],
  [
    "that cannot compile the core",
    () => pageWith("", "WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError())"),
    /too old/,
  ],
  ["without WebAssembly", () => pageWith("delete globalThis.WebAssembly"), /WebAssembly, which is switched off/],
  [
    "on a site that forbids WebAssembly",
    () => scratchFile("strict.html", PAGE_TEXT.replace(`'unsafe-inline' 'unsafe-eval'`, "'unsafe-inline'")),
    /WebAssembly, which is switched off/,
  ],
  [
    "on a site that forbids workers",
    () => scratchFile("site.html", PAGE_TEXT.replace("worker-src blob:", "worker-src 'none'")),
    /its workers/,
  ],
  ["given half of the file", () => scratchFile("half.html", PAGE_TEXT.slice(0, 2_000_000)), /incomplete or damaged/],
  [
    "given a damaged core",
    () => scratchFile("bad.html", `${PAGE_TEXT.slice(0, 2_000_000)}AAAA${PAGE_TEXT.slice(2_000_004)}`),
    /incomplete or damaged/,
  ],
  [
    "short of memory",
    () => pageWith("", "WebAssembly.Instance = function () { throw new RangeError() }"),
    /too little memory/,
  ],
  [
    "with a fault of its own",
    () => pageWith("", "WebAssembly.Instance = function () { throw new Error('<odd>') }"),
    /says: Error: <odd>/,
  ],
];

for (const [name, file, words, options] of FAILURES) {
  test(`a browser ${name} is told so, and nothing else`, async (t) => {
    const context = await profile(browser, options);
    t.after(() => context.close());
    const tab = await Tab.open(context, "", file());
    const shown = tab.find('#failures [lang="en"]');
    await shown.waitFor();
    assert.match(await shown.innerText(), words);
    assert.equal(await tab.find('#failures [lang="zh-CN"]').count(), 1);
    assert.equal(await tab.find(".log .bad, .announcement p").count(), 0);
  });
}

test("a handout also says when a browser is too old", async (t) => {
  const { context, open } = await user(t);
  const teacher = await open("#teacher");
  assert.equal(await teacher.find("#failures p").count(), 0);
  await teacher.find(".verdict .good").waitFor();
  const { bytes } = await teacher.download(() => teacher.press("Hand out"));
  assert.ok(bytes.length < 4_000_000);
  await context.addInitScript("delete globalThis.DecompressionStream");
  await (await Tab.open(context, "", scratchFile("handout.html", bytes))).sees("#failures", "too old");
});
