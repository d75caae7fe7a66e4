import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { installed, PAGE } from "../tools/paths.ts";

test("Firefox opens the page from a file, plays some moves, and keeps the pass", async (t) => {
  const browser = await launch({ browser: "firefox", executablePath: installed("firefox-esr", "firefox") });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(PAGE).href);
  for (const tube of [1, 3, 2, 1, 3, 2]) {
    await page.waitForSelector('.board:not([aria-busy="true"])');
    await page.locator(`.targets [aria-label="tube ${tube}"]`).click();
  }
  await page.waitForSelector(".success .star");
  await page.reload();
  await page.waitForSelector(".badge .star");
});
