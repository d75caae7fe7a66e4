// What is in view on a school's low screens, and on phones.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import type { Tab } from "../tools/tab.ts";
import {
  assertInView,
  drawn,
  link,
  paintLevel,
  PHONES,
  scratchFile,
  scratchPath,
  TOWER,
  user,
  visit,
  watchCanvas,
} from "./support.ts";

const LOW = { viewport: { width: 1366, height: 625 } };
const CARRY = `def carry(count, source, target, helper) {
  if count == 0 { return }
  carry(count - 1, source, helper, target)
  move source to target
  carry(count - 1, helper, target, source)
}`;

async function size(part: Locator): Promise<{ width: number; height: number }> {
  return (await part.boundingBox()) ?? assert.fail("it is not shown");
}

/** Steps from the start until so many calls are in progress. */
async function stepIntoCalls(tab: Tab, calls: number): Promise<void> {
  await tab.press("Start");
  while ((await tab.find(".calls > li").count()) < calls) {
    await tab.press("Step");
    await tab.settles();
  }
}

test("a low window shows the task, both hints, a large board and five calls of Hanoi", async (t) => {
  const tab = await visit(t, "", LOW);
  await tab.enter("next Any tower");
  await tab.press("Hint", "Hint");
  await tab.sees(".hints", "Hint 2 of 2");
  await assertInView(tab, ".task .lead", ".hints > p");
  assert.equal(await tab.page.getByText("Suppose that").count(), 1);
  assert.ok((await size(tab.find(".board"))).height > 350);
  await tab.run(CARRY);
  await stepIntoCalls(tab, 5);
  await assertInView(tab, ".calls > li", ".variables", ".timeline > button", ".next-line");
  assert.ok((await size(tab.find(".board"))).height > 220);
});

test("the planner's hint is shown once", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("discs 2");
  await tab.press("Hint");
  await tab.sees(".caption", "move 1 to 2");
  assert.equal(await tab.page.getByText("move 1 to 2").count(), 1);
});

test("a pane is resized by a drag or a key, for good, until it is put back", async (t) => {
  const tab = await visit(t, "", LOW);
  const handle = tab.page.getByRole("separator", { name: "Size of the task" });
  const width = async () => Math.round((await size(tab.find(".brief"))).width);
  const usual = await width();
  await handle.hover();
  await tab.page.mouse.down();
  await tab.page.mouse.move(510, 300);
  await tab.page.mouse.up();
  assert.equal(await width(), 500);
  await handle.press("ArrowLeft");
  const chosen = await width();
  assert.ok(usual < chosen && chosen < 500);
  await tab.page.reload();
  await tab.find(".task").waitFor();
  assert.ok(Math.abs((await width()) - chosen) <= 1);
  await handle.dblclick();
  assert.equal(await width(), usual);
});

test("large panes leave a narrow window its board, its slider and its buttons", async (t) => {
  const tab = await visit(t, "", { viewport: { width: 1024, height: 625 } });
  await tab.enter("next A tower of any height");
  await tab.run(TOWER);
  for (let press = 0; press < 15; press += 1) await tab.find(".inspecting > .handle").press("ArrowUp");
  const [card, commands] = [await tab.find(".playing").boundingBox(), await tab.find(".compact").boundingBox()];
  assert.ok(card && commands && commands.y + commands.height < card.y + card.height);
  assert.ok((await size(tab.find(".board"))).height > 140);
  assert.ok((await size(tab.find(".timeline input"))).width > 250);
});

test("the output takes the room that it needs, and the board's where there is none", async (t) => {
  const tab = await visit(t, link(""), LOW);
  const height = async () => (await size(tab.find(".console"))).height;
  await tab.run("discs 3");
  assert.ok((await height()) < 60);
  await tab.run("discs 3; for i in 1 to 9 { print i }");
  await assertInView(tab, ".output");
  await tab.run("print 1");
  assert.equal(await tab.find(".board").count(), 0);
  assert.ok((await height()) > 400);
  await tab.enter("discs 3");
  await assertInView(tab, ".board");
});

for (const [name, options] of Object.entries({ "a low window": LOW, "a phone": PHONES[1] })) {
  test(`the marks of 99 exercises keep names, headings and totals in view on ${name}`, async (t) => {
    const tab = await visit(t, "#teacher", options);
    await tab.find(".verdict .good").waitFor();
    await tab.pick("File", "New from the course");
    await tab.sees(".file-menu", "course.piles");
    for (let student = 1; student <= 30; student += 1) scratchFile(`class/S${student}.piles`, 'answer "Pour" { }');
    await tab.control("radio", "Grade").click();
    await tab.upload(scratchPath("class"), () => tab.find(".gradebook .primary").click());
    await tab.find(".gradebook .summary").waitFor();
    await tab.find(".marks").evaluate((marks) => {
      marks.scrollIntoView({ block: "nearest" });
      marks.scrollTo(3000, marks.scrollHeight);
    });
    await assertInView(tab, ...["thead", "tbody > :last-child"].map((row) => `.marks ${row} :is(.student, .total)`));
  });
}

for (const phone of PHONES) {
  const name = `${phone.viewport.width} × ${phone.viewport.height}`;

  test(`a link's script and Run, and then the board, the steps and the variables, fit ${name}`, async (t) => {
    const tab = await visit(t, link(`${CARRY}\ndiscs 4\ncarry(4, 1, 3, 2)`), phone);
    await assertInView(tab, ".program .primary", ".editor");
    await tab.press("Run");
    await tab.settles();
    await stepIntoCalls(tab, 3);
    await assertInView(tab, ".board", ".timeline > button", ".variables", ".calls > :first-child", ".current-line");
  });

  test(`a program that passes is watched on ${name}, with Next in view`, async (t) => {
    const tab = await visit(t, "", phone);
    await tab.enter("next A tower of any height");
    await tab.run(TOWER);
    await assertInView(tab, ".board", ".timeline > button", ".variables", ".success .primary");
  });

  test(`a level is painted and followed on ${name} without scrolling`, async (t) => {
    const tab = await visit(t, "#playground", phone);
    await tab.press("Paint a level", ...Array<string>(7).fill("Tubes: more"));
    await assertInView(tab, ".palette > button", ".glass", "dialog .primary");
    await paintLevel(tab);
    const sizes = await tab
      .find(".glass > i, .palette > button")
      .evaluateAll((parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize)));
    assert.ok(Math.min(...sizes) >= 12);
    await tab.press("Get the steps");
    await tab.sees(".caption", "Move 1 is next");
    await assertInView(tab, ".board", ".caption", ".timeline > button");
  });

  test(`25 blocks keep their numbers on ${name}, in a row or in a tower`, async (t) => {
    const { context, open } = await user(t, phone);
    await watchCanvas(context);
    const tab = await open(link(""));
    for (const height of [2, 12, 23, 25]) {
      await tab.run(`blocks 25; for b in 1 to ${height - 1} { move b onto b - 1 }`);
      const { words } = await drawn(tab);
      for (let block = 0; block < 25; block += 1) assert.ok(words.includes(String(block)), `${block} of ${height}`);
    }
  });

  test(`the smallest disc is flat on ${name}`, async (t) => {
    const { context, open } = await user(t, phone);
    await watchCanvas(context);
    const tab = await open(link(""));
    for (const discs of [1, 3, 8]) {
      await tab.run(`discs ${discs}`);
      const { shapes } = await drawn(tab);
      assert.equal(shapes.length, discs);
      for (const [width, height] of shapes) assert.ok(width > 1.5 * height, `${width} × ${height}`);
    }
  });
}
