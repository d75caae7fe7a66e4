// A class's marks, a student to a row.
import type { ListedStudent, ClassList, StudentMarks } from "../core/protocol.ts";
import { number, say } from "../language.ts";
import { openDialog } from "../widgets/controls.ts";
import { box, element, paragraph } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

export class MarksTable {
  readonly element: HTMLElement;
  readonly #rows = element("tbody");

  readonly #hasIds: boolean;

  constructor({ titles, hasIds }: ClassList) {
    this.#hasIds = hasIds;
    const heading = (text: string, kind: string) => element("th", { scope: "col", class: kind }, text);
    const headings = [
      hasIds && heading(say("ID", "学号"), "id"),
      heading(say("Student", "学生"), "student"),
      ...titles.map((title, index) => heading(`${index + 1}. ${title}`, "exercise")),
      heading(say("Total", "总分"), "total points"),
      heading(say("Stars", "星数"), "total stars"),
      heading(say("Notes", "备注"), "notes"),
    ];
    const head = element("thead", {}, element("tr", {}, ...headings));
    const key = say(
      "A star marks an answer within par, – a missing one, and ! a note at the end of the row. A name opens its feedback.",
      "星号表示没超过参考步数，– 表示没有作答，! 表示这一行最后有备注。点姓名可以看批改结果。",
    );
    const table = element("table", {}, head, this.#rows);
    const pane = element(
      "div",
      { class: "marks", role: "group", tabindex: 0, "aria-label": say("Marks", "成绩") },
      table,
    );
    this.element = box("stack", paragraph(key, "faint"), pane);
  }

  add({ id, name: student }: ListedStudent, { scores, points, stars, notes, page }: StudentMarks): void {
    const name = element("button", { type: "button", class: "link" }, student);
    name.addEventListener("click", () => showFeedback(student, page));
    const totals = Object.entries({ points, stars }).map(([kind, sum]) =>
      element("td", { class: `total ${kind}` }, number(sum)),
    );
    // With many exercises, the notes themselves are out of sight.
    const flag = notes.length > 0 && element("span", { class: "warn", title: notes.join("\n") }, icon("note"));
    const remarks = element("td", { class: "notes" }, ...notes.map((note) => paragraph(note)));
    this.#rows.append(
      element(
        "tr",
        {},
        this.#hasIds && element("td", {}, id),
        element("th", { scope: "row", class: "student" }, name, flag),
        ...scores.map(cell),
        ...totals,
        remarks,
      ),
    );
  }
}

function cell({ isAnswered, hasPassed, hasStar, points }: StudentMarks["scores"][number]): HTMLElement {
  if (!isAnswered) return element("td", { class: "faint" }, "–");
  const star = hasStar && element("span", { role: "img", "aria-label": say("star", "星") }, icon("star"));
  return element("td", { class: hasPassed ? "passed" : points > 0 ? "partial" : "failed" }, number(points), star);
}

/** A frame keeps its keys to itself, so this tells the page of Escape. */
const ESCAPE_RELAY = `<script>onkeydown = ({ key }) => key === "Escape" && top.postMessage("escape", "*")</script>`;

/** The page gets an address of its own, for its links to its parts. */
function showFeedback(student: string, page: string): void {
  const feedback = new DOMParser().parseFromString(page, "text/html");
  for (const replay of feedback.querySelectorAll("iframe")) replay.srcdoc += ESCAPE_RELAY;
  const markup = ["<!doctype html>", feedback.documentElement.outerHTML, ESCAPE_RELAY];
  const src = URL.createObjectURL(new Blob(markup, { type: "text/html" }));
  const dialog = openDialog(student, element("iframe", { title: student, sandbox: "allow-scripts", src }));
  const escape = ({ data }: MessageEvent) => {
    if (data === "escape") dialog.close();
  };
  dialog.classList.add("whole");
  addEventListener("message", escape);
  dialog.addEventListener("close", () => {
    removeEventListener("message", escape);
    URL.revokeObjectURL(src);
  });
}
