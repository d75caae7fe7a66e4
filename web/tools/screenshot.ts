// Makes the READMEs' pictures of the page, one in each language. It needs `web/build`.
import { project } from "./paths.ts";
import { launch, profile, Tab } from "./tab.ts";

const PROGRAM = `def pour(source, target, times) {
  repeat times {
    move source to target
  }
}

pour(1, 3, k)`;
const PICTURES = [
  { file: "docs/page.png", locale: "en", back: "Back" },
  { file: "docs/page.zh.png", locale: "zh-CN", back: "上一步" },
];

const browser = await launch();
for (const { file, locale, back } of PICTURES) {
  const context = await profile(browser, { locale, viewport: { width: 1180, height: 700 } });
  // The cases are the same each time.
  await context.addInitScript(() => (Math.random = () => 0));
  const tab = await Tab.open(context);
  await tab.enter("next Pour");
  await tab.run(PROGRAM);
  await tab.press(back, back, back, back);
  await tab.sees(".next-words", "move");
  await tab.settles();
  await tab.page.mouse.move(0, 0);
  await tab.page.screenshot({ path: project(file) });
}
await browser.close();
