// What a learner has just achieved, what it teaches, and the way on.
import type { Pass } from "../core/protocol.ts";
import { say } from "../language.ts";
import { button } from "../widgets/controls.ts";
import { box, element, paragraph, prose, renderOnChange, type Child } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

export interface Success {
  praise: string;
  lesson: string | null;
  /** There is none for reaching the goal in one case of several. */
  pass: Pass | null;
  /** The index of the exercise to go on to, unless all are passed. */
  next: number | null;
}

export interface SuccessActions {
  goOn(index: number): unknown;
  handIn(): unknown;
}

export class SuccessBanner {
  readonly element = element("div", { class: "success", "aria-live": "polite" });
  readonly #fill: (success: Success | null) => void;

  constructor(actions: SuccessActions) {
    this.#fill = renderOnChange<Success | null>(this.element, (success) => (success ? parts(success, actions) : []));
  }

  show(success: Success | null): void {
    const isNew = success !== null && !this.element.hasChildNodes();
    this.#fill(success);
    const heading = this.element.firstElementChild;
    if (!isNew || !(heading instanceof HTMLElement)) return;
    heading.scrollIntoView({ block: "nearest" });
    // After a last move from the keyboard, Tab then leads to Next.
    if (document.activeElement?.closest(".targets, .actions")) heading.focus();
  }
}

function parts({ praise, lesson, pass, next }: Success, actions: SuccessActions): Child[] {
  const words = element("p", { class: "praise" }, element("strong", {}, ...prose(praise)));
  const onward =
    next === null
      ? button(say("All done: download my answers", "全部通过，下载我的答案"), () => actions.handIn(), {
          isPrimary: true,
        })
      : button(say("Next", "下一题"), () => actions.goOn(next), { isPrimary: true, icon: "forward" });
  const heading = box("heading", icon(pass?.star ? "star" : "tick"), words, pass && onward);
  heading.tabIndex = -1;
  return [heading, lesson !== null && Object.assign(paragraph(lesson, "lesson"), { tabIndex: 0 })];
}
