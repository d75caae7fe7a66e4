import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { project } from "../tools/paths.ts";
import { PHONE } from "../tools/tab.ts";
import { piles, POURS, scratchFile, TOWER, visit } from "./support.ts";

test("taps pass the first exercise, in the browser's language", async (t) => {
  const tab = await visit(t, "", { ...PHONE, locale: "zh-CN" });
  assert.equal(await tab.editor.count(), 0);
  await tab.sees(".chapter-opening", "第 1 章：先玩起来");
  assert.equal(await tab.rows(), "1: 红 蓝 蓝; 2: 蓝 红 红; 3:");
  for (const tube of [1, 3, 2, 1, 3, 2]) {
    await tab.control("button", `${tube} 号试管`).tap();
    await tab.settles();
  }
  await tab.sees(".success", "目标达成");
  await tab.press("加到程序里");
  assert.equal(await tab.program(), "move 3 to 2");
  await tab.press("English");
  await tab.sees(".task h2", "First pours");
  assert.equal(await tab.program(), "move 3 to 2");
  await tab.page.getByRole("img", { name: "passed with a star" }).waitFor();
});

test("the keyboard alone plays a move and goes on", async (t) => {
  const tab = await visit(t);
  await tab.enter("next One block on another");
  await tab.find(".task h2").focus();
  const tabTo = async (name: string) => {
    const focused = tab.control("button", name).and(tab.page.locator(":focus"));
    for (let presses = 0; presses < 30 && (await focused.count()) === 0; presses += 1)
      await tab.page.keyboard.press("Tab");
  };
  await tabTo("block 0");
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Space"]) await tab.page.keyboard.press(key);
  await tab.sees(".success", "Goal reached in 1 move");
  await tabTo("Next");
  await tab.page.keyboard.press("Enter");
  await tab.sees(".task h2", "Sent home");
});

test("the chosen command is played, a refusal is explained, and undo takes a move back", async (t) => {
  const tab = await visit(t);
  await tab.enter("next Carry a pile");
  await tab.control("radio", "pile over").click();
  await tab.press("block 2", "block 4");
  await tab.sees(".caption", "pile 2 over 4");
  assert.equal(await tab.rows(), "0:; 1: 1; 2:; 3:; 4: 4 0 2 3");
  await tab.press("Undo");
  await tab.sees(".caption", "Click a block");
  await tab.enter("next Three discs");
  await tab.press("peg 1", "peg 2", "peg 1", "peg 2");
  await tab.sees(".caption .bad", "smaller");
});

test("hints come in order, then the planner's, and they open the solution", async (t) => {
  const tab = await visit(t);
  await tab.enter("next Sent home");
  assert.equal(await tab.control("button", "Solution").count(), 0);
  await tab.press("Hint", "Hint", "Hint");
  await tab.sees(".hints", /Hint 1 of 2.*Hint 2 of 2/);
  await tab.sees(".caption", "move 1 onto 3");
  await tab.press("Solution");
  await tab.sees("dialog pre", "move 1 onto 3");
});

test("every case has a result, and a failing one opens at its error", async (t) => {
  const tab = await visit(t);
  await tab.enter("next A tower of any height");
  await tab.run("for b in 1 to 4 {\n  move b onto b - 1\n}\nif n != 5 { print 1 / (n - n) }");
  await tab.control("radio", /^Case 1: passed in 4 moves/).click();
  await tab.sees(".caption", "The goal is reached");
  await tab.control("radio", /^Case \d+: failed/).click();
  await tab.find(".failed-line").waitFor();
  await tab.sees(".inspector", /n = (?!5\b)/);
  await tab.run(TOWER);
  await tab.sees(".cases", "11 of 11 passed");
  await tab.sees(".success", "Passed 11 cases");
});

test("a procedure from an earlier exercise is brought along with its helpers, and only once", async (t) => {
  const tab = await visit(t);
  const [pour, shift] = [
    "def pour(a, b, n) { repeat n { move a to b } }",
    "def shift(a, b, c, n) { pour(a, c, n); pour(c, b, n) }",
  ];
  await tab.enter("next Build on it");
  await tab.run(`${pour}\ndef unused() { print 1 }\n${shift}\npour(1, 2, 0)`);
  await tab.enter("next Gather a peg");
  await tab.pick("My procedures", "shift(a, b, c, n)");
  await tab.sees(".cm-line", "def shift");
  await tab.pick("My procedures", "pour(a, b, n)");
  await tab.sees(".log", "has pour already");
  assert.equal((await tab.program()).trim(), `${pour}\n\n${shift}`);
});

test("the list has each chapter with its progress, and opens at the current one", async (t) => {
  const tab = await visit(t);
  await tab.enter(POURS);
  await tab.enter("next Recursion");
  await tab.sees(".chapter-opening", /Chapter 10: Recursion.*calling itself/);
  await tab.press("40 / 99");
  await tab.sees("dialog summary", /Chapter 1: First puzzles\s*1 of 7 passed/);
  assert.equal(await tab.find("dialog .contents button").count(), 5);
  await tab.find("dialog summary").getByText("Chapter 9").click();
  await tab.press("35. Under the top");
  await tab.sees(".task h2", "Under the top");
  assert.equal(await tab.find(".chapter-opening").count(), 0);
});

test("an exercise without a board gives its room to the output, and a failure names lines and not a file", async (t) => {
  const tab = await visit(t);
  await tab.enter("next Wait in line");
  assert.equal(await tab.find(".board").count(), 0);
  await tab.find(".stage .prompt .cm-focused").waitFor();
  await tab.page.reload();
  await tab.sees(".stage .log", "Its results appear here");
  await tab.run("def last_left(queue) {\n  return queue[99]\n}");
  await tab.sees(".notice", /in last_left\(.*\) at line 1$/);
});

test("the prompt takes its commands in Chinese", async (t) => {
  const tab = await visit(t, "", { locale: "zh-CN" });
  for (const entry of ["下一题", "move 1 to 4", "move 3 to 4", "撤销", "提示"]) await tab.enter(entry);
  await tab.sees(".hints", "提示 1/2");
  await tab.sees(".caption", "move 1 to 4");
  await tab.enter("跳到 连搬八个");
  await tab.write("repeat 8 { move 1 to 2 }");
  await tab.enter("提交 answer.piles");
  await tab.sees(".success", "通过了");
});

test("the whole course can be passed, and its answers pass the command's grading", async (t) => {
  const tab = await visit(t);
  const parts = readdirSync(project("examples/course")).map((name) =>
    readFileSync(project("examples/course", name), "utf8"),
  );
  const exercises = parts.join("").match(/^exercise /gm)?.length ?? 0;
  for (let number = 1; number <= exercises; number += 1) {
    await tab.sees(".task", new RegExp(`^${number} / ${exercises}`));
    while ((await tab.control("button", "Solution").count()) === 0) await tab.enter("hint");
    await tab.enter("hint");
    await tab.enter("solution");
    const solution = await tab.find(".log > pre").last().textContent();
    if ((await tab.editor.count()) === 0) await tab.press("Write a program");
    await tab.run(solution ?? "");
    await tab.press(number < exercises ? "Next" : "All done: download my answers");
  }
  await tab.page.getByLabel("Your name").fill("王五");
  const { name, bytes } = await tab.download(() => tab.press("Download"));
  assert.equal(name, "王五.piles");
  await tab.control("link", "Teacher").click();
  await tab.sees(".cm-line", "Tower");
  await tab.pick("File", "New from the course");
  await tab.sees(".cm-line", "First pours");
  const course = await tab.download(() => tab.pick("File", "Save to disk"));
  const graded = piles("grade", scratchFile(course.name, course.bytes), scratchFile(name, bytes));
  assert.equal(graded.status, 0, graded.stdout);
});
