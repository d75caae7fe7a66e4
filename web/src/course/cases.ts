// Every case of an exercise, and how the last run did on it.
import type { CaseResult, Overview } from "../core/protocol.ts";
import { count, number, say } from "../language.ts";
import { choice, groupName } from "../widgets/controls.ts";
import { box, element, renderOnChange } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

export class Cases {
  readonly element: HTMLElement;
  readonly #tally = element("span", { class: "label" });
  readonly #score = element("span", { class: "label" });
  readonly #list = element("div", { class: "chips", role: "radiogroup", "aria-label": say("Cases", "测试点") });
  readonly #fill: (results: CaseResult[]) => void;

  /** `watch` takes the number of the case that is chosen. */
  constructor(watch: (number: number) => unknown) {
    const group = groupName();
    this.element = box("cases", this.#tally, this.#list, this.#score);
    this.element.hidden = true;
    this.#fill = renderOnChange<CaseResult[]>(this.#list, (results) =>
      results.map((result, index) => chip(result, index + 1, group, () => watch(index + 1))),
    );
  }

  show({ results, score, case: current }: Overview): void {
    const passed = results.filter(({ verdict }) => verdict === "passed").length;
    const isTried = results.some(({ verdict }) => verdict !== "untried");
    const [done, all] = [number(passed), number(results.length)];
    this.element.hidden = results.length < 2;
    this.#tally.textContent = isTried ? say(`${done} of ${all} passed`, `通过 ${done}/${all}`) : say("Cases", "测试点");
    this.#score.textContent = score;
    this.#fill(results);
    this.#list.querySelectorAll("input")[current - 1].checked = true;
  }
}

function chip(result: CaseResult, place: number, group: string, action: () => unknown): HTMLElement {
  const sign =
    result.verdict === "passed" ? icon(result.star ? "star" : "tick") : result.verdict === "failed" && icon("close");
  const [label, input] = choice(group, action, sign, String(place));
  label.classList.add(result.verdict);
  label.title = say(`Case ${place}: ${outcome(result)}`, `测试点 ${place}：${outcome(result)}`);
  input.setAttribute("aria-label", label.title);
  return label;
}

function outcome(result: CaseResult): string {
  if (result.verdict !== "passed")
    return result.verdict === "failed" ? say("failed", "没通过") : say("not tried", "还没测");
  const moves = say(`passed in ${count(result.moves, "move")}`, `通过，用了 ${number(result.moves)} 步`);
  return result.par === null
    ? moves
    : moves + say(` (par ${number(result.par)})`, `（参考步数 ${number(result.par)}）`);
}
