import assert from "node:assert/strict";
import { test } from "node:test";
import { link, user, visit } from "./support.ts";

const HANOI = `discs 2
def carry(n, a, b) {
  if n == 0 { return }
  carry(n - 1, a, 6 - a - b)
  move a to b
  carry(n - 1, 6 - a - b, b)
}
carry(2, 1, 3)`;

test("the line, variables, calls and board follow the timeline either way", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run(HANOI);
  assert.equal(await tab.rows(), "1:; 2:; 3: 2 1");
  await tab.page.getByRole("slider").fill("9");
  await tab.sees(".next-words", "carry(n - 1, 6 - a - b, b)");
  await tab.sees(".inspector", /n = 1.*b = 2.*carry\(n=1, a=1, b=2\) line 4.*carry\(n=2, a=1, b=3\) line 8/);
  assert.equal(await tab.rows(), "1: 2; 2: 1; 3:");
  await tab.press("Back");
  await tab.sees(".next-words", "move a to b");
  assert.equal(await tab.rows(), "1: 2 1; 2:; 3:");
  await tab.enter("a + b");
  assert.equal(await tab.output(), "3\n");
});

test("deep in a recursion, the first and last calls are shown, and what a ref has become", async (t) => {
  const script = "def down(ref n) { n += 1; if n < 50000 { down(n) }; n /= 0 }\nlet total = 0; down(total)";
  const tab = await visit(t, link(""));
  await tab.run(script);
  await tab.sees(".inspector", /total = 50000.*down\(n=50000\) line 1 ×49,999.*down\(n=50000\) line 2/);
  await tab.run("def down(n) { return 1 / n + down(n - 1) }\nprint down(50000)");
  await tab.sees(".inspector", /down\(n=0\).*49,951 more.*down\(n=50000\) line 2/);
});

test("a run plays by itself, and an entry meanwhile follows on from its end", async (t) => {
  const tab = await visit(t, link("discs 4; solve; let last = 7"), { reducedMotion: "no-preference" });
  await tab.press("Run");
  await tab.sees(".caption", "2 moves");
  await tab.type("print last, moves()");
  await tab.sees(".log .output", "7 15");
});

test("the editor colours, completes, explains, fixes and formats", async (t) => {
  const tab = await visit(t, link(""));
  await tab.write('print "球🙂"; let tallest=3\nmvoe 1 onto 2');
  await tab.sees(".token-number", /^3$/);
  await tab.find(".cm-lintRange-error").hover();
  await tab.press(/Fix it/);
  await tab.find(".token-command").getByText("move").hover();
  await tab.sees(".cm-tooltip", "move A onto B");
  await tab.editor.press("Control+End");
  await tab.editor.pressSequentially("\nif tall");
  await tab.sees(".cm-tooltip-autocomplete", "tallest");
  await tab.page.waitForTimeout(100);
  await tab.editor.press("Tab");
  await tab.editor.pressSequentially(">1{\nshow\n}");
  assert.match(await tab.program(), /if tallest>1\{\n {2}show\n\}$/);
  await tab.press("Format");
  await tab.sees(".cm-line", "tallest = 3");
  assert.equal(await tab.program(), 'print "球🙂"; let tallest = 3\nmove 1 onto 2\nif tallest > 1 {\n  show\n}\n');
});

test("the prompt waits for a block's end, and recalls it", async (t) => {
  const tab = await visit(t, link(""));
  await tab.prompt.pressSequentially("repeat 2 {\n");
  await tab.prompt.locator(".cm-line").nth(1).waitFor();
  await tab.prompt.pressSequentially("print 5 }\n");
  await tab.sees(".log .output", /5\s5/);
  await tab.prompt.press("ArrowUp");
  await tab.sees(".prompt", "repeat 2 {print 5 }");
});

test("Stop leaves an endless run open where it has come to", async (t) => {
  const tab = await visit(t, link("let n = 0\nwhile true { n += 1 }"));
  await tab.press("Run");
  await tab.sees(".inspector", /n = \d{6}/);
  await tab.press("Stop");
  await tab.settles();
  await tab.enter("n > 99999");
  assert.equal(await tab.output(), "true\n");
});

test("Stop ends a loop at the prompt and a long plan, and all before them is kept", async (t) => {
  const tab = await visit(t, link(""));
  await tab.enter("balls 8 by 7 seed 1; move 1 to 9; let kept = 42");
  for (const endless of ["while true { }", "plan using shortest"]) {
    await tab.type(endless);
    await tab.find(".activity").getByRole("button").click();
    await tab.settles();
  }
  await tab.enter("print kept, moves()");
  assert.equal(await tab.output(), "42 1\n");
});

test("a crashed worker is replaced, and all before the crash is kept", async (t) => {
  const { context, open } = await user(t);
  // No script is known to crash the core, so one request is spoilt on its way there.
  await context.addInitScript(`
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message.request?.entry === "crash" ? { request: {} } : message);
    };`);
  const tab = await open(link("# my text"));
  await tab.enter("let kept = 42");
  await tab.enter("crash");
  await tab.sees(".log", "piles had to give up");
  await tab.enter("kept");
  assert.equal(await tab.output(), "42\n");
  assert.equal(await tab.program(), "# my text");
  tab.faults.length = 0;
});

test("a tab's limits end a run with an error of the language", async (t) => {
  const tab = await visit(t, link(""));
  const nested = (open: string, close: string, depth: number) => open.repeat(depth) + "1" + close.repeat(depth);
  const scripts = {
    'let s = "ab"; while true { s += s }': "values",
    'let s = join([1] * 10000, ""); while true { print s }': "output",
    "discs 3; while true { move 1 to 2; move 2 to 1 }": "history",
    "def f() { f() }; f()": "calls",
    [`print ${nested("(", ")", 5000)}`]: "nesting",
    "let xs = []; while true { xs = [xs] }": "depth",
  };
  for (const [script, limit] of Object.entries(scripts)) {
    await tab.run(script);
    assert.equal(await tab.find(".notice").getAttribute("data-code"), `piles::limit::${limit}`);
  }
  const deepest = `${"if true { ".repeat(199)}print len(str(${nested("[", "]", 190)}))${" }".repeat(199)}`;
  await tab.run(deepest);
  assert.equal(await tab.output(), "381\n");
});

test("output between saves is all shown", async (t) => {
  const tab = await visit(t, link(""));
  await tab.run('blocks 3; for i in 1 to 1000 { print i; save "a.svg" }');
  assert.deepEqual(
    (await tab.output()).split("\n", 1000).map(Number),
    Array.from({ length: 1000 }, (_, index) => index + 1),
  );
  assert.match((await tab.download(() => tab.press("a.svg"))).bytes.toString(), /^<svg/);
});
