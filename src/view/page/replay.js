// The game, and stepping through it in either direction.
/* exported Replay */
"use strict";

/**
 * @typedef {{title: string, words: string, start: number, end: number}} Chapter
 * @typedef {object} Game What `mod.rs` and `stage.rs` write.
 * @property {"blocks" | "balls" | "water" | "discs" | "towers"} guise
 * @property {number | null} levels The most that a row ever holds, if that is known.
 * @property {string[]} labels The pieces' names, unless those are their numbers.
 * @property {string[]} operands The same as a move writes them, for classic blocks.
 * @property {number} widest The columns that the widest label takes.
 * @property {[string, string][]} paints Fill and ink. Blocks go round the list.
 * @property {number[][]} rows The start.
 * @property {[number, (number | null)[]][]} goal The rows that it names. Null is anything or nothing.
 * @property {number[]} moves Three numbers a move: a block command's form or else a count of pieces, then source and target.
 * @property {Chapter[]} chapters
 * @property {Record<string, string>} words The sentences of `words.rs`, in the reader's language.
 *
 * @typedef {{row: number, level: number}} Place
 * @typedef {{piece: number, from: Place, to: Place, goesHome: boolean}} Flight
 */

const BLOCK_FORMS = [
  { verb: "move", place: "onto" },
  { verb: "move", place: "over" },
  { verb: "pile", place: "onto" },
  { verb: "pile", place: "over" },
];

class Replay {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.rows = game.rows.map((row) => [...row]);
    /** Whether a move names blocks, rather than rows. */
    this.hasCommands = game.guise === "blocks";
    this.length = game.moves.length / 3;
    this.played = 0;
    /** @type {Flight[][]} What each block move did, to take it back. */
    this.trail = [];
    /** @type {number[]} The row of each block. */
    this.positions = [];
    if (this.hasCommands) {
      this.rows.forEach((row, index) => row.forEach((block) => (this.positions[block] = index)));
    }
  }

  /** @param {number} index */
  move(index) {
    const [first, source, target] = this.game.moves.slice(3 * index, 3 * index + 3);
    return { ...BLOCK_FORMS[first], count: first, source, target };
  }

  /** @param {number} piece */
  label(piece) {
    return this.game.labels[piece] ?? String(piece);
  }

  /** @param {number} index */
  rowNumber(index) {
    return index + Number(!this.hasCommands);
  }

  /**
   * One of the page's sentences, filled in.
   * @param {string} name
   * @param {Record<string, string>} [parts]
   */
  say(name, parts = {}) {
    return this.game.words[name].replace(/\{(\w+)\}/g, (_, part) => parts[part]);
  }

  /** The last move as a statement, with the blocks that it sent home. */
  lastMove() {
    if (this.played === 0) return "";
    const { verb, place, source, target } = this.move(this.played - 1);
    if (this.game.guise === "towers") {
      const [block, support = "table"] = this.rows[target].slice(-2).reverse().map((piece) => this.game.operands[piece]);
      return `move ${block} onto ${support}`;
    }
    if (!this.hasCommands) return `move ${source + 1} to ${target + 1}`;
    const sent = this.trail[this.played - 1].filter((flight) => flight.goesHome);
    const move = `${verb} ${source} ${place} ${target}`;
    return sent.length > 0 ? this.say("home", { move, blocks: sent.map((flight) => flight.piece).join(", ") }) : move;
  }

  rowsText() {
    /** @param {number[]} row */
    const labels = (row) => row.map((piece) => this.label(piece));
    const towers = () => this.rows.filter((row) => row.length > 0).sort(([one], [other]) => one - other);
    const lines = this.game.guise === "towers" ? towers().map(labels) : this.rows.map((row, index) => [`${this.rowNumber(index)}:`, ...labels(row)]);
    return lines.map((line) => `${line.join(" ")}\n`).join("");
  }

  /**
   * Goes to the position after `wanted` moves.
   * @param {number} wanted
   * @returns {Flight[]} What the last step moved.
   */
  seek(wanted) {
    const target = Math.max(0, Math.min(this.length, wanted));
    /** @type {Flight[]} */
    let flights = [];
    while (this.played < target) flights = this.forward();
    while (this.played > target) flights = this.back();
    return flights;
  }

  forward() {
    const { verb, place, count, source, target } = this.move(this.played++);
    if (!this.hasCommands) return this.carry(source, this.rows[source].length - count, target);
    const sent = [...(verb === "move" ? this.uncover(source) : []), ...(place === "onto" ? this.uncover(target) : [])];
    const from = this.positions[source];
    const flights = sent.concat(this.carry(from, this.rows[from].lastIndexOf(source), this.positions[target]));
    this.trail.push(flights);
    return flights;
  }

  back() {
    const { count, source, target } = this.move(--this.played);
    if (!this.hasCommands) return this.carry(target, this.rows[target].length - count, source);
    const flights = this.trail.pop() ?? [];
    for (const { to } of flights) this.rows[to.row].pop();
    for (const { piece, from } of flights) {
      this.rows[from.row][from.level] = piece;
      this.positions[piece] = from.row;
    }
    return flights.map((flight) => ({ ...flight, from: flight.to, to: flight.from, goesHome: false }));
  }

  /**
   * Sends home the blocks above `block`.
   * @param {number} block
   */
  uncover(block) {
    const from = this.positions[block];
    const row = this.rows[from];
    const above = row.slice(row.lastIndexOf(block) + 1).reverse();
    return above.map((top) => ({ ...this.carry(from, row.length - 1, top)[0], goesHome: true }));
  }

  /**
   * Puts the pieces of row `from`, from `level` up, on row `to`.
   * @param {number} from
   * @param {number} level
   * @param {number} to
   * @returns {Flight[]}
   */
  carry(from, level, to) {
    return this.rows[from].splice(level).map((piece, index) => {
      if (this.hasCommands) this.positions[piece] = to;
      const landing = { row: to, level: this.rows[to].push(piece) - 1 };
      return { piece, from: { row: from, level: level + index }, to: landing, goesHome: false };
    });
  }
}
