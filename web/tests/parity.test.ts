// The page and the command give the same output, plans and files. `teacher.test.ts` compares grades.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { project } from "../tools/paths.ts";
import { link, piles, scratchFile, scratchPath, visit } from "./support.ts";

const PLANS = [
  "balls 6 by 8 seed 3",
  "balls 12 by 30 seed 4",
  "balls 7 by 100 seed 4",
  "balls 12 by 70 seed 4; goal from [[1, 2, 3] * 20, [4] * 10]",
  "balls matching 9 by 4 seed 5",
  "balls pouring 9 by 4 seed 6",
  "blocks 30 shuffled seed 7; let wanted = rows(); blocks 30 shuffled seed 8; goal from wanted",
  "blocks classic 40 shuffled seed 9; let wanted = rows(); blocks classic 40 shuffled seed 10; goal from wanted",
  "discs 7 shuffled spare 3 seed 11",
].map((board) => `${board}; solve; explain; show moves; show; print random(1, 1000000000000)`);

const EXAMPLES = readdirSync(project("examples"), { withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ name }) => readFileSync(project("examples", name), "utf8"))
  .filter((script) => !script.includes('load "'));

for (const [locale, scripts] of Object.entries({ en: [...EXAMPLES, ...PLANS], zh: PLANS })) {
  test(`scripts print the same, in ${locale}`, async (t) => {
    const tab = await visit(t, link(""), { locale });
    for (const script of scripts) {
      await tab.run(script);
      const { stdout, stderr, status } = piles("--lang", locale, scratchFile("script.piles", script));
      assert.equal(status, 0, stderr);
      assert.equal(await tab.output(), stdout, script);
    }
  });
}

test("the contest's largest board gets the same plan, and the same files", async (t) => {
  const script = "balls 50 by 400 seed 1; solve";
  const tab = await visit(t, link(script, "big.piles"));
  await tab.press("Run");
  await tab.sees(".log .output", "solved in");
  const items = {
    "big.out": "Judge's output",
    "big.in": "Judge's input",
    "big.svg": "Picture (SVG)",
    "big.html": "Replay (HTML)",
  };
  piles("-e", [script, ...Object.keys(items).map((name) => `save "${name}"`)].join("; "));
  for (const [name, item] of Object.entries(items)) {
    const exported = await tab.download(() => tab.pick("Export", item));
    assert.equal(exported.name, name);
    assert.ok(exported.bytes.equals(readFileSync(scratchPath(name))), name);
  }
});

test("mistakes get the same codes, words and lines", async (t) => {
  const script = "mvoe 1 onto 2\nif x = 1 { }\nprint（“好”";
  const tab = await visit(t, link(""));
  await tab.run(script);
  const shown = await tab
    .find(".notice")
    .evaluateAll((notices: HTMLElement[]) =>
      notices.map(({ dataset, children }) => [
        dataset.code,
        children[0].textContent,
        children[1].firstChild?.textContent,
      ]),
    );
  const json = piles("check", "--format", "json", scratchFile("script.piles", script)).stdout;
  const errors = (JSON.parse(json) as Record<string, string>[]).filter(({ severity }) => severity === "error");
  assert.equal(errors.length, 3);
  assert.deepEqual(
    shown,
    errors.map(({ code, message, line }) => [code, `error: ${message.replaceAll("`", "")}`, `line ${line}`]),
  );
});
