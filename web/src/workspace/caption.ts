// The line under a board: what to do, or what has just come of it.
import type { BoardScene, LogLine, RowKind } from "../core/protocol.ts";
import { count, number, say } from "../language.ts";
import { button } from "../widgets/controls.ts";
import { box, element, prose, renderOnChange, type Child } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";
import { statement, type LogActions } from "./log.ts";
import { hasPegs } from "./targets.ts";

export interface Remark {
  text: string;
  tone: "good" | "bad" | "plain";
}

interface CaptionState {
  board:
    | (Pick<BoardScene, "achievement" | "moves" | "lastMove" | "nextNumber"> & {
        rowKind: RowKind;
        hasButtons: boolean;
      })
    | null;
  isClickable: boolean;
  held: string | null;
  /** The action whose result the board shows, and whether it waits for a second tap. */
  pointed: { statement: string; isArmed: boolean } | null;
  /** The move that Step would play, where moves are followed one by one. */
  next: string | null;
  /** Whether a move has been made or taken back that leads off a plan. */
  hasLeftPlan: boolean;
  remark: Remark | null;
}

export interface CaptionActions extends LogActions {
  planAgain: () => unknown;
}

export class Caption {
  readonly element = element("div", { class: "caption", role: "status" });
  readonly #state: CaptionState = {
    board: null,
    isClickable: false,
    held: null,
    pointed: null,
    next: null,
    hasLeftPlan: false,
    remark: null,
  };
  readonly #show: (state: CaptionState) => void;

  constructor(actions: CaptionActions) {
    this.#show = renderOnChange(this.element, (state) => words(state, actions));
  }

  /** While a timeline plays, every move would be read out. */
  set isQuiet(isQuiet: boolean) {
    this.element.setAttribute("aria-live", isQuiet ? "off" : "polite");
  }

  update(change: Partial<CaptionState>): void {
    this.#show(Object.assign(this.#state, change));
  }
}

/** What in a log must not be missed by someone who looks only at the board. */
export function remarkIn(log: LogLine[]): Remark | null {
  const remarks = log.flatMap((line): Remark[] => {
    if (line.kind === "notice") return [{ text: line.notice.message, tone: line.notice.isError ? "bad" : "plain" }];
    if (line.kind === "verdict") return [{ text: line.text.split("\n")[0], tone: line.isAccepted ? "good" : "bad" }];
    return line.kind === "hint" ? [{ text: line.text.replace(/^(.*?) {2}# /, "`$1` "), tone: "plain" }] : [];
  });
  return remarks.find(({ tone }) => tone === "bad") ?? remarks.at(-1) ?? null;
}

function words(state: CaptionState, actions: CaptionActions): Child[] {
  const { board, isClickable, held, pointed, next, hasLeftPlan, remark } = state;
  if (held !== null)
    return [say(`You have picked ${held}. Now click where to.`, `已选中：${held}。再点一下要移到哪里。`)];
  if (pointed) return prose(preview(pointed.statement, pointed.isArmed));
  if (remark) return [element("span", { class: remark.tone }, ...prose(remark.text))];
  if (!board) return [];
  if (hasLeftPlan)
    return [
      say("This is off the plan.", "已经偏离了方案。"),
      button(say("Plan again", "重新求解"), actions.planAgain, { isPrimary: true }),
    ];
  if (next !== null)
    return [
      box("faint", say(`Move ${number(board.nextNumber)} is next:`, `接下来是第 ${number(board.nextNumber)} 步：`)),
      statement(next, {}),
    ];
  const achievement =
    board.achievement !== null && element("strong", { class: "good" }, icon("tick"), board.achievement);
  if (board.lastMove === null)
    return [
      achievement ||
        (isClickable ? invitation(board.rowKind) : board.hasButtons && say("Press an action.", "点一个动作试试。")),
    ];
  const moves = say(count(board.moves, "move"), `已走 ${number(board.moves)} 步`);
  return [achievement, box("faint", moves), statement(board.lastMove, actions)];
}

function preview(statement: string, isArmed: boolean): string {
  return isArmed
    ? say(`Tap again to play \`${statement}\`.`, `再点一下，就执行 \`${statement}\`。`)
    : say(`\`${statement}\` would do this.`, `执行 \`${statement}\` 会变成这样。`);
}

function invitation(rowKind: RowKind): string {
  if (hasPegs(rowKind)) return say("Click where to move from, then where to.", "先点从哪里移，再点移到哪里。");
  return rowKind === "positions"
    ? say("Click a block, then the one that it goes to.", "先点要移动的方块，再点目标方块。")
    : say("Click a block, then another or the table.", "先点要移动的积木，再点目标积木或桌面。");
}
