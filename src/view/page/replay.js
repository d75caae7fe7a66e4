// A board, and stepping through its moves in either direction. It knows no rule of any puzzle.

/** @import { ActionData, BoardData } from "../../../web/src/core/protocol.ts" */

/**
 * @typedef {{row: number, level: number}} Place
 * @typedef {{piece: number, from: Place | null, to: Place | null, goesHome: boolean}} Flight A piece that appears or vanishes lacks one end.
 */

const BLOCK_FORMS = [
  ["move", "onto"],
  ["move", "over"],
  ["pile", "onto"],
  ["pile", "over"],
];

/** A move of more pieces is not shown in flight. */
const MOST_FLIGHTS = 200;

/** @typedef {Place & {piece: number}} Placed */

/**
 * Pairs each piece that has landed with one like it that has left. Of equal pieces, those that can stay in
 * their place do, and then those that can stay in their row.
 * @param {Placed[]} left
 * @param {Placed[]} landed
 * @returns {Flight[]}
 */
function matched(left, landed) {
  /** @type {((from: Place, to: Place) => boolean)[]} */
  const preferences = [(from, to) => from.row === to.row && from.level === to.level, (from, to) => from.row === to.row, () => true];
  const unused = [...left];
  /** @type {Flight[]} */
  const flights = landed.map((to) => ({ piece: to.piece, from: null, to, goesHome: false }));
  for (const suits of preferences) {
    flights.forEach((flight, index) => {
      const source = flight.from ? -1 : unused.findIndex((from) => from.piece === flight.piece && suits(from, landed[index]));
      if (source >= 0) [flight.from] = unused.splice(source, 1);
    });
  }
  return [...unused.map((from) => ({ piece: from.piece, from, to: null, goesHome: false })), ...flights];
}

export class Replay {
  /** @param {BoardData} data */
  constructor(data) {
    this.data = data;
    this.rows = data.rows.map((row) => [...row]);
    this.length = data.length;
    this.played = data.played;
    /** Where in `carries` the next move starts. */
    this.cursor = data.played > 0 ? data.carries.length : 0;
  }

  /** @param {number} piece */
  label(piece) {
    return this.data.labels[piece] ?? String(piece);
  }

  /** @param {number} index */
  rowNumber(index) {
    return index + Number(this.data.rowKind !== "positions");
  }

  /** The last move as a statement. */
  lastMove() {
    if (this.played === 0) return "";
    const { rowKind, carries, commands, operands, actions } = this.data;
    if (actions) return actions[this.played - 1].statement;
    const [from, to] = carries.slice(this.cursor - 2, this.cursor);
    if (rowKind === "towers") {
      const [block, support = "table"] = this.rows[to].slice(-2).reverse().map((piece) => operands[piece]);
      return `move ${block} onto ${support}`;
    }
    if (rowKind !== "positions") return `move ${this.rowNumber(from)} to ${this.rowNumber(to)}`;
    const [form, source, target] = commands.slice(3 * this.played - 3, 3 * this.played);
    const [verb, place] = BLOCK_FORMS[form];
    return `${verb} ${source} ${place} ${target}`;
  }

  /** The blocks that the last move sent home, each of which has its position's number. */
  sentHome() {
    const { carries } = this.data;
    const blocks = [];
    for (let start = this.cursor - 6; carries[start] === 0; start -= 3) blocks.push(carries[start + 2]);
    return blocks.reverse();
  }

  rowsText() {
    /** @param {number[]} row */
    const labels = (row) => row.map((piece) => this.label(piece));
    const towers = () => this.rows.filter((row) => row.length > 0).sort(([one], [other]) => one - other);
    const numbered = () => this.rows.map((row, index) => [`${this.rowNumber(index)}:`, ...labels(row)]);
    const lines = this.data.rowKind === "towers" ? towers().map(labels) : numbered();
    return lines.map((line) => `${line.join(" ")}\n`).join("");
  }

  /**
   * Goes to the position after `wanted` moves.
   * @param {number} wanted
   * @returns {Flight[]} What the last step moved, unless that is too much to show.
   */
  seek(wanted) {
    const target = Math.max(0, Math.min(this.length, wanted));
    /** @type {Flight[]} */
    const flights = [];
    while (this.played < target) this.forward(this.played + 1 === target ? flights : null);
    while (this.played > target) this.back(this.played - 1 === target ? flights : null);
    return flights.length > MOST_FLIGHTS ? [] : flights;
  }

  /** @param {Flight[] | null} flights */
  forward(flights) {
    const { carries, actions } = this.data;
    if (actions) {
      this.rewrite(actions[this.played].rewrites, flights);
      this.played += 1;
      return;
    }
    let count;
    do {
      count = carries[this.cursor];
      this.carry(count, carries[this.cursor + 1], carries[this.cursor + 2], flights);
      this.cursor += 3;
    } while (count === 0);
    this.played += 1;
  }

  /** @param {Flight[] | null} flights */
  back(flights) {
    const { carries, actions } = this.data;
    if (actions) {
      this.played -= 1;
      this.rewrite(actions[this.played].rewrites.map(([row, before, after]) => [row, after, before]), flights);
      return;
    }
    do {
      this.cursor -= 3;
      this.carry(carries[this.cursor] || 1, carries[this.cursor + 2], carries[this.cursor + 1], flights);
    } while (carries[this.cursor - 3] === 0);
    this.played -= 1;
  }

  /**
   * Replaces the top pieces of some rows.
   * @param {ActionData["rewrites"]} rewrites
   * @param {Flight[] | null} flights Is told of each piece.
   */
  rewrite(rewrites, flights) {
    /** @type {[Placed[], Placed[]]} */
    const [left, landed] = [[], []];
    for (const [row, before, after] of rewrites) {
      const pieces = this.rows[row];
      const kept = pieces.length - before.length;
      pieces.length = kept;
      for (const piece of after) pieces.push(piece);
      if (!flights) continue;
      before.forEach((piece, index) => left.push({ piece, row, level: kept + index }));
      after.forEach((piece, index) => landed.push({ piece, row, level: kept + index }));
    }
    if (flights && left.length + landed.length <= 2 * MOST_FLIGHTS) flights.push(...matched(left, landed));
  }

  /**
   * @param {number} count
   * @param {number} from
   * @param {number} to
   * @param {Flight[] | null} flights Is told of each piece.
   */
  carry(count, from, to, flights) {
    const source = this.rows[from];
    const target = this.rows[to];
    const base = source.length - (count || 1);
    for (let level = base; level < source.length; level += 1) {
      const piece = source[level];
      flights?.push({ piece, from: { row: from, level }, to: { row: to, level: target.length }, goesHome: count === 0 });
      target.push(piece);
    }
    // A copy, or else a tall pile that visits every position would leave its size behind in each.
    if (count > base) this.rows[from] = source.slice(0, base);
    else source.length = base;
  }
}
