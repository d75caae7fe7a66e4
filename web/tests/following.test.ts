// Painting a level, and following its plan by hand.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import type { Tab } from "../tools/tab.ts";
import { link, paintLevel, visit } from "./support.ts";

/** The playground, before the first move of a painted level. */
async function planned(t: TestContext): Promise<Tab> {
  const tab = await visit(t, link(""));
  await tab.press("Paint a level");
  await paintLevel(tab);
  await tab.press("Get the steps");
  await tab.sees(".caption", "Move 1 is next");
  return tab;
}

async function tapMarked(tab: Tab): Promise<void> {
  for (const part of ["source", "target"]) await tab.find(`[data-part="${part}"]`).click();
  await tab.settles();
}

async function place(tab: Tab): Promise<string[]> {
  await tab.settles();
  return [await tab.rows(), await tab.find(".timeline .count").innerText()];
}

test("tapping the marked tubes follows the plan to its end", async (t) => {
  const tab = await planned(t);
  const length = Number((await place(tab))[1].split("/")[1]);
  for (let move = 1; move <= length; move += 1) {
    await tab.sees(".caption", `Move ${move} is next`);
    await tapMarked(tab);
  }
  await tab.sees(".caption", "Sorted");
});

test("after another move there is a new plan, whose place outlasts Run, a reload and a change of language", async (t) => {
  const tab = await planned(t);
  await tapMarked(tab);
  await tab.enter("move 2 to 7");
  await tab.press("Plan again");
  await tab.sees(".caption", "Move 1 is next");
  await tab.press("Undo");
  await tab.sees(".caption", "off the plan");
  await tab.press("Step", "Step");
  await tab.sees(".caption", "Move 2 is next");
  const before = await place(tab);
  for (const action of [() => tab.press("Run"), () => tab.page.reload(), () => tab.press("Run", "中文")]) {
    await action();
    await tab.sees(".caption", /Move 2 is next|第 2 步/);
    assert.deepEqual(await place(tab), before);
    assert.equal(await tab.find(".notice").count(), 0);
    assert.equal((await tab.output()).match(/^1\. /gm)?.length, 1);
  }
});

test("Undo after a wrong move goes on with the same plan, also after a look at another file and a reload", async (t) => {
  const tab = await planned(t);
  await tapMarked(tab);
  const before = await place(tab);
  await tab.enter("move 2 to 7");
  await tab.press("Undo");
  assert.deepEqual(await place(tab), before);
  await tab.pick("Examples", "The Tower of Hanoi");
  await tab.settles();
  await tab.find(".file-menu select").selectOption("level.piles");
  await tab.page.reload();
  await tab.press("Run");
  await tab.sees(".caption", "Move 2 is next");
  assert.deepEqual(await place(tab), before);
});

test("a dead end says to undo, and no button's error quotes code", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("balls pouring holds 3 { 1: red blue green; 2: red green blue; 3: blue green red; 4: }; plan");
  await tab.press("tube 3", "tube 4", "Plan again");
  await tab.sees(".caption", "press Undo");
  await tab.press("Undo");
  await tab.sees(".caption", "Move 1 is next");
  await tab.press("Undo");
  await tab.settles();
  assert.equal(await tab.find(".notice").count(), 2);
  assert.equal(await tab.find(".quotation").count(), 0);
});

test("Run that is pressed twice, or stopped, keeps the place", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("let n = 0; repeat 20000000 { n += 1 }; discs 3; plan");
  await tab.press("Step", "Step");
  for (const interruption of ["Run", "Stop"]) {
    await tab.sees(".timeline .count", "2 / 7");
    await tab.press("Run");
    await tab.find(".inspector").waitFor();
    await tab.press(interruption);
    await tab.settles();
  }
  await tab.page.reload();
  await tab.sees(".timeline .count", "2 / 7");
});

test("after a Run that was stopped, the next steps of the level are stored again", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("let n = 0; repeat 20000000 { n += 1 }; discs 3; plan");
  await tab.press("Step", "Run");
  await tab.find(".inspector").waitFor();
  await tab.press("Stop");
  await tab.settles();
  await tab.press("Play");
  await tab.settles();
  await tab.enter("step 3");
  await tab.sees(".timeline .count", "3 / 7");
  await tab.page.reload();
  await tab.sees(".timeline .count", "3 / 7");
});

test("an edited script starts its plan afresh, and waits for Run after a reload", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("discs 2; plan");
  await tapMarked(tab);
  await tab.run("discs 3; plan");
  await tab.sees(".caption", "Move 1 is next");
  await tab.write("discs 4; plan");
  await tab.page.reload();
  await tab.find(".token-command").first().waitFor();
  await tab.find(".placeholder").waitFor();
});

test("Run does not bring back a board that was typed, and a reload does not start an endless script", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("discs 2; plan");
  await tab.enter("discs 3; plan; step");
  await tab.run("discs 2; plan");
  assert.deepEqual(await place(tab), ["1: 2 1; 2:; 3:", "0 / 3"]);
  await tab.write("discs 1; while true { }");
  await tab.press("Run");
  await tab.find(".activity").waitFor();
  await tab.press("Stop");
  await tab.settles();
  await tab.press("peg 1", "peg 2");
  await tab.sees(".caption", "move 1 to 2");
  await tab.page.reload();
  await tab.find(".token-command").first().waitFor();
  await tab.find(".placeholder").waitFor();
});

test("a new plan is slow, whatever was played before", async (t) => {
  const tab = await visit(t, link(""), { reducedMotion: "no-preference" });
  await tab.run("discs 10; solve");
  assert.equal(await tab.page.getByLabel("Speed").inputValue(), "150");
  await tab.run("discs 10; plan");
  assert.equal(await tab.page.getByLabel("Speed").inputValue(), "0.5");
});

test("the painter undoes every kind of change, and keeps its tube", async (t) => {
  const tab = await visit(t, link(""));
  tab.page.on("dialog", (dialog) => void dialog.accept());
  const level = () => tab.find("dialog .content").innerText();
  const undo = tab.find("dialog").getByRole("button", { name: "Undo" });
  await tab.press("Paint a level");
  const levels = [];
  for (const change of [/^red/, /^blue/, "Tubes: more", "This tube: less", "Take one out", "Empty all"]) {
    levels.push(await level());
    await tab.press(change);
  }
  for (const earlier of levels.reverse()) {
    await undo.click();
    assert.equal(await level(), earlier);
  }
  await tab.find(".tubes input").nth(4).click();
  await tab.page.reload();
  await tab.press("Paint a level");
  assert.ok(await tab.find(".tubes input").nth(4).isChecked());
});

test("the painter words each refusal by its own screen, and opens again as it was", async (t) => {
  const tab = await visit(t, link(""));
  const refusal = async (words: string) => {
    await tab.press("Get the steps");
    await tab.sees("dialog .bad", words);
  };
  await tab.press("Paint a level");
  await refusal("The tubes are empty");
  await tab.press("Height: less", "Height: less", /^red/, /^red/);
  await refusal("sorted already");
  assert.ok(await tab.find(".tubes input").nth(1).isChecked());
  await tab.press("Take one out", /^blue/, /^red/, /^blue/, ...Array<string>(5).fill("Tubes: less"));
  await refusal("+ beside Tubes");
  await tab.press("Take one out", "Get the steps");
  await tab.sees("dialog .bad", "part full");
  await refusal("No steps can sort these tubes");
  assert.deepEqual(await tab.find(".file-menu select").locator("option").allTextContents(), ["script.piles"]);
});
