// Double clicks, keys, a second tab, and coming back to what was left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { project } from "../tools/paths.ts";
import type { Tab } from "../tools/tab.ts";
import { drawn, handout, link, scratchFile, scratchPath, TOWER, user, visit, watchCanvas } from "./support.ts";

async function graded(tab: Tab): Promise<Tab> {
  scratchFile("class/Ann.piles", TOWER);
  scratchFile("class/Bo.piles", "move 1 onto 0");
  await tab.find(".verdict .good").waitFor();
  await tab.control("radio", "Grade").click();
  await tab.press("Add a roster…");
  await tab.find("dialog textarea").fill("ID\tname\n7\tBo\n8\tAnn\n9\tCy");
  await tab.press("Done");
  await tab.upload(scratchPath("class"), () => tab.find(".gradebook .primary").click());
  await tab.find(".gradebook .summary").waitFor();
  return tab;
}

test("another script opens without the old one's board, output and names, but a new name keeps them", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("discs 3; let x = 5; print x");
  tab.page.once("dialog", (dialog) => void dialog.accept("other"));
  await tab.pick("File", "Rename…");
  assert.deepEqual([await tab.rows(), await tab.output()], ["1: 3 2 1; 2:; 3:", "5\n"]);
  await tab.pick("File", "New");
  await tab.find(".placeholder").waitFor();
  assert.equal(await tab.output(), "");
  await tab.enter("x");
  await tab.find(".notice.error").waitFor();
});

test("the plan of a PDDL problem is explained", async (t) => {
  const tab = await visit(t, link(""));
  await tab.pick("Examples", "A PDDL problem");
  await tab.sees(".output", "unstack");
  await tab.enter("explain");
  assert.equal(await tab.find(".log .output").count(), 2);
  assert.equal(await tab.find(".notice").count(), 0);
});

test("Check an output keeps a small file over a reload, and a large one over a change of language", async (t) => {
  const tab = await visit(t, link(""));
  const files = [project("examples/noip_sample.in"), scratchFile("long.out", "1 3\n".repeat(30_000))];
  const lengths = () =>
    tab.find("dialog textarea").evaluateAll((areas: HTMLTextAreaElement[]) => areas.map(({ value }) => value.length));
  await tab.press("Check an output");
  for (const [index, file] of files.entries())
    await tab.upload(file, () => tab.page.getByRole("button", { name: "Open a file…" }).nth(index).click());
  await tab.page.waitForFunction(() => document.querySelectorAll("textarea")[1].value !== "");
  const [input, output] = await lengths();
  await tab.press("Check and watch");
  await tab.find(".log .bad").waitFor();
  await tab.press("中文");
  await tab.sees(".log .bad", /\p{Script=Han}/u);
  await tab.press("检查输出");
  assert.deepEqual(await lengths(), [input, output]);
  await tab.page.reload();
  await tab.press("检查输出");
  assert.deepEqual(await lengths(), [input, 0]);
});

test("a change of language keeps the marks and the roster", async (t) => {
  const tab = await graded(await visit(t, "#teacher"));
  const marks = () => tab.find(".marks tbody td:not(.notes)").allTextContents();
  const before = await marks();
  await tab.press("中文");
  await tab.find(".gradebook .summary").waitFor();
  await tab.sees(".marks thead", "总分");
  assert.deepEqual(await marks(), before);
  assert.equal(before.length, 12);
});

test("Escape closes a feedback page from within it, and from within its replay", async (t) => {
  const tab = await graded(await visit(t, "#teacher"));
  const feedback = tab.page.frameLocator("dialog iframe");
  for (const part of [feedback.locator("h1"), feedback.frameLocator("iframe").locator("h1")]) {
    await tab.press("Bo");
    await part.click();
    await tab.page.keyboard.press("Escape");
    await tab.find("dialog").waitFor({ state: "detached" });
  }
});

test("a double click adds one line and opens one dialog, but takes two steps", async (t) => {
  const tab = await visit(t, link("discs 3"));
  await tab.press("Run", "peg 1", "peg 3");
  await tab.control("button", "Add to program").dblclick();
  assert.equal(await tab.program(), "discs 3\nmove 1 to 3");
  await tab.control("button", "Paint a level").dblclick();
  await tab.control("button", /^red/).dblclick();
  await tab.sees(".palette > button", "red2");
  await tab.page.keyboard.press("Escape");
  await tab.find("dialog").waitFor({ state: "detached" });
  await tab.run("discs 3; plan");
  await tab.control("button", "Step").dblclick();
  await tab.sees(".timeline .count", "2 / 7");
});

test("Page Down goes on from where the slider was left", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run("discs 5; plan");
  await tab.find(".timeline input").fill("10");
  await tab.sees(".timeline .count", "10 / 31");
  await tab.find(".timeline input").press("PageDown");
  await tab.sees(".timeline .count", "14 / 31");
});

test("light blue is drawn light blue", async (t) => {
  const { context, open } = await user(t);
  await watchCanvas(context);
  const tab = await open(link(""));
  await tab.run('balls { 1: red; 2: "light blue"; 3: }');
  assert.deepEqual((await drawn(tab)).fills, ["#d70000", "#87afff"]);
});

test("Erase leaves nothing of the last pupil in a second tab", async (t) => {
  const { open } = await user(t);
  const [first, second, third] = [await open(), await open(), await open(link("print 4711"))];
  await second.enter("next Pour");
  await second.write("# the last pupil's");
  await third.press("Run", "Paint a level", /^red/);
  first.page.once("dialog", (dialog) => void dialog.accept());
  await first.download(() => first.pick("My work", "Erase, for the next person…"));
  await second.sees(".task h2", "First pours");
  await third.sees(".editor", "Change the numbers");
  for (const tab of [second, third]) assert.doesNotMatch(await tab.page.locator("body").innerText(), /last pupil|4711/);
  await third.press("Paint a level");
  assert.equal(await third.find(".tubes").getByText("red").count(), 0);
});

test("Erase on a handout leaves the teacher's marks in another tab", async (t) => {
  const { open } = await user(t);
  const teacher = await graded(await open("#teacher"));
  const old = await teacher.find(".marks").elementHandle();
  const pupil = await open("", handout("sheet.html", "sheet.piles", 'exercise "A" { setup { discs 1 } }'));
  pupil.page.once("dialog", (dialog) => void dialog.accept());
  await pupil.download(() => pupil.pick("My work", "Erase, for the next person…"));
  await old.waitForElementState("hidden");
  await teacher.sees(".marks", "Cy");
});

test("every page of the manual is in Chinese, with the licences of both kinds of library", async (t) => {
  const tab = await visit(t, "#help", { locale: "zh-CN" });
  for (const page of await tab.find(".help > nav a").all()) {
    await page.click();
    await tab.sees(`[data-page="${(await page.getAttribute("href"))?.split("=")[1] ?? ""}"] > h2`, /\p{Script=Han}/u);
  }
  await tab.sees(".licences", /The piles developers.*\npest .*core-js.*@codemirror\/view/s);
});
