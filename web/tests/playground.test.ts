import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { project } from "../tools/paths.ts";
import { link, piles, scratchFile, user, visit } from "./support.ts";

test("a link's script waits for Run, replaces nothing, and stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const tab = await visit(t, link("# mine", `${markup}.piles`));
  await tab.page.goto(
    tab.page.url().replace(/#.*/, link(`print "${markup}"; expect false, "${markup}"`, `${markup}.piles`)),
  );
  await tab.sees(".cm-line", "expect false");
  await tab.sees(".token-text", markup);
  assert.equal(await tab.output(), "");
  assert.equal(await tab.find(".file-menu select").locator("option").count(), 2);
  await tab.press("Run");
  await tab.sees(".notice", markup);
  assert.equal(await tab.output(), `${markup}\n`);
  assert.equal(await tab.page.locator("main img:not(.cm-widgetBuffer)").count(), 0);
});

test("a link carries its script to another person", async (t) => {
  const script = 'print "100% 球 & #1 + 2"\nshow';
  const tab = await visit(t, link(script));
  await tab.pick("Export", "Link to this script");
  const address = await tab.page.getByLabel("Address").inputValue();
  const other = await (await user(t)).open(new URL(address).hash);
  assert.equal(await other.program(), script);
});

test("a file opens as Notepad saved it, serves `import`, and is saved again", async (t) => {
  const tab = await visit(t, link(""));
  const gbk = Buffer.concat([
    Buffer.from('def name() {\r\n  return "'),
    Buffer.from("d2c6c7f2d3cecfb7", "hex"),
    Buffer.from('"\r\n}'),
  ]);
  await tab.upload(scratchFile("帮手.piles", gbk), () => tab.pick("File", "Open…"));
  await tab.sees(".cm-line", "移球游戏");
  const saved = await tab.download(() => tab.pick("File", "Save to disk"));
  assert.deepEqual([saved.name, saved.bytes.toString()], ["帮手.piles", 'def name() {\n  return "移球游戏"\n}']);
  await tab.find(".file-menu select").selectOption("script.piles");
  await tab.run('import "帮手.piles"; print name()');
  assert.equal(await tab.output(), "移球游戏\n");
  await tab.upload(scratchFile("huge.in", Buffer.alloc(17 << 20, "1 ")), () => tab.pick("File", "Open…"));
  await tab.sees(".announcement", "limit of 16 MB");
});

test("a contestant's program reads the one judge's input that is open", async (t) => {
  const program = readFileSync(project("examples/contestant.piles"), "utf8");
  const tab = await visit(t, link(program, "mine.piles"));
  await tab.press("Run");
  await tab.sees(".notice", "open just one with File");
  const input = scratchFile("ball.in", "2 3\n1 1 2\n2 1 2\n");
  await tab.upload(input, () => tab.pick("File", "Open…"));
  await tab.sees(".cm-line", "2 1 2");
  await tab.find(".file-menu select").selectOption("mine.piles");
  await tab.run(program);
  assert.equal(await tab.output(), piles(input, scratchFile("mine.piles", program)).stdout);
});

test("an output is watched to its first bad move, with the checker's verdict", async (t) => {
  const [input, output] = ["2 3\n1 1 2\n2 1 2\n", "4\n1 3\n2 3\n3 3\n2 1\n"];
  const tab = await visit(t, link(""));
  await tab.press("Check an output");
  await tab.page.getByLabel("The judge's input").fill(input);
  await tab.page.getByLabel("Your program's output").fill(output);
  await tab.press("Check and watch");
  const [verdict] = piles("verify", scratchFile("a.in", input), scratchFile("a.out", output)).stderr.split("\n");
  await tab.sees(".caption .bad", verdict.replaceAll("`", ""));
  assert.equal(await tab.rows(), "1: 1 1; 2: 2 1; 3: 2 2");
  await tab.press("Start");
  await tab.sees(".count", "0 / 2");
  assert.equal(await tab.rows(), "1: 1 1 2; 2: 2 1 2; 3:");
});

test("a painted level outlasts a reload, is mended, and gets its steps", async (t) => {
  const tab = await visit(t, link(""));
  await tab.press("Paint a level", "Height: less", "Height: less", /^red/, /^blue/, /^red/, /^green/, "Take one out");
  await tab.page.reload();
  await tab.press("Paint a level", /^red/, "Get the steps");
  await tab.sees("dialog .bad", "red");
  const cell = await tab.find(".glass").nth(1).locator("i").first().boundingBox();
  await tab.page.mouse.click((cell?.x ?? 0) + 5, (cell?.y ?? 0) + 5);
  await tab.press(/^blue/, "Get the steps");
  await tab.sees(".log .output", /planned 3 moves, proven shortest.*3\. \w+: \d → \d/s);
  assert.match(await tab.program(), /^balls pouring holds 2 \{\n {2}1: red blue\n {2}2: blue red\n {2}3:\n/);
  await tab.sees(".caption", "Move 1 is next");
  await tab.press("Step");
  await tab.sees(".caption", "Move 2 is next");
  assert.equal(await tab.find('[data-part="source"], [data-part="target"]').count(), 2);
  assert.deepEqual(await tab.find(".file-menu select").locator("option").allTextContents(), [
    "level.piles",
    "script.piles",
  ]);
});

test("a painted level may have a colour in two tubes, and a tube of its own size", async (t) => {
  const tab = await visit(t, link(""));
  await tab.press("Paint a level", "Height: less", "Height: less", /^red/, /^blue/, /^blue/, /^red/, /^red/, /^red/);
  await tab.press("This tube: less", "Get the steps");
  await tab.sees(".log .output", "proven shortest");
  assert.match(await tab.program(), /^balls pouring holds \[2, 2, 2, 1[, 2]*\] \{/);
});

test("a painted colour that fills a large tube and a small one raises no doubt", async (t) => {
  const tab = await visit(t, link(""));
  await tab.press("Paint a level", "Height: less", "Height: less", /^red/, /^blue/, /^blue/, /^red/);
  await tab.press("This tube: less", /^red/, "Get the steps");
  await tab.sees(".log .output", "proven shortest");
});

test("every example of the manual runs at a click", async (t) => {
  const tab = await visit(t, "#help");
  const failures: (string | null)[] = [];
  let examples = 0;
  for (const page of await tab.find(".help > nav a").all()) {
    await page.click();
    await tab.find(`[data-page="${(await page.getAttribute("href"))?.split("=")[1] ?? ""}"]`).waitFor();
    for (const run of await tab.find(".example > button").all()) {
      await run.click();
      await tab.settles();
      examples += 1;
      for (const notice of await tab.find(".notice.error").all())
        failures.push(await notice.locator(".message").textContent());
    }
  }
  assert.ok(examples > 70, `${examples} examples`);
  // The tutorial shows one error on purpose.
  assert.deepEqual(failures, ["error: peg 2 is full: it holds 2 balls"]);
});
