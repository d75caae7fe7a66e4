// The manual, which the page carries, and every word of the language.
import type { Context, Place } from "../context.ts";
import { carried } from "../core/spawn.ts";
import { unpack } from "../core/unpack.ts";
import { usages } from "../editor/assistance.ts";
import { pageLanguage, say } from "../language.ts";
import { attempt } from "../widgets/announcements.ts";
import { box, element, fill, listing, markCurrent, paragraph } from "../widgets/dom.ts";
import { ExampleRunner } from "./example-runner.ts";

const WORDS = "words";
const LICENCES = "licences";

/** Each page's name, as its file in `docs` has it, and its title. */
function pages(): [string, string][] {
  return [
    ["tutorial", say("Tutorial", "入门教程")],
    ["own-puzzle", say("Your own puzzle", "自己写谜题")],
    [WORDS, say("Every word", "命令和函数")],
    ["browser", say("This page", "网页版说明")],
    ["language", say("Language", "语言参考")],
    ["puzzles", say("More puzzles", "更多谜题")],
    ["mistakes", say("Common mistakes", "常见错误")],
    ["debugger", say("Debugger", "调试器")],
    ["teaching", say("Teacher's guide", "教师指南")],
    ["exercises", say("Writing exercises", "出题参考")],
    ["grading", say("Grading", "批改参考")],
    [LICENCES, say("Licences", "许可证")],
  ];
}

export class Help implements Place {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #exampleRunner: ExampleRunner;
  readonly #article = element("article", { tabindex: -1 });
  readonly #links = new Map(
    pages().map(([page, title]) => [page, element("a", { href: `#help?page=${page}` }, title)]),
  );
  #page: string | null = null;

  constructor(context: Context) {
    this.#context = context;
    this.#exampleRunner = new ExampleRunner(context);
    const contents = element("nav", { "aria-label": say("Pages of the manual", "手册目录") }, ...this.#links.values());
    this.element = box("help", contents, box("reading", this.#article));
  }

  visit(parameters: URLSearchParams): void {
    const wanted = parameters.get("page") ?? "";
    const page = this.#links.has(wanted) ? wanted : (this.#page ?? "tutorial");
    attempt(async () => {
      if (page !== this.#page) await this.#turnTo(page);
      const heading = [...this.#article.querySelectorAll<HTMLElement>("[data-anchor]")].find(
        ({ dataset }) => dataset.anchor === parameters.get("at"),
      );
      heading?.scrollIntoView();
    });
  }

  async #turnTo(page: string): Promise<void> {
    this.#page = page;
    for (const [name, link] of this.#links) markCurrent(link, name === page);
    const content = await this.#content(page);
    if (page !== this.#page) return;
    fill(this.#article, content);
    this.#article.parentElement?.scrollTo(0, 0);
    for (const example of this.#article.querySelectorAll<HTMLElement>("pre.piles")) this.#exampleRunner.adopt(example);
  }

  async #content(page: string): Promise<Element | null> {
    if (page === WORDS) return this.#words();
    return page === LICENCES ? licences() : written(page);
  }

  async #words(): Promise<HTMLElement> {
    const groups = await this.#context.editorEngine.value({ ask: "words" });
    const link = (name: string, anchor: string) =>
      element("a", { href: `#help?page=${WORDS}&at=${anchor}` }, element("code", {}, name));
    const index = groups.map(([heading, articles], group) =>
      element(
        "p",
        { class: "index" },
        element("strong", {}, heading),
        ...articles.map(({ name }) => link(name, `${group}-${name}`)),
      ),
    );
    const sections = groups.flatMap(([heading, articles], group) => [
      element("h3", {}, heading),
      ...articles.flatMap((article) => [
        element("h4", { "data-anchor": `${group}-${article.name}` }, article.name),
        usages(article),
        Object.assign(listing(element("code", {}, article.example)), { className: "piles runnable" }),
      ]),
    ]);
    return element(
      "div",
      { "data-page": WORDS },
      element("h2", {}, say("Every word", "命令和函数")),
      ...index,
      ...sections,
    );
  }
}

/** A page in the reader's language. */
async function written(page: string): Promise<Element | null> {
  const markup = await unpack(carried("manual"), "text/html").text();
  const manual = new DOMParser().parseFromString(markup, "text/html");
  return manual.querySelector(`[data-page="${page}"][lang="${pageLanguage()}"]`);
}

async function licences(): Promise<Element> {
  const preface = say(
    "You may use, copy and pass on this page freely. These are the licences of piles and of the libraries in it.",
    "这个网页可以自由使用、复制和转发。下面是 piles 和它用到的库的许可证原文。",
  );
  const texts = await unpack(carried("licences"), "text/plain").text();
  const title = element("h2", {}, say("Licences", "许可证"));
  return element(
    "div",
    { "data-page": LICENCES },
    title,
    paragraph(preface),
    element("pre", { class: "licences", lang: "en" }, texts),
  );
}
