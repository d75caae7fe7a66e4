import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { unzipSync } from "fflate";
import type { Tab } from "../tools/tab.ts";
import { piles, scratchFile, scratchPath, TOWER, user, visit } from "./support.ts";

const SHEET = `exercise "Tower </script><!-- <b>" {
  task "Stack them. </script><img src=x onerror=alert(1)>"
  setup { let n = 4; blocks n }
  hidden setup 5 times { let n = random(5, 987 - 980); blocks n }
  given n
  goal height(0) == n
  par n - 1
  solution { let secret_plan = 1; ${TOWER} }
}

exercise "Twice" {
  asks twice(x)
  test { expect twice(2) == 4 }
  hidden test { expect twice(54321) == 108642 }
  points 3
}`;

async function teacher(t: TestContext, sheet: string) {
  const tab = await visit(t, "#teacher");
  await tab.sees(".verdict", "Sound");
  await tab.write(sheet);
  await tab.sees(".log", "Twice: 1 case");
  return tab;
}

test("a worksheet is checked as it is written, and one with a mistake is not handed out", async (t) => {
  const tab = await teacher(t, SHEET);
  assert.equal(
    await tab.output(),
    piles("check", scratchFile("week1.piles", SHEET)).stdout.replace(scratchPath("week1"), "week1"),
  );
  await tab.write(SHEET.replace("== n", "== n + 1"));
  await tab.sees(".verdict", "It has mistakes");
  await tab.write(SHEET.replace("given n", "given n {"));
  await tab.control("radio", "Grade").click();
  tab.page.on("download", () => tab.faults.push("a download"));
  await tab.press("Hand out");
  await tab.find('.notice[data-code^="piles::syntax"]').first().waitFor();
});

test("handing out warns of a secret, even before the check has", async (t) => {
  const tab = await teacher(t, SHEET);
  await tab.write(`let key = 2\n${SHEET.replace("108642", "54321 * key").replace("== 4", "== 2 * key")}`);
  await tab.download(() => tab.press("Hand out"));
  await tab.sees(".notice.warning", "key");
  await tab.sees(".announcement", "has not passed cleanly");
});

test("grading again in mid-course gives each student their own marks", async (t) => {
  const tab = await teacher(t, SHEET);
  for (let student = 0; student < 40; student += 1) scratchFile(`many/${student}.piles`, TOWER);
  await tab.control("radio", "Grade").click();
  await tab.upload(scratchPath("many"), () => tab.press("Choose the folder of answers…"));
  await tab.find("tbody tr").first().waitFor();
  await tab.upload(scratchPath("many"), () => tab.press("Grade again…"));
  await tab.sees(".log", "40 of 40 passed");
  assert.equal(await tab.find("td.passed").count(), 40);
});

test("a worksheet is tried and printed as students get it", async (t) => {
  const tab = await teacher(t, `chapter "Week one", "Loops."\n${SHEET}`);
  await tab.control("radio", "Try as a student").click();
  await tab.sees(".task", "Stack them. </script>");
  await tab.press("Write a program");
  await tab.run(TOWER);
  await tab.sees(".success", "Your program passes");
  await tab.page.evaluate("print = () => {}");
  await tab.press("Print");
  await tab.page.emulateMedia({ media: "print" });
  await tab.sees(".paper", /Chapter 1: Week one.*Loops.*1\. Tower.*Par: 3 moves.*2\. Twice.*Define twice\(x\)/);
  assert.equal(await tab.find(".paper img").count(), 1);
  assert.equal(await tab.find("#app").count(), 0);
});

test("a handout keeps its secrets, and its answers get the command's marks and pages", async (t) => {
  const tab = await teacher(t, SHEET);
  const handout = await tab.download(() => tab.press("Hand out"));
  assert.doesNotMatch(handout.bytes.toString(), /secret_plan|987 - 980|54321\)/);

  const pupil = await (await user(t)).open("", scratchFile(handout.name, handout.bytes));
  await pupil.sees(".task h2", "Tower </script><!-- <b>");
  assert.deepEqual(await pupil.page.getByRole("navigation").first().getByRole("link").allTextContents(), [
    "Worksheet",
    "Playground",
    "Help",
  ]);
  await pupil.press("Write a program");
  await pupil.run(TOWER);
  await pupil.press("Next");
  await pupil.sees(".cm-line", "def twice(x) {");
  await pupil.run("def twice(x) { return x + 2 }");
  await pupil.press("All done: download my answers");
  await pupil.page.getByLabel("Your name").fill("张三");
  const answers = await pupil.download(() => pupil.press("Download"));

  scratchFile(`class/${answers.name}`, answers.bytes);
  scratchFile("class/=1+1 <b>.piles.txt", Buffer.from("\uFEFFdef twice(x) {\r\n return 2 * x }", "utf16le"));
  scratchFile("class/Ann/first.piles", "move 1 onto 0; while true { }");
  scratchFile("class/Ann/later/second.piles", "move 1 onto 0");
  scratchFile("class/Bo/work.zip", "PK");
  scratchFile("class/Cy.piles", "#".repeat(2 << 20));
  scratchFile("class/__MACOSX/Ann/first.piles", "");
  scratchFile("class/week1.piles", SHEET);
  await tab.control("radio", "Grade").click();
  await tab.page.getByLabel("Seed").fill("7");
  await tab.upload(scratchPath("class"), () => tab.press("Choose the folder of answers…"));
  await tab.sees(".log", "5 students");
  const cells = await tab.find("tbody tr").filter({ hasText: "张三" }).locator("td").allTextContents();
  assert.deepEqual(cells, ["1", "0", "1", "1", ""]);

  piles(..."grade class/week1.piles class --by-student --seed 7 --output marks.csv --feedback pages".split(" "));
  const marks = await tab.download(() => tab.press("Marks (CSV)"));
  assert.equal(marks.bytes.toString(), readFileSync(scratchPath("marks.csv"), "utf8"));
  const pages = Object.entries(unzipSync((await tab.download(() => tab.press("Feedback pages (ZIP)"))).bytes));
  assert.equal(pages.length, 5);
  for (const [name, page] of pages)
    assert.equal(Buffer.from(page).toString(), readFileSync(scratchPath(`pages/${name}`), "utf8"), name);

  await tab.press("Ann");
  const feedback = tab.page.frameLocator("iframe");
  await feedback.getByRole("link").first().click();
  await feedback
    .locator("iframe")
    .first()
    .contentFrame()
    .getByText(/^Move \d+ of/)
    .waitFor();
});

async function graded(tab: Tab, folder: string, button = "Choose the folder of answers…") {
  await tab.control("radio", "Grade").click();
  await tab.upload(scratchPath(folder), () => tab.press(button));
  await tab.control("button", "Marks (CSV)").waitFor();
  return tab.find("tbody td.total:nth-last-child(3)").allTextContents();
}

test("grading again reads the folder as it is now, with the command's own seed", async (t) => {
  const tab = await teacher(t, SHEET);
  scratchFile("again/ann.piles", "");
  assert.deepEqual(await graded(tab, "again"), ["0"]);
  scratchFile("again/ann.piles", TOWER);
  scratchFile("again/bob.piles", "def twice(x) { return 2 * x }");
  await tab.upload(scratchPath("again"), () => tab.press("Grade again…"));
  await tab.sees(".log", "2 students");
  assert.deepEqual(await tab.find("tbody td.total:nth-last-child(3)").allTextContents(), ["1", "3"]);
  const { stdout } = piles("grade", scratchFile("week1.piles", SHEET), "again", "--by-student");
  await tab.sees(".log", /seed \d+/.exec(stdout)?.[0] ?? "no seed");
});

test("marks go when the worksheet is edited or grading is stopped", async (t) => {
  const tab = await teacher(t, SHEET);
  scratchFile("stale/ann.piles", TOWER);
  await graded(tab, "stale");
  await tab.control("radio", "Write").click();
  await tab.control("radio", "Grade").click();
  assert.equal(await tab.find("tbody tr").count(), 1);
  await tab.control("radio", "Write").click();
  await tab.write(SHEET.replace("given n", "given n; steps 9000000000000"));
  await tab.control("radio", "Grade").click();
  await tab.sees(".results", "no longer hold");
  assert.equal(await tab.control("button", "Marks (CSV)").count(), 0);

  scratchFile("stale/bob.piles", "let n = 0; while true { n += 1 }");
  await tab.upload(scratchPath("stale"), () => tab.press("Grade again…"));
  await tab.find("tbody tr").waitFor();
  await tab.find(".gradebook").getByRole("button", { name: "Stop" }).click();
  await tab.sees(".results", "Grading was stopped");
  assert.equal(await tab.find("tbody tr").count(), 0);
});

test("feedback shows a hidden test only if the teacher asks, and a handout grades no class", async (t) => {
  const tab = await teacher(t, SHEET);
  scratchFile("secret/ann.piles", "def twice(x) { return 4 }");
  const page = async () => {
    const { bytes } = await tab.download(() => tab.press("Feedback pages (ZIP)"));
    return Buffer.from(unzipSync(bytes)["ann.html"]).toString();
  };
  await graded(tab, "secret");
  assert.doesNotMatch(await page(), /54321|108642/);
  await tab.page.getByLabel("Show students the hidden parts").check();
  await graded(tab, "secret", "Grade again…");
  assert.match(await page(), /54321/);

  await tab.control("radio", "Write").click();
  await tab.write(piles("handout", scratchFile("week1.piles", SHEET)).stdout);
  await tab.control("radio", "Grade").click();
  await tab.upload(scratchPath("secret"), () => tab.press("Grade again…"));
  await tab.sees(".gradebook .log", "this is a handout");
});

test("a pass as a student does not outlast an edit", async (t) => {
  const tab = await teacher(t, SHEET);
  await tab.control("radio", "Try as a student").click();
  await tab.press("Write a program");
  await tab.run(TOWER);
  await tab.find(".badge").waitFor();
  await tab.control("radio", "Write").click();
  await tab.write(SHEET.replace("height(0) == n", "height(1) == n"));
  await tab.control("radio", "Try as a student").click();
  await tab.sees(".cm-line", TOWER);
  assert.equal(await tab.find(".badge").count(), 0);
});

test("a handout has its whole name and its imports, and its export none of the teacher's work", async (t) => {
  const { open } = await user(t);
  const tab = await open("#teacher");
  await tab.sees(".verdict", "Sound");
  await tab.upload(scratchFile("parts.piles", "def lay() { blocks 3 }"), () => tab.pick("File", "Open…"));
  await tab.sees(".cm-line", "def lay()");
  const sheet =
    'import "parts.piles"\nexercise "A" { setup { lay() }; goal { 2: 2 1 }; solution { move 1 onto 2 + 0 } }';
  await tab.upload(scratchFile("unit.piles", sheet), () => tab.pick("File", "Open…"));
  await tab.sees(".log", "A: 1 case");
  tab.page.once("dialog", (dialog) => void dialog.accept("第3.1节 栈"));
  await tab.pick("File", "Rename…");
  await tab.control("radio", "Try as a student").click();
  await tab.enter("move 1 onto 2 + 0");
  const { name, bytes } = await tab.download(() => tab.press("Hand out"));
  assert.equal(name, "第3.1节 栈.html");

  const pupil = await open("", scratchFile(name, bytes));
  await pupil.enter("move 1 onto 2");
  pupil.page.once("dialog", (dialog) => void dialog.accept());
  const exported = (await pupil.download(() => pupil.pick("My work", "Erase, for the next person…"))).bytes.toString();
  assert.match(exported, /passes\/A/);
  assert.doesNotMatch(exported, /solution|2 \+ 0/);
  await tab.page.reload();
  await tab.sees(".cm-line", "solution");
});

test("a fault of a puzzle that an answer meets is shown in place of the marks", async (t) => {
  const puzzle = "puzzle p { action go() { put(1, 1 / (1 - height(1))) }; goal height(1) == 1 }";
  const tab = await teacher(t, `${puzzle}\nexercise "Twice" { setup { stacks p { 1: } }; solution { do go } }`);
  scratchFile("fault/ann.piles", "do go");
  scratchFile("fault/bob.piles", "do go; do go");
  await tab.control("radio", "Grade").click();
  await tab.upload(scratchPath("fault"), () => tab.press("Choose the folder of answers…"));
  await tab.sees(".gradebook", /a fault of the puzzle.*there are no marks/s);
  assert.equal(await tab.find(".gradebook table").count(), 0);
});
