// The speeds at which moves are played. The replay and `web/` share them.

/** Moves a second. */
export const SPEEDS = [0.5, 1, 2, 5, 15, 50, 150, 500, 1500, 5000, 15000, 50000];
/** Past this speed, pieces are not shown in flight. */
export const FASTEST_FLIGHT = 15;

/**
 * The least speed, from `slowest` up, at which so many moves take less than so many seconds.
 * @param {number} moves
 * @param {number} seconds
 * @param {number} slowest
 */
export function speedFor(moves, seconds, slowest) {
  return SPEEDS.find((speed) => speed >= slowest && seconds * speed > moves) ?? Math.max(...SPEEDS);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion)").matches;
}
