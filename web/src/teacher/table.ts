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
    const headings = [
      ...(hasIds ? [say("ID", "学号")] : []),
      say("Student", "学生"),
      ...titles,
      say("Total", "总分"),
      say("Stars", "星数"),
      say("Notes", "备注"),
    ];
    const head = element(
      "thead",
      {},
      element("tr", {}, ...headings.map((text) => element("th", { scope: "col" }, text))),
    );
    const key = say(
      "A star marks an answer within par, and – a missing one. A name opens its feedback.",
      "星号表示没超过参考步数，– 表示没有作答。点姓名可以看批改结果。",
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
    const totals = [points, stars].map((total) => element("td", { class: "total" }, number(total)));
    const remarks = element("td", { class: "notes" }, ...notes.map((note) => paragraph(note)));
    this.#rows.append(
      element(
        "tr",
        {},
        this.#hasIds && element("td", {}, id),
        element("th", { scope: "row" }, name),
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

/** The page gets an address of its own, for its links to its parts. */
function showFeedback(student: string, page: string): void {
  const src = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  const dialog = openDialog(student, element("iframe", { title: student, sandbox: "allow-scripts", src }));
  dialog.classList.add("whole");
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
}
