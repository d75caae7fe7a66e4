// An error or a warning, with its line and its help.
import type { Notice, Quotation } from "../core/protocol.ts";
import { say } from "../language.ts";
import { box, element, listing, paragraph, prose } from "../widgets/dom.ts";

/** Gives what shows a notice's place in the editor, if it lies there. */
export type Revealer = (notice: Notice) => (() => void) | null;

export function noticeCard(notice: Notice, revealer?: Revealer): HTMLElement {
  const { isError, code, message, help, label, quotation, calls, picture } = notice;
  const heading = isError ? say("error: ", "错误：") : say("warning: ", "警告：");
  const reveal = revealer?.(notice) ?? null;
  const drawn =
    picture !== null &&
    element("details", {}, element("summary", {}, say("The board then", "当时的局面")), listing(picture));
  return element(
    "div",
    { class: `notice ${isError ? "error" : "warning"}`, "data-code": code },
    element("p", { class: "message" }, element("strong", {}, heading), ...prose(message)),
    quotation && quote(quotation, reveal),
    label !== null && paragraph(label, "faint"),
    help !== null && element("p", {}, element("strong", {}, say("help: ", "建议：")), ...prose(help)),
    calls !== "" && paragraph(trace(calls, reveal && quotation), "faint"),
    drawn,
  );
}

/** The calls. Those in the editor's own file go by their lines, since a pupil may never have seen its name. */
function trace(calls: string, own: Quotation | null): string {
  const [first, ...rest] = own ? calls.split(`${own.file}:`) : [calls];
  const lines = rest.map((part) => part.replace(/^(\d+):\d+/, (_, line: string) => lineName(Number(line))));
  const text = [first, ...lines].join("").replace(/^ +/gm, "").trimEnd();
  // Chinese has spaces around a file's name, but not around its own words.
  return text.replace(/ (第 \d+ 行) /g, "$1");
}

function lineName(line: number): string {
  return say(`line ${line}`, `第 ${line} 行`);
}

function quote({ file, line, before, marked, after }: Quotation, reveal: (() => void) | null): HTMLElement {
  const place = reveal
    ? element("button", { type: "button", class: "link" }, lineName(line))
    : element("span", { class: "faint" }, `${file}:${line}`);
  if (reveal) place.addEventListener("click", reveal);
  return box("quotation", place, element("code", {}, before.trimStart(), element("mark", {}, marked || " "), after));
}
