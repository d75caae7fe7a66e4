// Draws the board, its goal, and the pieces that are in the air.
/* exported Drawing */
"use strict";

/** Sizes in CSS pixels. */
const SIZES = { tallestCell: 60, foot: 30, gutter: 40, leastLabelled: 13, leastFlying: 4, leastPatched: 10 };

/**
 * Where a panel's cells lie.
 * @typedef {{left: number, floor: number, pitch: number, width: number, height: number}} Grid
 */

/** @param {Grid} grid */
function tubeCorner(grid) {
  return 0.45 * Math.min(grid.width, grid.height);
}

class Drawing {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Replay} replay
   */
  constructor(canvas, replay) {
    this.canvas = canvas;
    this.replay = replay;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.levels = replay.game.levels ?? this.tallestPile();
    this.guise = replay.game.guise;
    this.hasRods = this.guise === "balls" || this.guise === "discs";
    this.letters = Math.min(replay.game.widest, 12);
    this.grey = "";
    /** @type {{setting: string, grid: Grid, rows: number[][]} | null} The map on the canvas, if it is one. */
    this.map = null;
  }

  /** The tallest that a pile ever gets, so that the scale holds still. */
  tallestPile() {
    const rows = [...this.replay.rows, ...this.replay.game.goal.map(([, row]) => row)];
    const tallest = rows.reduce((most, row) => Math.max(most, row.length), 1);
    this.replay.seek(this.replay.length);
    const reached = this.replay.trail.flat().reduce((most, { to }) => Math.max(most, to.level + 1), tallest);
    this.replay.seek(0);
    return reached;
  }

  /**
   * @param {Flight[]} flights
   * @param {number} progress From 0 to 1.
   */
  draw(flights, progress) {
    const { rows, game } = this.replay;
    const setting = [this.canvas.clientWidth, this.canvas.clientHeight, devicePixelRatio, getComputedStyle(this.canvas).color].join();
    if (this.map?.setting === setting) {
      this.patch(this.map.grid, this.map.rows);
      return;
    }
    const grid = this.prepare();
    const isMap = grid.height < SIZES.leastFlying && this.guise !== "discs";
    this.map = isMap && grid.pitch >= SIZES.leastPatched ? { setting, grid, rows: rows.map((row) => [...row]) } : null;
    const flying = !isMap && progress < 1 ? flights : [];
    /** @type {Map<number, number>} */
    const landed = new Map();
    for (const { to } of flying) landed.set(to.row, Math.min(to.level, landed.get(to.row) ?? Infinity));
    this.panel(grid, rows.map((row, index) => [index, landed.has(index) ? row.slice(0, landed.get(index)) : row]));
    if (game.goal.length > 0) {
      const left = grid.left + rows.length * grid.pitch + SIZES.gutter;
      this.panel({ ...grid, left }, game.goal);
      this.text(this.replay.say("goal"), left + (game.goal.length * grid.pitch) / 2, grid.floor - (this.levels + 0.7) * grid.height - 8, 15, this.grey);
    }
    // Blocks go home first, and only then is the named block carried.
    const split = flying.some((flight) => flight.goesHome) ? 0.5 : 0;
    for (const flight of flying) {
      this.fly(grid, flight, flight.goesHome ? progress / split : (progress - split) / (1 - split));
    }
  }

  /**
   * Redraws only the rows that have changed, which keeps a contest-sized board smooth.
   * @param {Grid} grid
   * @param {number[][]} drawn
   */
  patch(grid, drawn) {
    this.replay.rows.forEach((row, column) => {
      if (row.length === drawn[column].length && row.every((piece, level) => piece === drawn[column][level])) return;
      const [left, right] = [column, column + 1].map((edge) => Math.round(grid.left + edge * grid.pitch));
      this.context.clearRect(left, 0, right - left, grid.floor);
      this.row(grid, column, row);
      drawn[column] = [...row];
    });
  }

  /**
   * Clears the canvas, at the size and colour that the page now gives it.
   * @returns {Grid}
   */
  prepare() {
    const { canvas, replay } = this;
    const [across, down] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [across * devicePixelRatio, down * devicePixelRatio];
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.grey = getComputedStyle(canvas).color;
    const columns = replay.rows.length + replay.game.goal.length;
    const gutter = replay.game.goal.length > 0 ? SIZES.gutter : 0;
    const height = Math.min(SIZES.tallestCell, (down - SIZES.foot - gutter / 2) / (this.levels + 1.5));
    const natural = this.naturalWidth(height);
    const pitch = Math.min(1.4 * natural, (across - gutter) / columns);
    const floor = Math.round((down + (this.levels + 1.5) * height - SIZES.foot + gutter / 2) / 2);
    const left = (across - gutter - columns * pitch) / 2;
    return { left, floor, pitch, width: Math.min(natural, pitch > 4 ? 0.86 * pitch : pitch), height };
  }

  /**
   * How wide a row of cells of this height would be, given the room.
   * @param {number} height
   */
  naturalWidth(height) {
    if (this.guise === "discs") return height * (1 + 0.8 * this.levels);
    return height < SIZES.leastLabelled ? SIZES.tallestCell : height * Math.max(1, 0.5 + 0.26 * this.letters);
  }

  /**
   * @param {Grid} grid
   * @param {[number, (number | null)[]][]} rows Each with its index.
   */
  panel(grid, rows) {
    const room = 13 * String(this.replay.rowNumber(this.replay.rows.length - 1)).length;
    const interval = [1, 5, 10, 50, 100, 500, 1000, 5000].find((each) => each * grid.pitch >= room) ?? 20000;
    rows.forEach(([index, pieces], column) => {
      const middle = grid.left + (column + 0.5) * grid.pitch;
      this.row(grid, column, pieces);
      const number = this.replay.rowNumber(index);
      if (this.guise !== "towers" && number % interval === 0) this.text(String(number), middle, grid.floor + 18, 14, this.grey);
    });
    if (this.guise === "water") return;
    this.context.fillStyle = this.grey;
    this.context.fillRect(grid.left, grid.floor, rows.length * grid.pitch, 3);
  }

  /**
   * @param {Grid} grid
   * @param {number} column
   * @param {(number | null)[]} pieces
   */
  row(grid, column, pieces) {
    const middle = grid.left + (column + 0.5) * grid.pitch;
    const height = (this.levels + 0.2) * grid.height;
    const line = Math.min(3, grid.pitch / 8);
    const { context } = this;
    if (this.hasRods) {
      context.fillStyle = this.grey;
      context.fillRect(middle - line / 2, grid.floor, line, -height);
    }
    if (this.guise === "discs" || Math.min(grid.height, grid.width) >= SIZES.leastLabelled) {
      pieces.forEach((piece, level) => {
        if (piece === null) this.text("?", middle, grid.floor - (level + 0.5) * grid.height, 0.42 * grid.height, this.grey);
        else this.piece(grid, piece, column, level);
      });
    } else {
      this.bands(grid, middle, pieces);
    }
    if (this.guise === "water") this.tube(grid, middle, height, line);
  }

  /**
   * @param {Grid} grid
   * @param {number} middle
   * @param {number} height
   * @param {number} line
   */
  tube(grid, middle, height, line) {
    const { context } = this;
    const [left, right] = [middle - grid.width / 2, middle + grid.width / 2];
    const corner = tubeCorner(grid);
    context.beginPath();
    context.moveTo(left, grid.floor - height);
    context.arcTo(left, grid.floor, right, grid.floor, corner);
    context.arcTo(right, grid.floor, right, grid.floor - height, corner);
    context.lineTo(right, grid.floor - height);
    Object.assign(context, { strokeStyle: this.grey, lineWidth: line });
    context.stroke();
  }

  /**
   * Pieces too small for a label are drawn as bands, one for each run and at most one a pixel.
   * @param {Grid} grid
   * @param {number} middle
   * @param {(number | null)[]} pieces
   */
  bands(grid, middle, pieces) {
    const stride = Math.max(1, Math.floor(1 / grid.height));
    for (let start = 0, end = 0; start < pieces.length; start = end) {
      while (end < pieces.length && pieces[end] === pieces[start]) end = Math.min(end + stride, pieces.length);
      const piece = pieces[start];
      if (piece === null) continue;
      const [fill, ink] = this.paint(piece);
      const [bottom, top] = [start, end].map((level) => Math.round(grid.floor - level * grid.height));
      this.context.fillStyle = fill;
      this.context.fillRect(middle - grid.width / 2, top, grid.width, bottom - top);
      if (Math.min(bottom - top, grid.width) >= SIZES.leastLabelled) {
        this.text(this.replay.label(piece), middle, (bottom + top) / 2, 11, ink, grid.width - 1);
      }
    }
  }

  /** @param {number} piece */
  paint(piece) {
    const { paints } = this.replay.game;
    return paints[piece % paints.length];
  }

  /**
   * @param {Grid} grid
   * @param {number} piece
   * @param {number} column
   * @param {number} level
   */
  piece(grid, piece, column, level) {
    const { context } = this;
    const [fill, ink] = this.paint(piece);
    const [x, y] = [grid.left + (column + 0.5) * grid.pitch, grid.floor - (level + 0.5) * grid.height];
    const size = Math.min(grid.height, grid.width);
    // A gap and an outline would leave little of a thin piece's colour.
    const isThin = size < SIZES.leastLabelled;
    context.beginPath();
    if (this.guise === "water") {
      const corner = level === 0 ? tubeCorner(grid) : 0;
      context.roundRect(x - grid.width / 2, y - grid.height / 2, grid.width, grid.height, [0, 0, corner, corner]);
    } else {
      const width = this.guise === "discs" ? grid.width * (0.25 + (0.75 * piece) / Math.max(1, this.levels - 1)) : grid.width;
      const gap = isThin ? 0 : 1;
      context.roundRect(x - width / 2, y - grid.height / 2 + gap, width, grid.height - 2 * gap, size / (this.hasRods ? 2 : 9));
    }
    Object.assign(context, { fillStyle: fill, strokeStyle: "#8888", lineWidth: 1 });
    context.fill();
    if (isThin) return;
    context.stroke();
    this.text(this.replay.label(piece), x, y, Math.max(10, 0.42 * size), ink, 0.85 * grid.width);
  }

  /**
   * A piece rises above the pegs, crosses, and comes down.
   * @param {Grid} grid
   * @param {Flight} flight
   * @param {number} progress
   */
  fly(grid, { piece, from, to }, progress) {
    /** @type {(start: number, end: number) => number} */
    const stage = (start, end) => {
      const share = Math.max(0, Math.min(1, (progress - start) / (end - start)));
      return share * share * (3 - 2 * share);
    };
    const top = this.replay.hasCommands ? Math.max(from.level, to.level) + 1.2 : this.levels + 0.3;
    const level = from.level + (top - from.level) * stage(0, 0.35) + (to.level - top) * stage(0.65, 1);
    this.piece(grid, piece, from.row + (to.row - from.row) * stage(0.25, 0.75), level);
  }

  /**
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {string} colour
   * @param {number} [widest]
   */
  text(words, x, y, size, colour, widest) {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
    this.context.fillText(words, x, y + 1, widest);
  }
}
