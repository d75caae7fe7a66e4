// An error or a warning, with its line and its help.
import type { Notice, Quotation } from "../core/protocol.ts";
import { say } from "../language.ts";
import { box, element, listing, paragraph, prose } from "../widgets/dom.ts";

/** Gives what shows a notice's place in the editor, if it lies there. */
export type Revealer = (notice: Notice) => (() => void) | null;

export function noticeCard(notice: Notice, revealer?: Revealer): HTMLElement {
  const { isError, code, message, help, label, quotation, calls, picture } = notice;
  const heading = isError ? say("error: ", "错误：") : say("warning: ", "警告：");
  const drawn =
    picture !== null &&
    element("details", {}, element("summary", {}, say("The board then", "当时的局面")), listing(picture));
  return element(
    "div",
    { class: `notice ${isError ? "error" : "warning"}`, "data-code": code },
    element("p", { class: "message" }, element("strong", {}, heading), ...prose(message)),
    quotation && quote(quotation, revealer?.(notice) ?? null),
    label !== null && paragraph(label, "faint"),
    help !== null && element("p", {}, element("strong", {}, say("help: ", "建议：")), ...prose(help)),
    calls !== "" && paragraph(calls.replace(/^ +/gm, "").trimEnd(), "faint"),
    drawn,
  );
}

function quote({ file, line, before, marked, after }: Quotation, reveal: (() => void) | null): HTMLElement {
  const place = reveal
    ? element("button", { type: "button", class: "link" }, say(`line ${line}`, `第 ${line} 行`))
    : element("span", { class: "faint" }, `${file}:${line}`);
  if (reveal) place.addEventListener("click", reveal);
  return box("quotation", place, element("code", {}, before.trimStart(), element("mark", {}, marked || " "), after));
}
