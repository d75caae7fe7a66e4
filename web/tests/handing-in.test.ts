import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE } from "../tools/paths.ts";
import type { Tab } from "../tools/tab.ts";
import { handout, link, piles, POURS, scratchFile, TOWER, user, visit } from "./support.ts";

const SHEET = `exercise "Tower" { setup { let n = 3; blocks n }; given n; goal height(0) == n; par 2 }
exercise "One" { setup { blocks 3 }; goal { 2: 2 1 } }`;
const BY_HAND = "move 1 onto 0; move 2 onto 1";
const SLOW_TOWER = `move 1 onto 2; ${TOWER}`;

async function openDialog(tab: Tab): Promise<void> {
  await tab.press(/^\d+ \/ \d+$/, "Download my answers");
}

async function handIn(tab: Tab, name: string): Promise<string> {
  await openDialog(tab);
  await tab.page.getByLabel("Your name").fill(name);
  return (await tab.download(() => tab.press("Download"))).bytes.toString();
}

async function program(tab: Tab, text: string): Promise<void> {
  if ((await tab.editor.count()) === 0) await tab.press("Write a program");
  await tab.run(text);
}

async function startAs(tab: Tab, name: string): Promise<void> {
  await tab.page.getByLabel("Someone else? Your name").fill(name);
  await tab.press("Start afresh");
}

function hiddenHandout(file: string): string {
  const master = SHEET.replace("given n", "hidden setup { let n = 5; blocks n }; given n");
  return handout(file, "week.piles", piles("handout", scratchFile("master.piles", master)).stdout);
}

async function exported(tab: Tab, file: string): Promise<string> {
  return scratchFile(file, (await tab.download(() => tab.pick("My work", "Export to a file"))).bytes);
}

async function imports(tab: Tab, file: string): Promise<void> {
  await tab.upload(file, () => tab.pick("My work", "Import a file…"));
  await tab.sees(".announcement", "The work is imported");
}

test("a program that passed is handed in before moves by hand, in either order", async (t) => {
  const page = handout("order.html", "week.piles", SHEET);
  const first = await (await user(t)).open("", page);
  await program(first, TOWER);
  await first.enter("reset");
  await first.enter(BY_HAND);
  assert.ok((await handIn(first, "Ann")).includes(TOWER));

  const second = await (await user(t)).open("", page);
  await second.enter(BY_HAND);
  await program(second, SLOW_TOWER);
  await second.page.getByRole("img", { name: "passed with a star" }).waitFor();
  await openDialog(second);
  await second.find("dialog summary").getByText("a program that passed").click();
  await second.sees("dialog pre", SLOW_TOWER);
});

test("a handout with hidden cases asks for a program, and moves by hand do not pass it", async (t) => {
  const tab = await (await user(t)).open("", hiddenHandout("hidden.html"));
  await tab.sees(".task", "it needs a program");
  await tab.enter(BY_HAND);
  await tab.sees(".success", "only the case that you can see");
  await program(tab, "move 1 onto 0 # first\nmove 2 onto 1");
  await tab.sees(".success", "only the case that you can see");
  assert.equal(await tab.find(".badge").count(), 0);
  // The star of a loop that fits one case does not outweigh a later program.
  await program(tab, TOWER.replace("n - 1", "2"));
  await program(tab, SLOW_TOWER);
  const answer = scratchFile("Ann.piles", await handIn(tab, "Ann"));
  assert.equal(piles("grade", "master.piles", answer, "--exercise", "Tower").status, 0);
});

test("after a corrected handout, the program that passed is still what is handed in", async (t) => {
  const { open } = await user(t);
  const before = await open("", handout("before.html", "week.piles", SHEET));
  await program(before, TOWER);
  await before.write("for b in");
  const after = await open("", handout("after.html", "week.piles", SHEET.replace("par 2", "par 3")));
  await after.press(/is mine/);
  await after.sees(".cm-line", "for b in");
  assert.ok((await handIn(after, "Ann")).includes(TOWER));
  await openDialog(after);
  await after.find("dialog summary").getByText("a program that passed").click();
  await after.page.getByLabel("Hand in the editor's text instead").check();
  assert.match((await after.download(() => after.press("Download"))).bytes.toString(), /for b in\n/);
});

test("a program of an earlier version comes before moves by hand, if it still passes", async (t) => {
  const { open } = await user(t);
  await program(await open("", handout("v1.html", "week.piles", SHEET)), TOWER);
  for (const [goal, moves, answer] of [
    ["height(0) >= n", BY_HAND, TOWER],
    ["height(2) == n", "move 1 onto 2; move 0 onto 1", "move 0 onto 1"],
  ]) {
    const tab = await open("", handout("v2.html", "week.piles", SHEET.replace("height(0) == n", goal)));
    await tab.press(/is mine|I am Ann/);
    await tab.enter(moves);
    assert.ok((await handIn(tab, "Ann")).includes(answer), goal);
  }
});

test("in the course too, each pupil hands in, exports and erases only their own work", async (t) => {
  const { open } = await user(t);
  await (await open()).enter(POURS);
  const bob = await open();
  await startAs(bob, "Bob");
  await bob.enter("next");
  await bob.enter("hint");
  assert.doesNotMatch(await handIn(bob, "Bob"), /move 1 to 3/);

  const third = await open();
  await third.pick("My work", "Export to a file");
  await third.sees(".announcement", "First say who you are");
  bob.page.once("dialog", (dialog) => void dialog.accept());
  const { bytes } = await bob.download(() => bob.pick("My work", "Erase, for the next person…"));
  assert.doesNotMatch(bytes.toString(), /passes/);
  await third.press(/is mine \(1 passed/);
  await third.find(".badge").waitFor();
});

test("an import before anyone is chosen is not mixed with another pupil's work", async (t) => {
  const page = handout("mixed.html", "week.piles", SHEET);
  const home = await (await user(t)).open("", page);
  await program(home, SLOW_TOWER);
  await handIn(home, "Bob");
  const file = await exported(home, "bob.json");
  const { open } = await user(t);
  await program(await open("", page), TOWER);
  const school = await open("", page);
  await imports(school, file);
  assert.ok((await handIn(school, "Bob")).includes(SLOW_TOWER));
  await school.press("1 / 2", "Someone else", /is mine/);
  assert.ok(!(await handIn(school, "Ann")).includes(SLOW_TOWER));

  const other = await open("", handout("other.html", "other.piles", SHEET));
  await other.upload(file, () => other.pick("My work", "Import a file…"));
  await other.sees(".announcement", "other exercises than this page's");
});

test("of two passes and of two plays, an import keeps the later", async (t) => {
  const page = hiddenHandout("later.html");
  const [school, home] = [await (await user(t)).open("", page), await (await user(t)).open("", page)];
  await program(school, TOWER.replace("n - 1", "2"));
  await program(home, TOWER);
  await home.enter("next");
  await home.enter("move 0 onto 1; move 2 onto 0");
  await school.enter("next");
  await school.enter("move 0 onto 2");
  await imports(school, await exported(home, "home.json"));
  await school.sees(".caption", "move 0 onto 2");
  assert.ok((await handIn(school, "Ann")).includes(TOWER));
});

test("pupils who share a browser each hand in their own work, under their own name", async (t) => {
  const { open } = await user(t);
  const page = handout("shared.html", "week.piles", SHEET);
  const ann = await open("", page);
  await program(ann, TOWER);
  await ann.enter("print 7351");
  await handIn(ann, "Ann");
  await ann.page.close();

  const bob = await open("", page);
  await startAs(bob, "Bob");
  await bob.press("Next exercise");
  await bob.sees(".task h2", "One");
  await bob.prompt.press("ArrowUp");
  assert.doesNotMatch(await bob.prompt.innerText(), /7351/);
  await bob.enter("move 1 onto 2");
  await bob.page.reload();
  await openDialog(bob);
  assert.equal(await bob.page.getByLabel("Your name").inputValue(), "Bob");
  await bob.press("Close");
  assert.equal(await handIn(bob, "Bob"), 'answer "One" {\n  move 1 onto 2\n}\n');

  await bob.press("2 / 2", "Someone else", /^I am Ann \(1 passed, /);
  await bob.sees(".cm-line", TOWER);
  assert.doesNotMatch(await handIn(bob, "Ann"), /"One"/);
  await openDialog(bob);
  await bob.page.getByLabel("Your name").fill("Cy");
  const [question] = await Promise.all([
    bob.page.waitForEvent("dialog").then(async (dialog) => dialog.dismiss().then(() => dialog.message())),
    bob.press("Download"),
  ]);
  assert.match(question, /the work of Ann/);
});

test("imported moves are played on the board that they were made on, as are those that were here", async (t) => {
  const random = (title: string) => `exercise "${title}" { setup { balls 9 by 9 } }`;
  const page = handout("seeds.html", "week.piles", `${random("A")}\n${random("B")}`);
  const school = await (await user(t)).open("", page);
  await school.enter("next");
  await school.enter("move 1 to 10; move 2 to 10");
  const home = await (await user(t)).open("", page);
  await home.enter("move 3 to 10");
  const [atSchool, atHome] = [await school.rows(), await home.rows()];

  await imports(home, await exported(school, "seeds.json"));
  await home.sees(".caption", "move 2 to 10");
  assert.equal(await home.rows(), atSchool);
  await home.press("Previous exercise");
  await home.sees(".caption", "move 3 to 10");
  assert.equal(await home.rows(), atHome);
});

test("the newer text stays in the editor after an import, which says where the other is", async (t) => {
  const page = handout("times.html", "week.piles", SHEET);
  const tab = await (await user(t)).open("", page);
  await tab.press("Write a program");
  await tab.write("# Monday");
  const older = await exported(tab, "older.json");
  await tab.write("# Tuesday");
  const newer = await exported(tab, "newer.json");
  await imports(tab, older);
  await tab.sees(".announcement", "Tower.piles");
  await tab.sees(".cm-line", "# Tuesday");

  const other = await (await user(t)).open("", page);
  await imports(other, older);
  await imports(other, newer);
  await other.sees(".cm-line", "# Tuesday");
  await other.control("link", "Playground").click();
  await other.sees(".cm-line", "# Monday");
});

test("Run with an empty editor, or with a program that cannot start, leaves the moves alone", async (t) => {
  const tab = await visit(t);
  await tab.enter("next 61");
  await tab.enter("move 1 over 0");
  const rows = await tab.rows();
  await tab.press("Run");
  await tab.sees(".announcement", "no program to run");
  await tab.run("for b in");
  await tab.sees(".caption", "move 1 over 0");
  await tab.page.reload();
  await tab.sees(".caption", "move 1 over 0");
  assert.equal(await tab.rows(), rows);
});

test("the moves and hints of a try for the star outlast a reload", async (t) => {
  const tab = await visit(t);
  await tab.enter("next One block on another");
  await tab.enter("move 3 onto 0; move 1 onto 2");
  await tab.find(".badge").waitFor();
  await tab.enter("reset");
  await tab.enter("hint; move 0 onto 3");
  await tab.page.reload();
  await tab.sees(".caption", "move 0 onto 3");
  await tab.sees(".hints", "Hint 1");
});

test("what is typed while the page starts is kept", async (t) => {
  const { context } = await user(t);
  // The core hears nothing until the text is in.
  await context.addInitScript(`{
    const post = Worker.prototype.postMessage;
    const typed = new Promise((resolve) => addEventListener("typed", resolve));
    Worker.prototype.postMessage = function (message) {
      if (message.request && !sessionStorage.typed) void typed.then(() => post.call(this, message));
      else post.call(this, message);
    };
  }`);
  const page = await context.newPage();
  await page.goto(pathToFileURL(PAGE).href);
  await page.locator(".editor .cm-content").pressSequentially("print 7");
  await page.evaluate(`sessionStorage.typed = true; dispatchEvent(new Event("typed"))`);
  await page.locator(".task h2").waitFor();
  await page.keyboard.type("351");
  await page.reload();
  await page.locator(".cm-line").getByText("print 7351").waitFor();
});

test("the marks of the cases go when the program is edited", async (t) => {
  const tab = await visit(t);
  await tab.enter("next 61");
  await tab.run(TOWER);
  await tab.sees(".cases", /(\d+) of \1 passed/);
  await tab.editor.press("End");
  await tab.editor.pressSequentially("x");
  await tab.sees(".cases", /^Cases/);
  assert.deepEqual([await tab.find(".cases .passed").count(), await tab.find(".success *").count()], [0, 0]);
  await tab.editor.press("Backspace");
  await tab.sees(".cases", /(\d+) of \1 passed/);
});

test("an export from the middle of a timeline has every move", async (t) => {
  const tab = await visit(t, link("discs 3; solve"));
  await tab.press("Run");
  await tab.settles();
  await tab.find('input[type="range"]').fill("3");
  await tab.settles();
  const rows = await tab.rows();
  const { bytes } = await tab.download(() => tab.pick("Export", "Judge's output"));
  assert.match(bytes.toString(), /^7\n/);
  assert.equal(await tab.rows(), rows);
});
