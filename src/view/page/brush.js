// Paints single rows and pieces in the look of their puzzle.
/** @import { Layout, Slot } from "./layout.js" */
/** @import { Replay } from "./replay.js" */
import { DISCS, SIZES } from "./layout.js";

/** The least height of a stray ball among long runs, in CSS pixels. */
const LEAST_STRAY = 3;

/** @typedef {{piece: number | null, start: number, end: number}} Run */

/**
 * @param {(number | null)[]} pieces
 * @returns {Run[]}
 */
function runsOf(pieces) {
  /** @type {Run[]} */
  const runs = [];
  pieces.forEach((piece, level) => {
    const last = runs[runs.length - 1];
    if (last?.piece === piece) last.end += 1;
    else runs.push({ piece, start: level, end: level + 1 });
  });
  return runs;
}

export class Brush {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Replay} replay
   * @param {Layout} layout
   * @param {string} grey The colour of lines and numbers.
   */
  constructor(context, replay, layout, grey) {
    this.context = context;
    this.replay = replay;
    this.layout = layout;
    this.grey = grey;
    this.look = replay.data.look;
    this.levels = replay.data.levels;
    this.hasRods = this.look === "balls" || this.look === "discs";
    this.tubeCorner = 0.45 * Math.min(layout.width, layout.height);
  }

  /**
   * @param {Slot} slot
   * @param {(number | null)[]} pieces
   * @param {number} index The row's, on the board.
   */
  row(slot, pieces, index) {
    const { context, layout } = this;
    const limit = /** @type {number | undefined} */ (this.replay.data.limits[index]);
    const reach = Math.min(this.levels, Math.max(pieces.length, limit ?? this.levels));
    const height = (reach + 0.2) * layout.height;
    const line = Math.min(3, slot.pitch / 8);
    if (this.hasRods) {
      context.fillStyle = this.grey;
      context.fillRect(slot.middle - line / 2, slot.floor, line, -height);
    }
    if (this.look === "blocks" && limit !== undefined && layout.isLabelled) {
      for (let level = pieces.length; level < reach; level += 1) this.freePlace(slot, level);
    }
    if (layout.isLabelled || this.look === "discs") {
      pieces.forEach((piece, level) => {
        const y = slot.floor - (level + 0.5) * layout.height;
        if (piece === null) this.text("?", slot.middle, y, 0.42 * layout.height);
        else this.piece(piece, slot.middle, y, level === 0);
      });
    } else {
      this.bands(slot, pieces);
    }
    if (this.look === "water") this.tube(slot, height, line);
  }

  /**
   * Where a box would still fit.
   * @param {Slot} slot
   * @param {number} level
   */
  freePlace({ middle, floor }, level) {
    const { context } = this;
    const { width, height } = this.layout;
    context.save();
    Object.assign(context, { strokeStyle: this.grey, lineWidth: 1, globalAlpha: 0.6 });
    context.setLineDash([3, 4]);
    context.strokeRect(middle - width / 2 + 2, floor - (level + 1) * height + 2, width - 4, height - 4);
    context.restore();
  }

  /**
   * The stretch of floor under a row.
   * @param {Slot} slot
   */
  floor({ middle, floor, pitch }) {
    if (this.look === "water") return;
    const left = Math.round(middle - pitch / 2);
    this.context.fillStyle = this.grey;
    this.context.fillRect(left, floor, Math.round(middle + pitch / 2) - left, 3);
  }

  /**
   * @param {Slot} slot
   * @param {number} height
   * @param {number} line
   */
  tube({ middle, floor }, height, line) {
    const { context } = this;
    const left = middle - this.layout.width / 2;
    const right = middle + this.layout.width / 2;
    context.beginPath();
    context.moveTo(left, floor - height);
    context.arcTo(left, floor, right, floor, this.tubeCorner);
    context.arcTo(right, floor, right, floor - height, this.tubeCorner);
    context.lineTo(right, floor - height);
    Object.assign(context, { strokeStyle: this.grey, lineWidth: line, lineCap: "round" });
    context.stroke();
  }

  /**
   * Pieces too small for a label are drawn as bands. Among long runs, a short one is drawn last and
   * enlarged, so that a stray ball shows at any scale.
   * @param {Slot} slot
   * @param {(number | null)[]} pieces
   */
  bands(slot, pieces) {
    const { height } = this.layout;
    const runs = runsOf(pieces);
    const isSparse = runs.length * 3 * LEAST_STRAY < this.levels * height;
    for (const run of runs) this.band(slot, run, 0);
    if (!isSparse) return;
    for (const run of runs) {
      if ((run.end - run.start) * height < LEAST_STRAY) this.band(slot, run, LEAST_STRAY);
    }
  }

  /**
   * @param {Slot} slot
   * @param {Run} run
   * @param {number} least Its least height.
   */
  band({ middle, floor }, { piece, start, end }, least) {
    const { width, height } = this.layout;
    const bottom = Math.round(floor - start * height);
    const tall = Math.max(least, bottom - Math.round(floor - end * height));
    if (piece === null || tall === 0) return;
    const [fill, ink] = this.paint(piece);
    const top = bottom - tall;
    this.context.fillStyle = fill;
    this.context.fillRect(middle - width / 2, top, Math.max(1, width), tall);
    if (Math.min(tall, width) >= SIZES.leastLabelled) this.text(this.replay.label(piece), middle, top + tall / 2, 11, ink, width - 1);
  }

  /** @param {number} piece */
  paint(piece) {
    const { paints } = this.replay.data;
    return paints[piece % paints.length];
  }

  /**
   * @param {number} piece
   * @param {number} x
   * @param {number} y
   * @param {boolean} isLowest
   */
  piece(piece, x, y, isLowest) {
    const { context } = this;
    const { width, height } = this.layout;
    const [fill, ink] = this.paint(piece);
    const size = Math.min(height, width);
    // A gap and an outline would leave little of a thin piece's colour.
    const isThin = size < this.layout.leastLabelled;
    context.beginPath();
    if (this.look === "water") {
      this.outline(x, y, [width, height], [0, isLowest ? this.tubeCorner : 0]);
    } else {
      const gap = isThin ? 0 : Math.min(1, size / 30);
      const corner = size / (this.look === "balls" ? 2 : this.look === "discs" ? 4 : 7);
      this.outline(x, y, [this.widthOf(piece), height - 2 * gap], [corner, corner]);
    }
    Object.assign(context, { fillStyle: fill, strokeStyle: "#8888", lineWidth: 1 });
    context.fill();
    if (isThin) return;
    context.stroke();
    const label = this.replay.label(piece);
    const lettering = Math.min(0.42 * size, (1.45 * width) / this.replay.data.widest);
    this.text(label, x, y, Math.max(10, lettering), ink, 0.9 * width);
  }

  /** @param {number} piece */
  widthOf(piece) {
    const { width } = this.layout;
    const { sizes } = this.replay.data;
    if (this.look !== "discs") return width;
    return width * (DISCS.leastShare + ((1 - DISCS.leastShare) * (sizes[piece] ?? 0)) / Math.max(1, sizes.length - 1));
  }

  /**
   * Traces a rounded box about a point. Chromium 86 has no `roundRect`.
   * @param {number} x
   * @param {number} y
   * @param {[number, number]} size Its width and height.
   * @param {[number, number]} corners The radius of its top corners, and that of its bottom ones.
   */
  outline(x, y, [width, height], corners) {
    const { context } = this;
    const [upper, lower] = corners.map((radius) => Math.max(0, Math.min(radius, width / 2, height / 2)));
    const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    context.moveTo(x, top);
    context.arcTo(right, top, right, y, upper);
    context.arcTo(right, bottom, x, bottom, lower);
    context.arcTo(left, bottom, left, y, lower);
    context.arcTo(left, top, x, top, upper);
    context.closePath();
  }

  /**
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {string} [colour]
   * @param {number} [widest]
   */
  text(words, x, y, size, colour = this.grey, widest = undefined) {
    const font = `600 ${size}px system-ui, sans-serif`;
    Object.assign(this.context, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
    this.context.fillText(words, x, y + 1, widest);
  }
}
