// Buttons that lie over a board's pegs or blocks. Two presses make a move.
import { SIZES, type Layout, type Slot } from "../../../src/view/page/layout.js";
import type { Replay } from "../../../src/view/page/replay.js";
import type { RowKind } from "../core/protocol.ts";
import { say } from "../language.ts";
import { element } from "../widgets/dom.ts";

/** With more, or with smaller ones than this in CSS pixels, moves are typed. */
const MOST_TARGETS = 300;
const LEAST_SIZE = 6;

interface Target {
  /** A row's index or a piece. Null is the table. */
  index: number | null;
  label: string;
  row: number;
  level: number;
  /** Left, top, width and height. */
  area: number[];
}

export interface TargetListener {
  /** The label of what has been picked up, if anything has. */
  onHold(label: string | null): void;
  onMove(source: number, target: number | null): void;
}

export class Targets {
  readonly element = element("div", { class: "targets", role: "toolbar", "aria-label": say("Make a move", "走一步") });
  /** The source and the target of a move to point out. */
  suggested: (number | null)[] = [];
  readonly #buttons = new Map<number | null, HTMLButtonElement>();
  readonly #listener: TargetListener;
  #targets: Target[] = [];
  #held: number | null = null;
  /** The one that Tab stops at. The arrows reach the others. */
  #current: number | null = null;

  constructor(listener: TargetListener) {
    this.#listener = listener;
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  get isUsable(): boolean {
    return this.#targets.length > 0;
  }

  place(replay: Replay | null, layout: Layout | null): void {
    this.#targets = replay && layout ? targetsOf(replay, layout) : [];
    const wanted = new Set(this.#targets.map(({ index }) => index));
    for (const [index, button] of this.#buttons) {
      if (wanted.has(index)) continue;
      button.remove();
      this.#buttons.delete(index);
    }
    if (!wanted.has(this.#current)) this.#current = this.#targets.at(0)?.index ?? null;
    this.element.hidden = !this.isUsable;
    this.#refresh();
  }

  /** Puts down what is held. */
  release(): void {
    if (this.#held !== null) this.#hold(null);
  }

  #refresh(): void {
    for (const { index, label, area } of this.#targets) {
      const button = this.#buttons.get(index) ?? this.#add(index);
      const [left, top, width, height] = area.map((length) => `${length}px`);
      Object.assign(button.style, { left, top, width, height });
      button.dataset.part = ["source", "target"][this.suggested.indexOf(index)] ?? "";
      button.tabIndex = index === this.#current ? 0 : -1;
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-pressed", String(index !== null && index === this.#held));
    }
  }

  #add(index: number | null): HTMLButtonElement {
    const button = element("button", { type: "button" });
    button.classList.toggle("table", index === null);
    button.addEventListener("click", () => this.#pick(index));
    this.#buttons.set(index, button);
    this.element.append(button);
    return button;
  }

  #pick(index: number | null): void {
    const source = this.#held;
    this.#current = index;
    this.#hold(source === null ? index : null);
    if (source !== null && source !== index) this.#listener.onMove(source, index);
  }

  #hold(index: number | null): void {
    this.#held = index;
    this.#refresh();
    this.#listener.onHold(this.#targets.find((target) => index !== null && target.index === index)?.label ?? null);
  }

  #press(event: KeyboardEvent): void {
    if (event.key === "Escape") this.release();
    const here = this.#targets.find(({ index }) => index === this.#current);
    const next = here && neighbour(here, this.#targets, event.key);
    if (!next) return;
    event.preventDefault();
    this.#current = next.index;
    this.#refresh();
    this.#buttons.get(next.index)?.focus();
  }
}

/** Sideways, that is the top of the next row. Targets are in order of row, and then of level. */
function neighbour(here: Target, all: Target[], key: string): Target | undefined {
  const topOf = (found?: Target) => all.findLast(({ row }) => row === (found ?? here).row);
  const at = (level: number) => all.find((target) => target.row === here.row && target.level === level) ?? here;
  if (key === "ArrowLeft") return topOf(all.findLast(({ row }) => row < here.row));
  if (key === "ArrowRight") return topOf(all.find(({ row }) => row > here.row));
  if (key === "ArrowUp") return at(here.level + 1);
  return key === "ArrowDown" ? at(here.level - 1) : undefined;
}

/** Whether a move names two pegs, tubes or stacks, rather than two blocks. */
export function hasPegs(rowKind: RowKind): boolean {
  return rowKind !== "positions" && rowKind !== "towers";
}

function targetsOf(replay: Replay, layout: Layout): Target[] {
  const { rows } = replay;
  const { rowKind } = replay.data;
  const count = hasPegs(rowKind) ? rows.length : rows.reduce((sum, row) => sum + row.length, 0);
  const size = hasPegs(rowKind) ? layout.board[0].pitch : Math.min(layout.width, layout.height);
  if (count > MOST_TARGETS || size < LEAST_SIZE) return [];
  const table = rowKind === "towers" ? rows.findIndex((row) => row.length === 0) : -1;
  // While a move is taken back, the layout may be that of a table with another number of places.
  return layout.board.slice(0, rows.length).flatMap((slot, row): Target[] => {
    if (hasPegs(rowKind)) return [rowTarget(replay, layout, slot, row)];
    const cell = (index: number | null, level: number) => ({
      index,
      label: index === null ? say("the table", "桌面") : pieceName(replay, index),
      row,
      level,
      area: [slot.middle - layout.width / 2, slot.floor - (level + 1) * layout.height, layout.width, layout.height],
    });
    return row === table ? [cell(null, 0)] : rows[row].map(cell);
  });
}

function rowTarget(replay: Replay, layout: Layout, { middle, floor, pitch }: Slot, row: number): Target {
  const label = rowName(replay, row);
  const height = (replay.data.levels + 0.5) * layout.height;
  return { index: row, label, row, level: 0, area: [middle - pitch / 2, floor - height, pitch, height + SIZES.foot] };
}

function rowName(replay: Replay, row: number): string {
  const { rowKind, captions } = replay.data;
  const number = replay.rowNumber(row);
  const caption = captions.at(row);
  if (caption !== undefined) return say(`stack ${number} (${caption})`, `${number} 号栈（${caption}）`);
  if (rowKind === "stacks") return say(`stack ${number}`, `${number} 号栈`);
  return rowKind === "tubes" ? say(`tube ${number}`, `${number} 号试管`) : say(`peg ${number}`, `${number} 号柱子`);
}

function pieceName(replay: Replay, piece: number): string {
  const label = replay.label(piece);
  return say(`block ${label}`, `${replay.data.rowKind === "towers" ? "积木" : "方块"} ${label}`);
}
