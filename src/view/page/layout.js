// Finds the places of a board's rows and its goal's, so that the pieces are as large as can be.

/** Sizes in CSS pixels. */
export const SIZES = { tallestCell: 72, comfortable: 34, leastLabelled: 11, leastNumbered: 9, narrowBlock: 20, foot: 26, caption: 17, title: 24, gutter: 32, digit: 9 };

/**
 * The smallest disc's share of the largest's width, how many times as wide as high that one is at least, and the
 * height that is comfortable for a disc.
 */
export const DISCS = { leastShare: 0.35, leastAspect: 5, comfortable: 12 };

/** The room above the tallest row, in cells, through which pieces fly. */
const HEADROOM = 1.4;
/** The width of an empty position, beside that of a pile, where room is short. */
const SQUEEZED = 0.12;
const MOST_SHELVES = 8;

/**
 * @typedef {object} Demand What must be fitted in.
 * @property {number} width
 * @property {number} height
 * @property {number} levels
 * @property {number} aspect A cell's width over its height.
 * @property {number} leastAspect The same, for a cell that has had to be narrowed.
 * @property {number} comfortable The size of cell that is not worth another shelf to improve on.
 * @property {number} leastLabelled The size of the smallest cell that has a label.
 * @property {number} narrowest The width that a low cell keeps, if there is room.
 * @property {number} letters The columns that a label takes.
 * @property {number} captionWidth That of the widest caption, or 0 without any.
 * @property {boolean[]} needed For each row of the board, whether it needs its full width.
 * @property {boolean[]} goalNeeded The same for the rows of the goal.
 *
 * @typedef {{middle: number, floor: number, pitch: number, isSqueezed: boolean}} Slot Where a row stands.
 * @typedef {{width: number, height: number, board: Slot[], goal: Slot[], isLabelled: boolean, leastLabelled: number}} Layout Its width and height are a cell's.
 * @typedef {{shelves: number, isStacked: boolean, isSqueezed: boolean}} Arrangement
 */

/**
 * The plainest arrangement with comfortable cells, or else the one with the largest.
 * @param {Demand} demand
 * @returns {Layout}
 */
export function layOut(demand) {
  const candidates = arrangements(demand).map((arrangement) => ({ arrangement, size: cellSize(demand, arrangement) }));
  let best = candidates[0];
  for (const candidate of candidates) {
    // Squeezed rows shift as the game goes on, so they are a last resort.
    const enough = candidate.arrangement.isSqueezed ? 1.6 * SIZES.leastLabelled : demand.comfortable;
    const gainsLabels = best.size < demand.leastLabelled && candidate.size >= demand.leastLabelled;
    if (gainsLabels || (best.size < enough && candidate.size > 1.15 * best.size)) best = candidate;
  }
  return place(demand, best.size >= demand.leastLabelled ? best.arrangement : unlabelled(demand));
}

/**
 * Where no label can be read anyway, one shelf shows the shape of a board best.
 * @param {Demand} demand
 * @returns {Arrangement}
 */
function unlabelled(demand) {
  const plain = { shelves: 1, isStacked: false, isSqueezed: false };
  return { ...plain, isSqueezed: measure(demand, plain).cellWidth < SIZES.leastLabelled };
}

/**
 * @param {Demand} demand
 * @returns {Arrangement[]} The plainest first.
 */
function arrangements({ needed, goalNeeded }) {
  const squeezings = needed.includes(false) || goalNeeded.includes(false) ? [false, true] : [false];
  const stackings = goalNeeded.length > 0 ? [false, true] : [false];
  const shelvings = Array.from({ length: Math.min(MOST_SHELVES, needed.length) }, (_, index) => index + 1);
  return squeezings.flatMap((isSqueezed) => shelvings.flatMap((shelves) => stackings.map((isStacked) => ({ shelves, isStacked, isSqueezed }))));
}

/**
 * The widths of rows, in pitches. Squeezed, all the empty ones together take at most a third.
 * @param {boolean[]} needed
 * @param {Arrangement} arrangement
 */
function weights(needed, { isSqueezed }) {
  const piles = needed.filter(Boolean).length;
  const empty = isSqueezed && piles > 0 ? Math.min(SQUEEZED, piles / 2 / (needed.length - piles)) : 1;
  return needed.map((isNeeded) => (isNeeded ? 1 : empty));
}

/**
 * The pitches that one of so many shelves must hold.
 * @param {boolean[]} needed
 * @param {Arrangement} arrangement
 * @param {number} shelves
 */
function span(needed, arrangement, shelves) {
  const total = weights(needed, arrangement).reduce((sum, weight) => sum + weight, 0);
  return shelves > 1 ? Math.ceil(total / shelves) + Number(arrangement.isSqueezed) : total;
}

/**
 * @param {Demand} demand
 * @param {Arrangement} arrangement
 */
function measure(demand, arrangement) {
  const { width, height, levels, aspect, needed, goalNeeded } = demand;
  const { shelves, isStacked } = arrangement;
  const boardSpan = span(needed, arrangement, shelves);
  const goalShelves = Math.min(shelves, Math.ceil(span(goalNeeded, arrangement, 1) / boardSpan));
  const goalSpan = span(goalNeeded, arrangement, goalShelves);
  const gutter = goalSpan > 0 && !isStacked ? SIZES.gutter : 0;
  const title = goalSpan > 0 ? SIZES.title : 0;
  const storeys = isStacked ? shelves + goalShelves : shelves;
  const cellHeight = Math.max(0, Math.min(SIZES.tallestCell, ((height - title) / storeys - foot(demand)) / (levels + HEADROOM)));
  const natural = cellHeight < demand.leastLabelled ? SIZES.tallestCell : Math.max(cellHeight * aspect, labelWidth(demand), demand.narrowest);
  const pitch = Math.min(Math.max(1.4 * natural, demand.captionWidth), (width - gutter) / (isStacked ? Math.max(boardSpan, goalSpan) : boardSpan + goalSpan));
  const cellWidth = Math.min(natural, pitch > 4 ? Math.max(0.86 * pitch, Math.min(labelWidth(demand), pitch - 1)) : pitch);
  // A cell that is narrowed is also lowered, so that a ball stays round and a disc flat.
  const lowest = Math.max(SIZES.leastLabelled, cellWidth / demand.leastAspect);
  const lowered = cellWidth < labelWidth(demand) ? cellHeight : Math.min(cellHeight, lowest);
  return { boardSpan, goalSpan, gutter, title, storeys, pitch, cellWidth, cellHeight: lowered };
}

/**
 * The room below the floor.
 * @param {Demand} demand
 */
function foot({ captionWidth }) {
  return SIZES.foot + (captionWidth > 0 ? SIZES.caption : 0);
}

/**
 * The narrowest cell in which a label can be read.
 * @param {Demand} demand
 */
function labelWidth({ leastLabelled, letters }) {
  return leastLabelled + 3 * (letters - 1);
}

/**
 * @param {Demand} demand
 * @param {Arrangement} arrangement
 */
function cellSize(demand, arrangement) {
  const { cellWidth, cellHeight } = measure(demand, arrangement);
  return Math.min(cellHeight, (cellWidth * demand.leastLabelled) / labelWidth(demand));
}

/**
 * @param {Demand} demand
 * @param {Arrangement} arrangement
 * @returns {Layout}
 */
function place(demand, arrangement) {
  const { boardSpan, goalSpan, gutter, title, storeys, pitch, cellWidth, cellHeight } = measure(demand, arrangement);
  const { width, height, levels, needed, goalNeeded } = demand;
  const storey = (levels + HEADROOM) * cellHeight + foot(demand);
  const top = (height - title - storeys * storey) / 2 - foot(demand);
  // The rows of a goal are not consecutive, so each needs room for its number.
  const numbered = SIZES.digit * String(needed.length).length + 4;
  const goalRoom = arrangement.isStacked ? width : 0.4 * width;
  const goalPitch = Math.max(pitch, Math.min(numbered, goalRoom / goalSpan));
  const goalWidth = goalSpan * goalPitch;
  const boardPitch = arrangement.isStacked ? pitch : Math.min(pitch, (width - gutter - goalWidth) / boardSpan);
  const boardWidth = boardSpan * boardPitch;
  const left = (width - boardWidth - (arrangement.isStacked ? 0 : gutter + goalWidth)) / 2;
  const boardArea = { left, top: arrangement.isStacked ? top : top + title, storey, pitch: boardPitch, span: boardSpan };
  const goalArea = arrangement.isStacked
    ? { left: (width - goalWidth) / 2, top: top + arrangement.shelves * storey + title }
    : { left: left + boardWidth + gutter, top: top + title };
  return {
    width: Math.min(cellWidth, boardPitch),
    height: cellHeight,
    board: shelve(weights(needed, arrangement), boardArea),
    goal: shelve(weights(goalNeeded, arrangement), { ...goalArea, storey, pitch: goalPitch, span: goalSpan }),
    isLabelled: cellSize(demand, arrangement) >= demand.leastLabelled,
    leastLabelled: demand.leastLabelled,
  };
}

/**
 * Sets rows from left to right, and starts another shelf when one is full.
 * @param {number[]} widths In pitches.
 * @param {{left: number, top: number, storey: number, pitch: number, span: number}} area
 * @returns {Slot[]}
 */
function shelve(widths, { left, top, storey, pitch, span: room }) {
  let shelf = 1;
  let used = 0;
  return widths.map((width) => {
    if (used + width > room + 1e-6) {
      shelf += 1;
      used = 0;
    }
    used += width;
    const floor = Math.round(top + shelf * storey);
    return { middle: left + (used - width / 2) * pitch, floor, pitch: width * pitch, isSqueezed: width < 1 };
  });
}
