// Puzzles that are written in piles, played in the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, type Tab } from "../tools/tab.ts";
import { handout, link, piles, user, visit } from "./support.ts";

const PANCAKES = "stacks pancakes { 1: 1 2 3 }";

const JUGS = `puzzle jugs {
  about "Get <b>two</b> litres."
  look water
  names "small", "large"
  holds [1, 3]
  start { 1:; 2: }
  action fill(a) { expect room(a) > 0, "it is full already"; put(a, ["blue"] * room(a)) }
  action move(a, b) { put(b, take(a, min(height(a), room(b)))) }
  goal height(2) == 2
}`;

async function isPreviewing(tab: Tab): Promise<boolean> {
  return (await tab.find("canvas").getAttribute("data-preview")) !== null;
}

async function bluePixels(tab: Tab): Promise<number> {
  return tab.find("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    return pixels.filter((red, index) => index % 4 === 0 && pixels[index + 2] > red + 100).length;
  });
}

test("a new puzzle is played with buttons and clicks, and a refusal gives its author's words", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run(JUGS);
  await tab.sees(".terms", "Get <b>two</b> litres.");
  await tab.control("button", "fill(2)").hover();
  assert.ok((await bluePixels(tab)) > 100, "a piece that is yet to appear has its own colour");
  await tab.press("fill(2)");
  await tab.settles();
  assert.equal(await tab.rows(), "1:; 2: blue blue blue");
  assert.deepEqual(await tab.find(".actions button").allTextContents(), ["fill(1)"]);
  await tab.enter("do fill(2)");
  await tab.sees(".notice.error", "it is full already");
  await tab.press("stack 2 (large)", "stack 1 (small)");
  await tab.settles();
  assert.equal(await tab.rows(), "1: blue; 2: blue blue");
  await tab.press("Undo");
  await tab.settles();
  assert.equal(await tab.rows(), "1:; 2: blue blue blue");
});

test("pointing at an action shows it, with a mouse or the keyboard, and plays nothing", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run(PANCAKES);
  await tab.control("button", "flip(2)").hover();
  assert.ok(await isPreviewing(tab));
  await tab.page.mouse.move(0, 0);
  assert.ok(!(await isPreviewing(tab)));
  await tab.control("button", "flip(2)").press("ArrowRight");
  assert.ok(await isPreviewing(tab));
  assert.equal(await tab.rows(), "1: 1 2 3");
  await tab.page.keyboard.press("Enter");
  await tab.settles();
  assert.equal(await tab.rows(), "1: 3 2 1");
  await tab.page.keyboard.press("Enter");
  await tab.settles();
  assert.equal(await tab.rows(), "1: 1 2 3");
});

test("a move by the keyboard that changes the buttons shows its result, and no preview", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("stacks crane { 1: a; 2: }");
  await tab.control("button", "lift(1, 2, 1)").press("Enter");
  await tab.control("button", "lift(2, 1, 1)").waitFor();
  await tab.settles();
  assert.ok(!(await isPreviewing(tab)));
});

test("an action with a fault says so in place of the buttons", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("puzzle p { action go() { put(1, row(1)[5] / 0) } }; stacks p { 1: 1 2 3 4 5 6 }");
  await tab.sees(".actions", "has a fault");
  await tab.enter("print legal()");
  await tab.sees(".notice.error", "zero");
});

test("on a phone, a first tap shows an action and a second plays it", async (t) => {
  const sheet = `exercise "Flip" { task "Sort them."; setup { ${PANCAKES} }; par 1 }`;
  const tab = await (await user(t, PHONE)).open("", handout("flip.html", "flip.piles", sheet));
  await tab.control("button", "flip(3)").tap();
  assert.ok(await isPreviewing(tab));
  assert.equal(await tab.rows(), "1: 1 2 3");
  await tab.control("button", "flip(3)").tap();
  await tab.settles();
  assert.equal(await tab.rows(), "1: 3 2 1");
});

test("an exercise has buttons only for the actions that it allows", async (t) => {
  const sheet = 'exercise "Turn" { setup { stacks push_swap { 1: 1 3 2 } }; allow sa, ra; par 2 }';
  const tab = await (await user(t)).open("", handout("turn.html", "turn.piles", sheet));
  await tab.control("button", "ra").waitFor();
  assert.deepEqual(await tab.find(".actions button").allTextContents(), ["sa", "ra"]);
});

test("a search that runs out gives the same plan and bound as the command", async (t) => {
  const script = `balls 5 by 5 seed 1; stacks from rows(); let end = rows()
    goal from [reversed(end[1]), reversed(end[2]), end[0], end[4], end[3]]; solve effort 0; show moves`;
  const tab = await visit(t, link(""));
  await tab.run(script);
  const { stdout } = piles("-e", script);
  assert.match(stdout, /at least/);
  assert.equal((await tab.output()).trim(), stdout.trim());
});

test("Stop ends a search, and the page goes on", async (t) => {
  const tab = await visit(t, link(""));
  await tab.write("stacks push_swap from [shuffled([n for n in 1 to 40]), []]; solve using shortest");
  await tab.press("Run");
  await tab.find(".board progress").waitFor();
  await tab.press("Stop");
  await tab.settles();
  await tab.run(`${PANCAKES}; solve`);
  await tab.sees(".log .output", "solved in 1 move, proven shortest");
});

test("the library's puzzles are among the examples", async (t) => {
  const tab = await visit(t, link(""));
  await tab.pick("Examples", "Puzzle: pancakes");
  await tab.press("Run");
  await tab.control("button", "flip(5)").waitFor();
});
