// The grammar, under the engine that VS Code runs it with. A test in Rust ties its words to the vocabulary.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";

const GRAMMAR = "syntaxes/piles.tmLanguage.json";

const engine = readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const grammar = new Registry({
  onigLib: loadWASM(engine).then(() => ({ createOnigScanner, createOnigString })),
  loadGrammar: () => Promise.resolve(parseRawGrammar(readFileSync(GRAMMAR, "utf8"), GRAMMAR)),
}).loadGrammar("source.piles");

/** Each stretch that stands out, with the first two parts of its innermost scope. */
async function scopes(text: string): Promise<string[]> {
  const loaded = await grammar;
  assert(loaded);
  let state = INITIAL;
  return text.split("\n").flatMap((line) => {
    const { tokens, ruleStack } = loaded.tokenizeLine(line, state);
    state = ruleStack;
    const marked = tokens.filter((token) => token.scopes.length > 1);
    return marked.map(({ startIndex, endIndex, scopes }) => {
      const scope = scopes[scopes.length - 1].split(".", 2).join(".");
      return `${line.slice(startIndex, endIndex).trim()} ${scope}`;
    });
  });
}

const CASES: [string, string[]][] = [
  ["MOVE 3 onto x2", ["MOVE keyword.other", "3 constant.numeric", "onto keyword.other"]],
  ["step = par + 球move", ["= keyword.operator", "+ keyword.operator"]],
  ["def 倒(a) { show }", ["def keyword.control", "倒 entity.name", "show keyword.other"]],
  [
    "top(top) and 倒(true)",
    ["top support.function", "and keyword.control", "倒 entity.name", "true constant.language"],
  ],
  ["def f(ref a, ref)", ["def keyword.control", "f entity.name", "ref storage.modifier"]],
  ["step /= 2", ["/ keyword.operator", "= keyword.operator", "2 constant.numeric"]],
  ["solve using shortest", ["solve keyword.other", "using keyword.other", "shortest keyword.other"]],
  ["hidden setup n times {", ["hidden keyword.other", "setup keyword.other", "times keyword.other"]],
  ['"#\\"" # "if"', ['"# string.quoted', '\\" constant.character', '" string.quoted', '# "if" comment.line']],
  [
    "print（“说“好”🙂”，１）＃ 注",
    ["print keyword.other", "“说“好”🙂” string.quoted", "１ constant.numeric", "＃ 注 comment.line"],
  ],
  ['“a" if', ['“a" string.quoted', "if keyword.control"]],
  ['"open\nif', ['"open string.quoted', "if keyword.control"]],
  ['"""\nif\n""" if', ['""" string.quoted', "if string.quoted", '""" string.quoted', "if keyword.control"]],
];

for (const [text, expected] of CASES) {
  test(`the scopes of ${JSON.stringify(text)}`, async () => assert.deepEqual(await scopes(text), expected));
}

test("no example leaves a string open", async () => {
  const examples = readdirSync("../../examples").filter((name) => name.endsWith(".piles"));
  assert.notEqual(examples.length, 0);
  for (const name of examples) {
    const found = await scopes(`${readFileSync(`../../examples/${name}`, "utf8")}\nif`);
    assert.equal(found.at(-1), "if keyword.control", name);
  }
});
