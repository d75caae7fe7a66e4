import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { project } from "../tools/paths.ts";
import { handout, link, POURS, scratchFile, user, visit } from "./support.ts";

test("programs, passes and the prompt outlast their tab", async (t) => {
  const { open } = await user(t);
  const first = await open();
  await first.enter(POURS);
  await first.enter("next 61");
  await first.write("for b in");
  await first.prompt.fill("print n +");
  await first.page.close();
  const second = await open();
  await second.press(/is mine/);
  await second.sees(".task h2", "A tower of any height");
  assert.equal(await second.program(), "for b in");
  await second.sees(".prompt", "print n +");
  await second.prompt.press("ArrowUp");
  await second.sees(".prompt", "next 61");
  await second.press("61 / 99");
  await second.sees("dialog", "1 of 99 passed, 1 star");
});

test("hints and moves by hand outlast another exercise, another language and a reload", async (t) => {
  const tab = await visit(t);
  await tab.enter("next 61");
  await tab.enter("case 2");
  await tab.enter("hint; move 1 over 0");
  const rows = await tab.rows();
  await tab.press("Next exercise");
  await tab.sees(".task", /^62 /);
  await tab.press("中文");
  await tab.sees(".task", /^62 /);
  await tab.press("English");
  await tab.sees(".task", /^62 /);
  await tab.page.reload();
  await tab.press("Previous exercise");
  await tab.sees(".caption", "move 1 over 0");
  await tab.sees(".hints", "Hint 1");
  assert.equal(await tab.rows(), rows);
});

test("a second tab follows the first, and what it has not seen is kept", async (t) => {
  const { open } = await user(t);
  const first = await open(link("# one"));
  const second = await open("#playground");
  await first.write("# two");
  await second.sees(".cm-line", "# two");
  // A tab is not told of its own writes, so this stands for one that it has missed.
  await second.page.evaluate(() => localStorage.setItem("piles/1/scripts/script.piles", "# unseen"));
  await second.write("# three");
  await second.sees(".announcement", "script (2).piles");
  await first.sees(".cm-line", "# three");
  await first.find(".file-menu select").selectOption("script (2).piles");
  assert.equal(await first.program(), "# unseen");
});

test("worksheets on one disk keep their own passes, and a corrected one keeps the programs", async (t) => {
  const sheet = (file: string, name: string, task: string) =>
    handout(file, name, `exercise "A" { task "${task}"; setup { blocks 3 }; goal { 2: 2 1 } }`);
  const { open } = await user(t);
  const first = await open("", sheet("a.html", "a.piles", "Go"));
  await first.enter("move 1 onto 2");
  await first.find(".badge").waitFor();
  const other = await open("", sheet("b.html", "b.piles", "Go"));
  assert.deepEqual([await other.find(".badge").count(), await other.editor.count()], [0, 0]);
  const corrected = await open("", sheet("c.html", "a.piles", "Go on"));
  await corrected.press(/is mine/);
  await corrected.sees(".task", "Go on");
  assert.deepEqual([await corrected.find(".badge").count(), await corrected.program()], [0, "move 1 onto 2\n"]);
  for (const version of ["d", "e", "f"]) {
    const later = await open("", sheet(`${version}.html`, "a.piles", version));
    await later.press(/is mine/);
    await later.sees(".task .lead", version);
    await later.editor.press("Control+End");
    await later.editor.pressSequentially(`#${version}`);
    if (version === "f") assert.equal(await later.program(), "move 1 onto 2\n#d#e#f");
  }
});

test("if the browser will not store, the page says so, and the work can be carried away", async (t) => {
  const { context, open } = await user(t);
  await context.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied") } })`,
  );
  const locked = await open();
  await locked.enter(POURS);
  await locked.control("link", "Playground").click();
  await locked.write("# from school");
  await locked.sees('[role="alert"]', "will not store");
  const { name, bytes } = await locked.download(() => locked.press("Export"));

  const home = await visit(t, link("# from home", "balls.piles"));
  await home.upload(scratchFile(name, bytes), () => home.pick("My work", "Import a file…"));
  await home.sees(".announcement", "The work is imported");
  assert.equal(await home.program(), "# from home");
  await home.find(".file-menu select").selectOption("balls (2).piles");
  assert.equal(await home.program(), "# from school");
  await home.control("link", "Course").click();
  await home.find(".badge").waitFor();
});

test("a released export opens whole, and a later or a foreign file is refused", async (t) => {
  const tab = await visit(t);
  const load = (path: string) => tab.upload(path, () => tab.pick("My work", "Import a file…"));
  await load(scratchFile("later.json", '{ "format": "piles work", "version": 2 }'));
  await tab.sees(".announcement", "A later release");
  await load(project("examples/tour.piles"));
  await tab.sees(".announcement", "This is not a file from");
  await load(project("tests/released/page-1/piles-work.json"));
  await tab.sees(".announcement", "The work is imported");
  await tab.enter("next One block on another");
  await tab.find(".badge").waitFor();
  await tab.enter("next 61");
  assert.equal(await tab.program(), "for b in 1 to");
  await tab.control("link", "Playground").click();
  await tab.sees(".cm-line", 'print "球"');
  await tab.control("link", "Teacher").click();
  await tab.sees(".cm-line", 'exercise "Mine"');
});

test("the place that 0.2 stored is still the same exercise", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(() => localStorage.setItem("piles/1/sheets/%3Ccourse%3E/any/place", "21"));
  await tab.page.reload();
  await tab.sees(".task h2", "Gather a peg");
});

test("what 0.3 stored for two pupils opens whole", async (t) => {
  const { open } = await user(t);
  const stored = readFileSync(project("tests/released/0.3/page-storage.json"), "utf8");
  const items = Object.entries(JSON.parse(stored) as Record<string, string>);
  const empty = await open();
  await empty.page.evaluate((all) => all.forEach(([key, value]) => localStorage.setItem(key, value)), items);

  const first = await open();
  await first.press(/is mine \(1 passed/);
  await first.find(".badge").waitFor();
  const second = await open();
  await second.press(/I am 李华/);
  await second.sees(".task h2", "A tower of any height");
  assert.equal(await second.program(), "for b in 1 to");
  await second.control("link", "Playground").click();
  await second.sees(".caption", "Move 1 is next");
});

test("erasing downloads a copy first", async (t) => {
  const tab = await visit(t);
  await tab.enter(POURS);
  tab.page.once("dialog", (dialog) => void dialog.accept());
  const { bytes } = await tab.download(() => tab.pick("My work", "Erase, for the next person…"));
  assert.match(bytes.toString(), /passes\/First pours/);
  await tab.sees(".caption", "Click where to move from");
  assert.equal(await tab.find(".badge").count(), 0);
});
