// Every screen passes axe, and fits a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, type Tab } from "../tools/tab.ts";
import { POURS, scratchFile, scratchPath, TOWER, visit } from "./support.ts";

async function audit(tab: Tab, screen: string): Promise<void> {
  await tab.settles();
  const { violations } = await tab.page.evaluate<axe.AxeResults>("axe.run({ iframes: false })");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, [], screen);
  const overflow = await tab.page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  assert.equal(overflow, 0, screen);
}

const SETTINGS = {
  "a light desktop in English": { ...DESKTOP, colorScheme: "light", locale: "en" },
  "a dark phone in Chinese": { ...PHONE, colorScheme: "dark", locale: "zh" },
} as const;

for (const [name, options] of Object.entries(SETTINGS)) {
  test(`every screen is accessible on ${name}`, async (t) => {
    const tab = await visit(t, "", options);
    const say = (english: string, chinese: string) => (options.locale === "en" ? english : chinese);
    const auditDialog = async (opener: string) => {
      await tab.press(opener);
      await tab.find("dialog").waitFor();
      await audit(tab, opener);
      await tab.page.keyboard.press("Escape");
    };
    await tab.page.evaluate(axe.source);
    await audit(tab, "the first screen");
    await tab.enter(`hint; ${POURS}`);
    await audit(tab, "a pass");
    await auditDialog("1 / 99");
    await tab.enter("next 61");
    await tab.run("def put(b) { move b onto b - 1 } # so\nfor b in 1 to 5 { put(b) }");
    await audit(tab, "a failure");

    await tab.control("link", say("Playground", "练习场")).click();
    await audit(tab, "the playground");
    await auditDialog(say("Paint a level", "画一个关卡"));
    await auditDialog(say("Check an output", "检查输出"));

    await tab.control("link", say("Teacher", "教师")).click();
    await tab.find(".verdict .good").waitFor();
    await audit(tab, "a worksheet");
    scratchFile("class/Ann.piles", TOWER);
    scratchFile("class/Bo.piles", "move 1 onto 0");
    await tab.control("radio", say("Grade", "批改")).click();
    await tab.upload(scratchPath("class"), () => tab.find(".gradebook .primary").click());
    await tab.find(".gradebook .summary").waitFor();
    await audit(tab, "the marks");

    await tab.control("link", say("Help", "帮助")).click();
    await tab.press(say("Run", "运行"));
    await audit(tab, "the tutorial");
    await tab.control("link", say("Every word", "命令和函数")).click();
    await tab.find(".usages").first().waitFor();
    await audit(tab, "the words");
  });
}

test("the switch overrules the system's theme, for good", async (t) => {
  const tab = await visit(t, "", { colorScheme: "dark" });
  const background = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await tab.press("Light or dark");
  await tab.page.reload();
  await tab.find("header").waitFor();
  assert.notEqual(await background(), dark);
  await tab.press("Light or dark");
  assert.equal(await background(), dark);
});
