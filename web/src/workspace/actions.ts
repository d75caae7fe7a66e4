// The buttons of a puzzle's actions. Pointing at one shows what it would do, and pressing it plays it.
import type { Button, Buttons } from "../core/protocol.ts";
import { say } from "../language.ts";
import { element, fill, prose } from "../widgets/dom.ts";

export interface ActionListener {
  /** The button that is being pointed at, if any, and whether it waits for a second tap. */
  onPoint(button: Button | null, isArmed: boolean): void;
  onPress(statement: string): void;
}

export class Actions {
  readonly element = element("div", { class: "actions", role: "toolbar", "aria-label": say("Actions", "动作") });
  readonly #listener: ActionListener;
  /** By their statements. A button is kept from move to move, and so keeps the focus. */
  #shown = new Map<string, HTMLButtonElement>();
  #moves: Button[] = [];
  /** The one that has had a first tap. A finger cannot point without pressing. */
  #armed: string | null = null;

  constructor(listener: ActionListener) {
    this.#listener = listener;
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /** `suggested` is the statement of a move to point out. */
  show(buttons: Buttons | null, suggested: string | null): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = buttons === null;
    this.#moves = buttons?.moves ?? [];
    this.#armed = null;
    this.#shown = new Map(
      this.#moves.map(({ statement }) => [statement, this.#shown.get(statement) ?? this.#button(statement)]),
    );
    const all = [...this.#shown.values()];
    this.#moves.forEach(({ statement, preview }, index) => {
      all[index].setAttribute("aria-disabled", String(preview === null));
      all[index].classList.toggle("suggested", statement === suggested);
    });
    const focused = all.find((button) => button === document.activeElement) ?? all.at(0);
    const isUnchanged =
      all.length === this.element.childElementCount && all.every((own, index) => own === this.element.children[index]);
    if (all.length === 0) fill(this.element, ...instead(buttons));
    else if (!isUnchanged) fill(this.element, ...all);
    this.#makeTabStop(focused);
    if (hadFocus && !isUnchanged) {
      focused?.focus();
      // The player has not pointed at this button, and its preview would hide what their move did.
      this.#point(null);
    }
  }

  #button(statement: string): HTMLButtonElement {
    const button = element("button", { type: "button" }, statement.replace(/^do /, ""));
    let isTouched = false;
    button.addEventListener("pointerdown", ({ pointerType }) => (isTouched = pointerType === "touch"));
    button.addEventListener("pointerenter", ({ pointerType }) => pointerType !== "touch" && this.#point(statement));
    button.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && this.#point(null));
    button.addEventListener("focus", () => button.matches(":focus-visible") && this.#point(statement));
    button.addEventListener("blur", () => this.#point(null));
    button.addEventListener("click", ({ detail }) => {
      const isFirstTap = isTouched && detail > 0 && this.#armed !== statement && button.ariaDisabled !== "true";
      if (isFirstTap) this.#point(statement, true);
      else this.#listener.onPress(statement);
    });
    return button;
  }

  #point(statement: string | null, isArmed = false): void {
    this.#armed = isArmed ? statement : null;
    this.#listener.onPoint(this.#moves.find((move) => move.statement === statement) ?? null, isArmed);
  }

  /** Tab stops at one button, and the arrows reach the others. */
  #makeTabStop(current?: HTMLButtonElement): void {
    for (const button of this.#shown.values()) button.tabIndex = button === current ? 0 : -1;
  }

  #press(event: KeyboardEvent): void {
    if (event.key === "Escape") this.#point(null);
    const direction = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (direction === 0) return;
    event.preventDefault();
    const all = [...this.#shown.values()];
    const next = all.at((all.findIndex((button) => button === event.target) + direction) % all.length);
    this.#makeTabStop(next);
    next?.focus();
  }
}

/** What is said where there is no button to show. */
function instead(buttons: Buttons | null): ReturnType<typeof prose> {
  if (buttons?.moves) return [say("No action can be played now.", "现在没有可以执行的动作。")];
  if (buttons?.hasFault)
    return prose(
      say(
        "The puzzle's code has a fault. Type `print legal()` to see it.",
        "谜题的代码里有错误。输入 `print legal()`，就能看到错在哪里。",
      ),
    );
  const usages = (buttons?.usages ?? []).map((usage) => `\`${usage}\``);
  return prose(say(`Type a move: ${usages.join(", ")}`, `请输入要走的一步：${usages.join("、")}`));
}
