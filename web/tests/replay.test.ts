// The replay that `save` writes, which shares its drawing with the page.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import type { BrowserContextOptions } from "playwright-core";
import { PHONE, profile, Tab } from "../tools/tab.ts";
import { assertInView, browser, drawn, PHONES, piles, scratchPath, watchCanvas } from "./support.ts";

async function replay(t: TestContext, script: string, options: BrowserContextOptions = {}): Promise<Tab> {
  assert.equal(piles("-e", `${script}; save "replay.html"`).status, 0);
  const context = await profile(browser, options);
  t.after(() => context.close());
  await watchCanvas(context);
  return Tab.open(context, "", scratchPath("replay.html"));
}

/** What is written on the canvas when a button is pressed. */
async function writtenAfter(tab: Tab, button: string): Promise<string[]> {
  await tab.find(`#${button}`).click();
  return (await drawn(tab)).words;
}

test("the lit chapter is that of the last move, and the end says so", async (t) => {
  const tab = await replay(t, "balls 4 by 5 seed 1; solve using halving");
  const lit = () =>
    tab.find("#chapters > li").evaluateAll((items) => items.findIndex((item) => item.hasAttribute("aria-current")));
  assert.equal(await lit(), -1);
  const [length] = /\d+/.exec((await tab.find("#chapters small").first().textContent()) ?? "") ?? [""];
  await tab.page.getByRole("slider").fill(length);
  assert.equal(await lit(), 0);
  await tab.press("Step");
  assert.equal(await lit(), 1);
  await tab.press("End");
  await tab.sees("#achievement", "Sorted");
});

test("a puzzle's actions are replayed, with pieces that come and go", async (t) => {
  const puzzle = 'puzzle p { names "left"; action add() { put(1, take(1) + 10) }; goal top(1) == 27 }';
  const tab = await replay(t, `${puzzle}; stacks p { 1: 7 }; solve`);
  const atEnd = await writtenAfter(tab, "end");
  assert.ok(atEnd.includes("27") && atEnd.includes("left") && !atEnd.includes("7"), atEnd.join(" "));
  await tab.sees("main", "do add");
  const atStart = await writtenAfter(tab, "start");
  assert.ok(atStart.includes("7") && !atStart.includes("27"), atStart.join(" "));
});

test("a focused control keeps its own keys", async (t) => {
  const tab = await replay(t, "discs 3; solve");
  await tab.control("button", "Step").press("Space");
  await tab.page.getByLabel("Speed").press("End");
  assert.equal(await tab.page.getByLabel("Speed").inputValue(), "50000");
  assert.deepEqual(await tab.find("#count, #play").allTextContents(), ["Move 1 of 7", "Play"]);
});

test("a phone has controls to touch, and numbers on its blocks and its goal", async (t) => {
  const tab = await replay(t, "blocks 40; goal { 7: 7 33; 21: }; move 33 onto 7", PHONE);
  for (const control of await tab.find(".controls button, select, input").all()) {
    assert.ok(((await control.boundingBox())?.height ?? 0) >= 44);
  }
  const written = await writtenAfter(tab, "end");
  for (let block = 0; block < 40; block += 1) assert.ok(written.includes(String(block)), `block ${block}`);
  assert.deepEqual(written.slice(written.indexOf("goal") - 4), ["7", "33", "7", "21", "goal"]);
});

test("Page Down goes to the next chapter after the slider is dragged", async (t) => {
  const tab = await replay(t, "balls 4 by 5 seed 1; solve using halving");
  await tab.page.getByRole("slider").fill("20");
  await tab.page.getByRole("slider").press("PageDown");
  await tab.find("#chapters > :nth-child(2)[aria-current]").waitFor();
});

for (const phone of PHONES) {
  test(`the board, its buttons and the chapters fit a phone ${phone.viewport.height} high`, async (t) => {
    const tab = await replay(t, "balls 4 by 5 seed 1; solve using halving", phone);
    await assertInView(tab, "canvas", ".controls > button", "#chapters > :first-child button");
    await tab.press("End");
    await assertInView(tab, "canvas", "#chapters > [aria-current] button");
  });
}

test("one stray ball shows among hundreds", async (t) => {
  const tab = await replay(t, 'balls from [["blue"] * 450 + ["red"] + ["blue"] * 449, ["red"] * 899 + ["blue"], []]');
  const redRows = await tab.find("canvas").evaluate((canvas: HTMLCanvasElement) => {
    // The second peg is in the middle.
    const width = Math.floor(canvas.width / 2) - 50;
    const { data } = canvas.getContext("2d")?.getImageData(0, 0, width, canvas.height) ?? { data: [] };
    const rows = new Set<number>();
    for (let at = 0; at < data.length; at += 4)
      if (data[at] > 200 && data[at + 2] < 30) rows.add(Math.floor(at / 4 / width));
    return rows.size;
  });
  assert.ok(redRows >= 3 && redRows < 10, `${redRows} rows of pixels`);
});

test("a pile that visits 5,000 positions is not kept in each", async (t) => {
  const tab = await replay(t, "blocks 5000; for i in 1 to 4999 { pile i - 1 onto i }");
  await tab.press("End");
  await tab.sees("#count", "Move 4,999 of 4,999");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  assert.ok(usedSize < 20e6, `${usedSize} bytes`);
});
