// Draws a board, its goal, and the pieces that are in the air. The replay and `web/` share it.
/** @import { Layout, Slot } from "./layout.js" */
/** @import { Flight, Replay } from "./replay.js" */
import { Brush } from "./brush.js";
import { DISCS, layOut, SIZES } from "./layout.js";

/** Cells lower than this, in CSS pixels, make a map on which nothing flies. */
const LEAST_FLYING = 4;
/** The rows of a map can be redrawn one by one if they are this wide. */
const LEAST_PATCHED = 10;
const PREVIEW_OPACITY = 0.7;
const NUMBER_INTERVALS = [1, 5, 10, 50, 100, 500, 1000, 5000, 20000];

/**
 * How far a stretch of a flight has come, eased at both ends.
 * @param {number} progress
 * @param {number} start
 * @param {number} end
 */
function eased(progress, start, end) {
  const share = Math.max(0, Math.min(1, (progress - start) / (end - start)));
  return share * share * (3 - 2 * share);
}

/**
 * Roughly the columns that a text takes. Chinese characters take two.
 * @param {string} text
 */
function columnsOf(text) {
  return text.replace(/[\u2e80-\uffff]/g, "..").length;
}

/**
 * The shape that a board's cells should have.
 * @param {Replay["data"]} data
 * @param {number} letters The columns that a label takes.
 */
function shapeOf({ look, sizes }, letters) {
  // Blocks are told apart by their numbers alone, so they keep them for longer.
  const least = look === "blocks" ? { leastLabelled: SIZES.leastNumbered, narrowest: SIZES.narrowBlock } : { leastLabelled: SIZES.leastLabelled, narrowest: 0 };
  if (look === "discs") return { ...DISCS, ...least, aspect: Math.max(DISCS.leastAspect, 1 + 0.8 * Math.min(sizes.length, 64)) };
  const aspect = Math.max(1, 0.4 + 0.2 * letters);
  return { ...least, aspect, leastAspect: Math.min(aspect, 5 / 3), comfortable: SIZES.comfortable };
}

export class Drawing {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string} goalTitle
   */
  constructor(canvas, goalTitle) {
    this.canvas = canvas;
    this.goalTitle = goalTitle;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {{setting: string, brush: Brush, rows: number[][]} | null} The map on the canvas, if it is one. */
    this.map = null;
  }

  /**
   * @param {Replay} replay
   * @param {Flight[]} flights
   * @param {number} progress From 0 to 1.
   * @param {boolean} [isPreview] Whether the move is only being considered, so that its pieces stay faint.
   * @returns {Layout}
   */
  draw(replay, flights, progress, isPreview = false) {
    const { canvas, map } = this;
    const grey = getComputedStyle(canvas).color;
    const setting = [canvas.clientWidth, canvas.clientHeight, devicePixelRatio, grey].join();
    if (map?.setting === setting && map.brush.replay === replay) return this.patch(map.brush, map.rows);
    const layout = this.fit(replay, flights);
    const brush = new Brush(this.clear(), replay, layout, grey);
    const isMap = layout.height < LEAST_FLYING && brush.look !== "discs";
    const isPatchable = isMap && brush.look !== "blocks" && layout.board[0].pitch >= LEAST_PATCHED;
    this.map = isPatchable ? { setting, brush, rows: replay.rows.map((row) => [...row]) } : null;
    const flying = !isMap && (progress < 1 || isPreview) ? flights : [];
    this.board(brush, flying);
    this.goal(brush);
    // Blocks go home first, and only then is the named block carried.
    const split = flying.some((flight) => flight.goesHome) ? 0.5 : 0;
    for (const flight of flying) {
      const own = flight.goesHome ? progress / split : (progress - split) / (1 - split);
      const opacity = flight.from && flight.to ? 1 : eased(flight.to ? own : 1 - own, 0, 1);
      this.context.globalAlpha = isPreview ? PREVIEW_OPACITY * opacity : opacity;
      this.fly(brush, flight, own);
    }
    this.context.globalAlpha = 1;
    return layout;
  }

  /** Empties the canvas, at the size that the page now gives it. */
  clear() {
    const { canvas, context } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    context.scale(devicePixelRatio, devicePixelRatio);
    this.map = null;
    return context;
  }

  /**
   * @param {Replay} replay
   * @param {Flight[]} flights
   */
  fit({ data, rows }, flights) {
    const letters = data.rowKind === "positions" ? String(rows.length - 1).length : Math.min(data.widest, 12);
    const hasPiles = data.rowKind === "positions" || data.rowKind === "towers";
    const needed = rows.map((row) => !hasPiles || row.length > 0);
    for (const { from } of flights) if (from) needed[from.row] = true;
    const goalNeeded = data.goal.map(([, row]) => !hasPiles || row.length > 0);
    const room = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    const captionWidth = SIZES.digit * Math.min(14, Math.max(0, ...data.captions.map(columnsOf)));
    return layOut({ ...room, ...shapeOf(data, letters), levels: data.levels, letters, captionWidth, needed, goalNeeded });
  }

  /**
   * Redraws only the rows that have changed, which keeps a contest-sized board smooth.
   * @param {Brush} brush
   * @param {number[][]} drawn
   */
  patch(brush, drawn) {
    brush.replay.rows.forEach((row, index) => {
      if (row.length === drawn[index].length && row.every((piece, level) => piece === drawn[index][level])) return;
      const slot = brush.layout.board[index];
      const left = Math.round(slot.middle - slot.pitch / 2);
      const height = (brush.levels + 1) * brush.layout.height + 4;
      this.context.clearRect(left, slot.floor - height, Math.round(slot.middle + slot.pitch / 2) - left, height);
      brush.row(slot, row, index);
      drawn[index] = [...row];
    });
    return brush.layout;
  }

  /**
   * @param {Brush} brush
   * @param {Flight[]} flying
   */
  board(brush, flying) {
    const { replay, layout } = brush;
    const heights = replay.rows.map((row) => row.length);
    for (const { to } of flying) if (to) heights[to.row] = Math.min(heights[to.row], to.level);
    const room = SIZES.digit * String(replay.rowNumber(replay.rows.length - 1)).length + 3;
    const isEven = !layout.board.some((slot) => slot.isSqueezed);
    const interval = isEven ? (NUMBER_INTERVALS.find((each) => each * layout.board[0].pitch >= room) ?? Infinity) : 1;
    const number = this.numberer(brush);
    layout.board.forEach((slot, index) => {
      brush.row(slot, replay.rows[index].slice(0, heights[index]), index);
      brush.floor(slot);
      if (replay.rowNumber(index) % interval === 0) number(slot, index);
    });
  }

  /** @param {Brush} brush */
  goal(brush) {
    const { replay, layout } = brush;
    if (layout.goal.length === 0) return;
    const number = this.numberer(brush);
    replay.data.goal.forEach(([index, pieces], place) => {
      brush.row(layout.goal[place], pieces, index);
      brush.floor(layout.goal[place]);
      number(layout.goal[place], index);
    });
    const shelf = layout.goal.filter((slot) => slot.floor === layout.goal[0].floor);
    const middle = (shelf[0].middle + shelf[shelf.length - 1].middle) / 2;
    const tallest = brush.look !== "blocks" || replay.data.limits.length > 0 ? brush.levels : replay.data.goal.reduce((most, [, row]) => Math.max(most, row.length), 1);
    brush.text(this.goalTitle, middle, shelf[0].floor - (tallest + 0.3) * layout.height - SIZES.title / 2, 15);
  }

  /**
   * What writes rows' numbers and captions, from left to right, wherever they are clear of the one before.
   * @param {Brush} brush
   * @returns {(slot: Slot, index: number) => void}
   */
  numberer(brush) {
    let last = { floor: -1, right: 0 };
    return ({ middle, floor, pitch, isSqueezed }, index) => {
      const number = String(brush.replay.rowNumber(index));
      const half = (SIZES.digit * number.length) / 2;
      const x = Math.max(half, Math.min(this.canvas.clientWidth - half, middle));
      const isCrowded = floor === last.floor && x - half < last.right + 3;
      if (brush.replay.data.rowKind === "towers" || isSqueezed || isCrowded) return;
      brush.text(number, x, floor + 15, 12);
      const { captions } = brush.replay.data;
      if (index < captions.length) brush.text(captions[index], middle, floor + 15 + SIZES.caption, 13, brush.grey, 0.95 * pitch);
      last = { floor, right: x + half };
    };
  }

  /**
   * A piece rises above the rows, crosses, and comes down. Within a row, it swings out past the others.
   * @param {Brush} brush
   * @param {Flight} flight
   * @param {number} progress
   */
  fly(brush, flight, progress) {
    const { board, width, height } = brush.layout;
    const { piece } = flight;
    const [from, to] = [flight.from ?? flight.to, flight.to ?? flight.from];
    if (!from || !to) return;
    if (from.row === to.row) {
      const share = eased(progress, 0, 1);
      const swing = 0.4 * width * Math.sign(to.level - from.level) * Math.sin(Math.PI * share);
      const { middle, floor } = board[to.row];
      brush.piece(piece, middle + swing, floor - (from.level + (to.level - from.level) * share + 0.5) * height, to.level === 0);
      return;
    }
    const peak = brush.replay.data.rowKind === "positions" ? Math.max(from.level, to.level) + 1.2 : brush.levels + 0.3;
    const level = from.level + (peak - from.level) * eased(progress, 0, 0.35) + (to.level - peak) * eased(progress, 0.65, 1);
    const across = eased(progress, 0.25, 0.75);
    const x = board[from.row].middle + (board[to.row].middle - board[from.row].middle) * across;
    const floor = board[from.row].floor + (board[to.row].floor - board[from.row].floor) * across;
    brush.piece(piece, x, floor - (level + 0.5) * height, false);
  }
}
