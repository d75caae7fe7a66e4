// The card beside the board: what to do, and the hints so far.
import type { ListedChapter, Pass, Overview } from "../core/protocol.ts";
import { say } from "../language.ts";
import { button, iconButton, repeatable } from "../widgets/controls.ts";
import { box, element, fill, paragraph, prose, renderOnChange, type Child } from "../widgets/dom.ts";
import { badge } from "./contents.ts";

export interface TaskActions {
  open(index: number): unknown;
  list(): unknown;
  hint(): unknown;
  showSolution(): unknown;
}

export class TaskCard {
  readonly element: HTMLElement;
  readonly #actions: TaskActions;
  readonly #title = element("h2", { tabindex: -1 });
  readonly #place = element("span");
  readonly #opening = box("chapter-opening");
  readonly #statement = box("statement-of-task");
  readonly #hints = element("div", { class: "hints", tabindex: 0, role: "log", "aria-label": say("Hints", "提示") });
  readonly #previous = iconButton("back", say("Previous exercise", "上一题"), () =>
    this.#actions.open(this.#index - 1),
  );
  readonly #next = iconButton("forward", say("Next exercise", "下一题"), () => this.#actions.open(this.#index + 1));
  readonly #solution = button(say("Solution", "标程"), () => this.#actions.showSolution());
  readonly #showOpening = renderOnChange(this.#opening, opening);
  readonly #showStatement = renderOnChange(this.#statement, statement);
  readonly #showTitle = renderOnChange<[string, Pass | null]>(this.#title, ([title, pass]) => [title, badge(pass)]);
  readonly #showHints = renderOnChange<[string[], number]>(this.#hints, ([hints, all]) =>
    hints.map((text, index) => hint(text, index + 1, all)),
  );
  #index = 0;

  constructor(actions: TaskActions) {
    this.#actions = actions;
    const list = button(this.#place, () => actions.list(), { icon: "list" });
    list.className = "place";
    list.title = say("All exercises", "全部题目");
    const heading = box("heading", list, this.#title, box("row", repeatable(this.#previous), repeatable(this.#next)));
    const help = box(
      "row foot",
      button(say("Hint", "提示"), () => actions.hint(), { icon: "hint" }),
      this.#solution,
    );
    const words = element(
      "div",
      { class: "words", tabindex: 0, role: "group", "aria-label": say("What to do", "题目要求") },
      this.#opening,
      this.#statement,
    );
    this.element = element("section", { class: "card task", "aria-label": say("Task", "题目"), hidden: true });
    fill(this.element, heading, words, this.#hints, help);
  }

  focus(): void {
    this.#title.focus();
  }

  show(overview: Overview, pass: Pass | null): void {
    const { exercises, index, task, conditions, asked, hints, allHints } = overview;
    const hintsBefore = this.#hints.childElementCount;
    this.#index = index;
    this.element.hidden = false;
    this.#place.textContent = `${index + 1} / ${exercises.length}`;
    this.#previous.disabled = index === 0;
    this.#next.disabled = index + 1 === exercises.length;
    this.#solution.hidden = !overview.hasSolution || !(pass !== null || hints.length === allHints);
    this.#showTitle([exercises[index].title, pass]);
    this.#showOpening(chapterOpenedBy(overview));
    this.#showStatement({ task, conditions, asked });
    this.#showHints([hints, allHints]);
    this.#hints.hidden = hints.length === 0;
    const latest = hints.length > hintsBefore && this.#hints.lastElementChild;
    if (latest instanceof HTMLElement) this.#hints.scrollTop = latest.offsetTop;
  }
}

/** The chapter whose first exercise is the current one, if there is such a chapter. */
export function chapterOpenedBy({ chapters, index }: Overview): ListedChapter | null {
  return chapters.find(({ start }) => start === index) ?? null;
}

function opening(chapter: ListedChapter | null): Child[] {
  if (!chapter) return [];
  return [element("p", {}, element("strong", {}, ...prose(chapter.heading)), " ", ...prose(chapter.introduction))];
}

/** What an exercise asks for, on screen or on paper. */
export function statement({ task, conditions, asked }: Pick<Overview, "task" | "conditions" | "asked">): Child[] {
  const heads = asked.map((head) => `\`${head}\``);
  const request = heads.every((head) => task.includes(head))
    ? ""
    : say(`Define ${heads.join(" and ")}. `, `请定义 ${heads.join(" 和 ")}。`);
  const asks = request + say("The tests make the calls.", "评测时会自动调用它，不用你自己调用。");
  return [
    task !== "" && paragraph(task, "lead"),
    asked.length > 0 && paragraph(asks),
    conditions !== "" && paragraph(conditions, "faint"),
  ];
}

function hint(text: string, number: number, all: number): HTMLElement {
  const label = say(`Hint ${number} of ${all}: `, `提示 ${number}/${all}：`);
  return element("p", {}, element("strong", {}, label), ...prose(text));
}
