// Turns the pages of `docs` that serve a user of the web page into HTML.
import { readFileSync } from "node:fs";
import { Marked, Renderer, type RendererObject } from "marked";
import { project } from "./paths.ts";

const PAGES = [
  "tutorial",
  "course",
  "own-puzzle",
  "browser",
  "language",
  "puzzles",
  "mistakes",
  "debugger",
  "teaching",
  "exercises",
  "grading",
];
const ENDINGS = { en: ".md", "zh-CN": ".zh.md" };

export function manual(): string {
  const pages = PAGES.flatMap((page) =>
    Object.entries(ENDINGS).map(([language, ending]) => {
      const path = project("docs", page + ending);
      const markup = new Marked({ renderer: renderer(page) }).parse(readFileSync(path, "utf8"), { async: false });
      return `<div data-page="${page}" lang="${language}">${markup}</div>\n`;
    }),
  );
  return pages.join("");
}

function renderer(page: string): RendererObject {
  return {
    /** The page's own name is its only heading of the first rank. */
    heading({ tokens, text, depth }) {
      const anchor = text
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-");
      return `<h${depth + 1} data-anchor="${anchor}">${this.parser.parseInline(tokens)}</h${depth + 1}>\n`;
    },

    /** A block that starts with a file's name is that file, and no script to run. */
    code(token) {
      const isScript = token.lang?.startsWith("piles") === true;
      const kind = isScript ? (/^# .+\.piles\n/.test(token.text) ? "piles" : "piles runnable") : "shown";
      return new Renderer().code({ ...token, lang: "" }).replace("<pre>", `<pre class="${kind}" tabindex="0">`);
    },

    table(token) {
      return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },

    /** A link to what the page does not carry is left as its words. */
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const [file, anchor = ""] = href.split("#");
      const target = file === "" ? page : file.replace(/(\.zh)?\.md$/, "");
      return PAGES.includes(target) ? `<a href="#help?page=${target}&amp;at=${anchor}">${words}</a>` : words;
    },

    image: () => "",
  };
}
