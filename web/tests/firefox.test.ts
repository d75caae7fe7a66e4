import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { installed, PAGE } from "../tools/paths.ts";

test("Firefox opens the page from a file, plays a move, and keeps the pass", async (t) => {
  const browser = await launch({ browser: "firefox", executablePath: installed("firefox-esr", "firefox") });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(PAGE).href);
  await page.locator('.targets [aria-label="block 1"]').click();
  await page.locator('.targets [aria-label="block 2"]').click();
  await page.waitForSelector(".success .star");
  await page.reload();
  await page.waitForSelector(".badge .star");
});
