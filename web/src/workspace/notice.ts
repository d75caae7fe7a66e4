// An error or a warning, with its line and its help.
import type { CallScene, Notice, Quotation } from "../core/protocol.ts";
import { count, number, say } from "../language.ts";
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
    calls.length > 0 && paragraph(calls.flatMap((call) => trace(call, reveal && quotation)).join("\n"), "faint"),
    drawn,
  );
}

/** A call in the editor's own file goes by its line alone, since a pupil may never have seen that file's name. */
function trace({ code, file, line, times, omitted }: CallScene, own: Quotation | null): string[] {
  const place = file === own?.file ? lineName(line) : say(`${file}:${line}`, ` ${file}:${line} `);
  const repeats = times > 1 ? say(` (${count(times, "time")})`, `（${number(times)} 次）`) : "";
  const words = say(`in \`${code}\` at ${place}`, `来自${place}的 \`${code}\``) + repeats;
  return omitted > 0 ? [words, omission(omitted)] : [words];
}

/** What stands for calls that are left out. */
export function omission(calls: number): string {
  return say(`… ${count(calls, "more call")} …`, `… 中间还有 ${number(calls)} 层调用 …`);
}

export function lineName(line: number): string {
  return say(`line ${line}`, `第 ${line} 行`);
}

function quote({ file, line, before, marked, after }: Quotation, reveal: (() => void) | null): HTMLElement {
  const place = reveal
    ? element("button", { type: "button", class: "link" }, lineName(line))
    : element("span", { class: "faint" }, `${file}:${line}`);
  if (reveal) place.addEventListener("click", reveal);
  return box("quotation", place, element("code", {}, before.trimStart(), element("mark", {}, marked || " "), after));
}
