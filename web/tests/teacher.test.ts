import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { unzipSync } from "fflate";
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
  await tab.write(`let key = 108642\n${SHEET.replace("108642", "key")}`);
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
  await tab.press("Grade again", "Grade again");
  await tab.sees(".log", "40 of 40 passed");
  assert.equal(await tab.find("td.passed").count(), 40);
});

test("a worksheet is tried and printed as students get it", async (t) => {
  const tab = await teacher(t, SHEET);
  await tab.control("radio", "Try as a student").click();
  await tab.sees(".task", "Stack them. </script>");
  await tab.press("Write a program");
  await tab.run(TOWER);
  await tab.sees(".success", "Passed 1 case");
  await tab.page.evaluate("print = () => {}");
  await tab.press("Print");
  await tab.page.emulateMedia({ media: "print" });
  await tab.sees(".paper", /1\. Tower.*Par: 3 moves.*2\. Twice.*Define twice\(x\)/);
  assert.equal(await tab.find(".paper img").count(), 1);
  assert.equal(await tab.find("#app").count(), 0);
});

test("a handout keeps its secrets, and its answers get the command's marks and pages", async (t) => {
  const tab = await teacher(t, SHEET);
  const handout = await tab.download(() => tab.press("Hand out"));
  assert.doesNotMatch(handout.bytes.toString(), /secret_plan|987 - 980|54321\)/);

  const pupil = await (await user(t)).open("", scratchFile(handout.name, handout.bytes));
  await pupil.sees(".task h2", "Tower </script><!-- <b>");
  assert.equal(await pupil.control("link", "Teacher").count(), 0);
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
