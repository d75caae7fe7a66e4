import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { project } from "../tools/paths.ts";
import type { Tab } from "../tools/tab.ts";
import { piles, scratchFile, scratchPath, user, visit } from "./support.ts";

const SHEET = `exercise "Clear" {
  setup points 30 { let n = 2; balls 2 by n }
  setup 2 times points 70 { let n = random(4, 9); balls 2 by n }
  given n
  goal height(1) == 0
}

exercise "Loop" {
  setup { balls 2 by 3 }
  goal height(1) == 0
  statements 2
  planner off
}`;
const CLEAR = 'answer "Clear" { repeat n { move 1 to 3 } }';
const SMALL = 'answer "Clear" { repeat 2 { move 1 to 3 } }';
const ROSTER = "ID\tname\n007\tAnn Doe\n008\t李华\n009\tCy";

async function teacher(t: TestContext) {
  const tab = await visit(t, "#teacher");
  await tab.sees(".verdict", "Sound");
  await tab.write(SHEET);
  await tab.sees(".log", "Worth 100 points");
  return tab;
}

async function chooseZip(tab: Tab, path: string) {
  await tab.upload(path, () => tab.press("Choose a zip…"));
  await tab.control("button", "Marks (Excel)").waitFor();
  return tab.find("tbody tr").allInnerTexts();
}

function sheetOf(workbook: Uint8Array) {
  const parts = unzipSync(workbook);
  return ["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"].map((name) => Buffer.from(parts[name]).toString());
}

const CLASS = zipSync({
  "week/doeann_1001_50001_a.piles": strToU8(CLEAR),
  "week/李华 (1).zip": zipSync({ "a.piles": strToU8(SMALL) }),
  "week/broken.zip": strToU8("PK"),
});

test("a zip and a pasted roster give the command's workbook", async (t) => {
  const tab = await teacher(t);
  await tab.control("radio", "Grade").click();
  await tab.press("Add a roster…");
  await tab.page.getByLabel(/^Paste/).fill(ROSTER);
  await tab.press("Done");
  const rows = await chooseZip(tab, scratchFile("class.zip", CLASS));
  const starts = rows.map((row) => row.split(/\s+/).join(" ").slice(0, 15).trim());
  assert.deepEqual(starts, ["007 Ann Doe 100", "008 李华 30 – 30", "009 Cy – – 0 0", "broken – – 0 0"]);

  scratchFile("week1.piles", SHEET);
  scratchFile("roster.txt", ROSTER);
  piles(..."grade week1.piles class.zip --by-student --roster roster.txt --output marks.xlsx".split(" "));
  const { name, bytes } = await tab.download(() => tab.press("Marks (Excel)"));
  assert.equal(name, "week1 marks.xlsx");
  assert.deepEqual(sheetOf(bytes), sheetOf(readFileSync(scratchPath("marks.xlsx"))));

  await tab.press("Roster: pasted text");
  await tab.upload(scratchPath("marks.xlsx"), () => tab.press("Choose a file instead…"));
  await tab.sees(".results", "no longer hold");
  assert.match((await chooseZip(tab, scratchPath("class.zip")))[2], /^009\s+Cy/);
});

test("a damaged roster or archive is named, and the rest is still graded", async (t) => {
  const tab = await teacher(t);
  await tab.control("radio", "Grade").click();
  await tab.press("Add a roster…");
  await tab.upload(scratchFile("list.xlsx", "PK\x03\x04"), () => tab.press("Choose a file instead…"));
  await tab.control("button", "Roster: list.xlsx").waitFor();
  assert.equal((await chooseZip(tab, scratchFile("class.zip", CLASS))).length, 3);
  await tab.sees(".notice", "list.xlsx is not used");
  await tab.upload(scratchFile("bad.zip", "no"), () => tab.press("Choose a zip…"));
  await tab.sees(".notice", "the archive is damaged");
  assert.equal(await tab.find("tbody tr").count(), 0);
});

test("a handout shows partial marks, needs its loop, and has no Playground with the planner off", async (t) => {
  const tab = await teacher(t);
  const { name, bytes } = await tab.download(() => tab.press("Hand out"));
  const pupil = await (await user(t)).open("#playground", scratchFile(name, bytes));
  const places = pupil.page.getByRole("navigation").first().getByRole("link");
  assert.deepEqual(await places.allTextContents(), ["Worksheet", "Help"]);
  await pupil.run("repeat 2 { move 1 to 3 }");
  await pupil.sees(".cases", "That earns 30 of 100 points.");

  await pupil.press("Next exercise");
  await pupil.sees(".task", "Statements: at most 2.");
  await pupil.run("move 1 to 3; move 1 to 3; move 1 to 3");
  await pupil.sees(".notice", "this program has 3 statements");
  assert.equal(await pupil.find(".badge").count(), 0);
  await pupil.run("repeat 3 { move 1 to 3 }");
  await pupil.find(".badge").waitFor();
});

test("without a Playground, the other version of an imported program is downloaded", async (t) => {
  const tab = await teacher(t);
  const handed = await tab.download(() => tab.press("Hand out"));
  const page = scratchFile(handed.name, handed.bytes);
  const [school, home] = [await (await user(t)).open("", page), await (await user(t)).open("", page)];
  await school.run("move 1 to 3 # at school");
  await home.run("move 1 to 3 # at home");
  const work = await home.download(() => home.pick("My work", "Export to a file"));
  const file = scratchFile("home-work.json", work.bytes);
  const other = await school.download(() => school.upload(file, () => school.pick("My work", "Import a file…")));
  assert.match(other.bytes.toString(), /at school/);
  await school.sees(".announcement", "Programs have been downloaded");
});

test("a folder of worksheets opens as one, with the command's cases", async (t) => {
  const tab = await teacher(t);
  await tab.upload(project("examples/course"), () => tab.pick("File", "New from a folder of worksheets…"));
  await tab.sees(".cm-line", "First pours");
  const { name, bytes } = await tab.download(() => tab.pick("File", "Save to disk"));
  const grade = (sheet: string) => piles("grade", sheet, scratchFile("none.piles", ""), "--exercise", "9").stdout;
  const ending = (sheet: string) => grade(sheet).split("\n").at(-2);
  assert.match(ending(scratchFile(name, bytes)) ?? "", /seed \d+/);
  assert.equal(ending(scratchPath(name)), ending(project("examples/course")));
});

test("a folder's worksheet that Notepad saved is read, and one that is left out is named", async (t) => {
  const tab = await teacher(t);
  const exercise = (title: string) => `exercise "${title}" { setup { discs 2 } }`;
  scratchFile("notepad/a.piles", exercise("First"));
  scratchFile("notepad/b.piles.txt", exercise("Second"));
  scratchFile("notepad/c.txt", exercise("Third"));
  await tab.upload(scratchPath("notepad"), () => tab.pick("File", "New from a folder of worksheets…"));
  await tab.sees(".cm-line", "Second");
  await tab.sees(".announcement", "c.txt is left out");
});
