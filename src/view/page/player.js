// Plays a line of ticks at a chosen speed, or goes to one. Replay pages and the web page share it.

/**
 * @typedef {object} Track What a player plays.
 * @property {() => number} tick The tick that it rests at.
 * @property {() => number} length Its last tick.
 * @property {(tick: number) => Promise<unknown> | undefined} seek Goes to a tick, at once or by a promise.
 * @property {() => void} onChange Playing has started or stopped, or the ticks that were asked for are reached.
 */

/** Ticks a second. */
const SPEEDS = [0.5, 1, 2, 5, 15, 50, 150, 500, 1500, 5000, 15000, 50000];
export const TOP_SPEED = Math.max(...SPEEDS);

/** Past this speed, pieces are not shown in flight. */
const FASTEST_FLIGHT = 15;

/** How long a single move flies. */
const FLIGHT_MILLISECONDS = 500;

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion)").matches;
}

export class Player {
  /**
   * @param {Track} track
   * @param {HTMLSelectElement} speeds An empty menu, which it fills and reads.
   * @param {(speed: number) => string} speedName
   */
  constructor(track, speeds, speedName) {
    this.track = track;
    this.speeds = speeds;
    speeds.append(...SPEEDS.map((speed) => new Option(speedName(speed), String(speed))));
    /** @type {object | null} Stands for one stretch of playing, so that a later one ends it. */
    this.playing = null;
    /** @type {number | null} The tick to go to, while an earlier one is still being reached. */
    this.wanted = null;
  }

  get isPlaying() {
    return this.playing !== null;
  }

  get speed() {
    return Number(this.speeds.value);
  }

  /** How many milliseconds a move may take to fly. */
  get flight() {
    if (!this.playing) return FLIGHT_MILLISECONDS;
    return this.speed > FASTEST_FLIGHT ? 0 : Math.min(2 * FLIGHT_MILLISECONDS, 900 / this.speed);
  }

  /**
   * Chooses the least speed, from `slowest` up, at which so many ticks take less than so many seconds.
   * @param {number} ticks
   * @param {number} seconds
   * @param {number} slowest
   */
  fitSpeed(ticks, seconds, slowest) {
    this.speeds.value = String(SPEEDS.find((speed) => speed >= slowest && seconds * speed > ticks) ?? TOP_SPEED);
  }

  /** @param {number} direction */
  changeSpeed(direction) {
    this.speeds.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speeds.selectedIndex + direction));
  }

  pause() {
    this.playing = null;
    this.track.onChange();
  }

  /** @param {number} direction */
  async step(direction) {
    await this.go((this.wanted ?? this.track.tick()) + direction);
  }

  /**
   * Pauses at a tick. A drag asks for many, of which only the latest is sought.
   * @param {number} tick
   */
  async go(tick) {
    const isSeeking = this.wanted !== null;
    this.wanted = Math.max(0, Math.min(this.track.length(), tick));
    this.pause();
    if (isSeeking) return;
    try {
      for (let reached = -1; reached !== this.wanted; ) {
        reached = this.wanted;
        const seeking = this.track.seek(reached);
        if (seeking) await seeking;
      }
    } finally {
      this.wanted = null;
      this.track.onChange();
    }
  }

  /**
   * Plays to the end. Without a first tick, it goes on from the current one, or starts again at the end.
   * @param {number} [from]
   */
  async play(from) {
    const { track } = this;
    const playing = (this.playing = {});
    track.onChange();
    try {
      await track.seek(from ?? (track.tick() === track.length() ? 0 : track.tick()));
      await this.advanceWhile(() => this.playing === playing);
    } finally {
      if (this.playing === playing) this.pause();
    }
  }

  /** @param {() => boolean} isOn */
  async advanceWhile(isOn) {
    const { track } = this;
    let due = 0.5;
    let clock = performance.now();
    while (track.tick() < track.length()) {
      await new Promise(requestAnimationFrame);
      if (!isOn()) return;
      // After the tab has been hidden, it goes on rather than catching up.
      due += Math.min(0.25, (performance.now() - clock) / 1000) * this.speed;
      clock = performance.now();
      if (due < 1) continue;
      const tick = track.tick();
      await track.seek(tick + Math.floor(due));
      // A queued move may not be legal.
      if (track.tick() === tick) return;
      due %= 1;
    }
  }
}
