// Works the page in Chromium as a user would, for the tests, the benchmark and the screenshot.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from "playwright-core";
import { installed, PAGE } from "./paths.ts";

export const DESKTOP = { viewport: { width: 1366, height: 680 } };
export const PHONE = { viewport: { width: 375, height: 720 }, isMobile: true, hasTouch: true };

export async function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: installed("chromium") });
}

/** A browser's profile with nothing stored. Unless told otherwise, nothing plays by itself in it. */
export async function profile(browser: Browser, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(30_000);
  return context;
}

export class Tab {
  readonly page: Page;
  /** Uncaught errors, breaches of the page's policy, and requests. */
  readonly faults: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    page.on("request", (request) => {
      const isOwn =
        /^(blob|data):/.test(request.url()) || (request.isNavigationRequest() && request.url().startsWith("file:"));
      if (!isOwn) this.faults.push(`requested ${request.url()}`);
    });
  }

  static async open(context: BrowserContext, fragment = "", file = PAGE): Promise<Tab> {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(pathToFileURL(file).href + fragment);
    return tab;
  }

  /** What is on show, among all the places. */
  find(selector: string): Locator {
    return this.page.locator(selector).filter({ visible: true });
  }

  control(role: "button" | "link" | "radio", name: string | RegExp): Locator {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  get editor(): Locator {
    return this.find(".editor .cm-content");
  }

  get prompt(): Locator {
    return this.find(".prompt .cm-content");
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await this.control("button", name).click();
  }

  async pick(menu: string, item: string): Promise<void> {
    await this.find(".menu > summary").getByText(menu, { exact: true }).click();
    await this.press(item);
  }

  /** Waits until some part shows a text. */
  async sees(selector: string, text: string | RegExp): Promise<void> {
    await this.find(selector).filter({ hasText: text }).first().waitFor();
  }

  /** Waits until no board's core has more to do. */
  async settles(): Promise<void> {
    await this.page.locator('.board[aria-busy="true"]').first().waitFor({ state: "detached" });
  }

  async write(text: string): Promise<void> {
    await this.editor.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async run(script: string): Promise<void> {
    await this.write(script);
    await this.editor.press("Control+Enter");
    await this.settles();
  }

  async type(entry: string): Promise<void> {
    const entries = await this.find(".log .entry").count();
    await this.prompt.fill(entry);
    await this.prompt.press("Enter");
    await this.find(".log .entry").nth(entries).waitFor();
  }

  async enter(entry: string): Promise<void> {
    await this.type(entry);
    await this.settles();
  }

  async program(): Promise<string> {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async output(): Promise<string> {
    return (await this.find(".log .output > pre").allTextContents()).join("");
  }

  /** The rows, as they are read out. */
  async rows(): Promise<string> {
    return ((await this.find("canvas").getAttribute("aria-label")) ?? "").replace(/^.*?(: |：)/, "");
  }

  /** The name and the bytes of the file that an action downloads. */
  async download(action: () => Promise<void>): Promise<{ name: string; bytes: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** Chooses a file or a folder, when an action asks for one. */
  async upload(path: string, action: () => Promise<void>): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await chooser.setFiles(path);
  }
}
