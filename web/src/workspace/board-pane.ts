// A board that can be played by hand, with its rule, its caption and its choice of commands.
import type { BoardScene, Clicks } from "../core/protocol.ts";
import { say } from "../language.ts";
import { choice, groupName, segments } from "../widgets/controls.ts";
import { box, element, paragraph, prose, renderOnChange } from "../widgets/dom.ts";
import { Actions } from "./actions.ts";
import { Board } from "./board.ts";
import { Caption, type CaptionActions } from "./caption.ts";
import { Targets } from "./targets.ts";

export interface BoardPaneListener {
  /** Something has been picked up. */
  onTouch(): void;
  onClicks(clicks: Clicks): void;
}

export class BoardPane {
  readonly element: HTMLElement;
  readonly caption: Caption;
  /** The rule, and any goal that cannot be drawn. */
  readonly terms = box("terms");
  readonly forms = segments(say("Command", "命令"));
  readonly actions: Actions;
  readonly #board: Board;
  readonly #targets: Targets;
  readonly #placeholder = paragraph(say("The board will appear here.", "局面会显示在这里。"), "placeholder");
  readonly #showForms = renderOnChange<BoardScene["forms"]>(this.forms, (forms) => this.#choices(forms));
  readonly #showTerms = renderOnChange<(string | null)[]>(this.terms, ([rule, condition]) => [
    rule !== null && element("p", {}, ...prose(rule)),
    condition !== null && element("p", {}, say("Goal: ", "目标："), element("code", {}, condition)),
  ]);
  /** Whether two clicks on the board make a move. */
  #hasMove = true;
  #form = 0;

  constructor(lifetime: AbortSignal, actions: CaptionActions, listener: BoardPaneListener) {
    this.caption = new Caption(actions);
    this.#targets = new Targets({
      onHold: (held) => {
        if (held !== null) listener.onTouch();
        this.caption.update({ held });
      },
      onMove: (source, target) => listener.onClicks({ source, target, form: this.#form }),
    });
    this.actions = new Actions({
      onPoint: (button, isArmed) => {
        this.#board.preview(button);
        this.caption.update({ pointed: button?.preview ? { statement: button.statement, isArmed } : null });
      },
      onPress: (statement) => {
        listener.onTouch();
        listener.onClicks({ statement });
      },
    });
    this.#board = new Board(lifetime, (replay, layout) => {
      this.#targets.place(this.#hasMove ? replay : null, layout);
      this.caption.update({ isClickable: this.#targets.isUsable });
    });
    this.element = box("board", this.#board.canvas, this.#targets.element, this.#placeholder);
  }

  /** A move to it flies for so long. If `pointsAhead`, the move that waits is marked. */
  show(scene: BoardScene | null, milliseconds: number, pointsAhead = false): void {
    const [next = null, operands] = (pointsAhead && scene?.plan !== "left" && scene?.nextMove) || [];
    this.#targets.suggested = operands ?? [];
    this.#hasMove = scene?.hasMove ?? true;
    this.#placeholder.hidden = scene !== null;
    this.#showForms(scene?.forms ?? []);
    this.#showTerms([scene?.rule ?? null, scene?.condition ?? null]);
    const board = scene && {
      rowKind: scene.data.rowKind,
      hasButtons: Boolean(scene.buttons?.moves?.length),
      achievement: scene.achievement,
      moves: scene.moves,
      lastMove: scene.lastMove,
      nextNumber: scene.nextNumber,
    };
    this.caption.update({ board, next, hasLeftPlan: pointsAhead && scene?.plan === "left", pointed: null });
    this.#board.show(scene, milliseconds);
    // On a phone, a tall pile gets a tall board. Showing the scene has settled its levels.
    this.element.style.setProperty("--levels", String(scene?.data.levels ?? 0));
    this.actions.show(scene?.buttons ?? null, next);
  }

  /** Puts down whatever has been picked up. */
  release(): void {
    this.#targets.release();
  }

  #choices(forms: BoardScene["forms"]): HTMLElement[] {
    const group = groupName();
    if (forms.at(this.#form)?.[1] !== true)
      this.#form = Math.max(
        0,
        forms.findIndex(([, isAllowed]) => isAllowed),
      );
    this.forms.hidden = forms.length === 0;
    return forms.map(([name, isAllowed], index) => {
      const [label, input] = choice(group, () => (this.#form = index), name);
      Object.assign(input, { checked: index === this.#form, disabled: !isAllowed });
      return label;
    });
  }
}
