// Buttons, keys, the slider and the chapters, and the clock that plays the moves.
/** @import { Flight, Stage } from "./replay.js" */
import { FASTEST_FLIGHT, prefersStillness, speedFor, SPEEDS } from "./clock.js";
import { Drawing } from "./drawing.js";
import { Replay } from "./replay.js";

/**
 * @typedef {{title: string, words: string, start: number, end: number}} Chapter
 * @typedef {object} Game What `mod.rs` writes.
 * @property {Stage} stage
 * @property {string} rule
 * @property {number[]} solved The counts of moves after which the goal holds.
 * @property {string} achievement What is said then.
 * @property {string} idea The method of the plan that the chapters belong to.
 * @property {Chapter[]} chapters
 * @property {Record<string, string>} words The sentences of `words.rs`, in the reader's language.
 */

/** The most blocks that a caption names as sent home. */
const NAMED_BLOCKS = 12;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${id}`);
}

/**
 * An element of words, with what stands between backticks set as code.
 * @param {string} tag
 * @param {string} text
 */
function withText(tag, text) {
  const code = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  const made = document.createElement(tag);
  made.append(...text.split("`").map((part, index) => (index % 2 === 1 ? code(part) : part)));
  return made;
}

/** @param {number} value */
function number(value) {
  return value.toLocaleString("en");
}

/**
 * Whether the control that has the focus has a use of its own for a key.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  return target.matches(key === " " ? "button, summary, select" : "input, select, pre");
}

class Player {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.solved = new Set(game.solved);
    this.replay = new Replay(game.stage);
    this.drawing = new Drawing(element("board", HTMLCanvasElement), this.say("goal"));
    this.slider = element("slider", HTMLInputElement);
    this.speed = element("speed", HTMLSelectElement);
    this.listing = element("listing", HTMLDetailsElement);
    this.chapters = game.chapters.map((chapter) => this.chapterItem(chapter));
    this.isPlaying = false;
    /** @type {Flight[]} */
    this.flights = [];
    /** How far the last move has flown. Past 1, further moves are due. */
    this.progress = 1;
    /** @type {number | null} The time of the last frame, while frames are running. */
    this.clock = null;
  }

  /**
   * One of the page's sentences, filled in.
   * @param {string} name
   * @param {Record<string, string>} [parts]
   */
  say(name, parts = {}) {
    return this.game.words[name].replace(/\{(\w+)\}/g, (_, part) => parts[part]);
  }

  start() {
    this.slider.max = String(this.replay.length);
    this.speed.append(...SPEEDS.map((speed) => new Option(this.say("speed", { moves: number(speed) }), String(speed))));
    this.speed.value = String(speedFor(this.replay.length, 60, 1));
    element("rule", HTMLElement).append(withText("span", this.game.rule));
    element("idea", HTMLElement).append(withText("span", this.game.idea));
    element("chapters", HTMLElement).append(...this.chapters);
    element("story", HTMLElement).hidden = this.chapters.length === 0;
    this.listen();
    this.show();
  }

  listen() {
    /** @type {[string, string, () => void][]} A key, its button if any, and what both do. */
    const actions = [
      ["Home", "start", () => this.jump(0)],
      ["ArrowLeft", "back", () => this.step(-1)],
      [" ", "play", () => this.toggle()],
      ["ArrowRight", "forward", () => this.step(1)],
      ["End", "end", () => this.jump(this.replay.length)],
      ["ArrowUp", "", () => this.changeSpeed(1)],
      ["ArrowDown", "", () => this.changeSpeed(-1)],
      ["PageUp", "", () => this.changeChapter(-1)],
      ["PageDown", "", () => this.changeChapter(1)],
    ];
    for (const [, button, act] of actions) document.getElementById(button)?.addEventListener("click", act);
    document.addEventListener("keydown", (event) => {
      const action = actions.find(([key]) => key === event.key);
      if (!action || event.altKey || event.ctrlKey || event.metaKey || belongsToControl(event)) return;
      event.preventDefault();
      action[2]();
    });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.listing.addEventListener("toggle", () => this.show());
    new ResizeObserver(() => this.show()).observe(this.drawing.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.show());
  }

  /** @param {Chapter} chapter */
  chapterItem({ title, words, start, end }) {
    const item = document.createElement("li");
    const button = withText("button", title);
    button.append(withText("small", this.say(end - start === 1 ? "move" : "moves", { moves: number(end - start) })));
    button.addEventListener("click", () => this.open(start));
    item.append(button, withText("p", words));
    return item;
  }

  /** @param {number} played */
  jump(played) {
    this.flights = this.replay.seek(played);
    this.progress = 1;
    this.show();
  }

  /**
   * Plays the first move of a chapter, which lights it.
   * @param {number} start
   */
  open(start) {
    this.jump(start);
    this.step(1);
  }

  /** @param {number} direction */
  step(direction) {
    this.isPlaying = false;
    this.flights = this.replay.seek(this.replay.played + direction);
    this.progress = 0;
    this.run();
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.replay.played === this.replay.length) this.jump(0);
    this.run();
  }

  /** @param {number} direction */
  changeSpeed(direction) {
    this.speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speed.selectedIndex + direction));
  }

  /** @param {number} direction */
  changeChapter(direction) {
    const { played, length } = this.replay;
    const starts = this.game.chapters.map((chapter) => chapter.start);
    const next = direction > 0 ? starts.find((start) => start >= played) : starts.findLast((start) => start < played - 1);
    if (next === undefined) this.jump(direction * length);
    else this.open(next);
  }

  run() {
    this.show();
    if (this.clock !== null) return;
    this.clock = performance.now();
    requestAnimationFrame((now) => this.frame(now));
  }

  /** @param {number} now */
  frame(now) {
    // After the tab has been hidden, the replay goes on rather than catching up.
    const seconds = Math.max(0, Math.min(0.25, (now - (this.clock ?? now)) / 1000));
    this.progress += seconds * (this.isPlaying ? Number(this.speed.value) : 1.5);
    this.isPlaying &&= this.progress < 1 || this.replay.played < this.replay.length;
    if (this.isPlaying && this.progress >= 1) {
      this.flights = this.replay.seek(this.replay.played + Math.floor(this.progress));
      this.progress %= 1;
    }
    this.progress = Math.min(1, this.progress);
    this.show();
    this.clock = this.isPlaying || this.progress < 1 ? now : null;
    if (this.clock !== null) requestAnimationFrame((next) => this.frame(next));
  }

  show() {
    const { replay } = this;
    element("count", HTMLElement).textContent = this.say("count", { played: number(replay.played), length: number(replay.length) });
    element("move", HTMLElement).textContent = this.caption();
    element("achievement", HTMLElement).textContent = this.solved.has(replay.played) ? this.game.achievement : "";
    element("play", HTMLElement).textContent = this.say(this.isPlaying ? "pause" : "play");
    if (this.listing.open) element("rows", HTMLElement).textContent = replay.rowsText();
    this.slider.valueAsNumber = replay.played;
    this.markChapter();
    const isStill = prefersStillness() || (this.isPlaying && Number(this.speed.value) > FASTEST_FLIGHT);
    this.drawing.draw(replay, isStill ? [] : this.flights, this.progress);
  }

  /** The last move, with the blocks that it sent home. */
  caption() {
    const move = this.replay.lastMove();
    const sent = this.replay.sentHome();
    const blocks = sent.slice(0, NAMED_BLOCKS).join(", ") + (sent.length > NAMED_BLOCKS ? "…" : "");
    return sent.length > 0 ? this.say("home", { move, blocks }) : move;
  }

  /** Lights the chapter of the move that the caption names. */
  markChapter() {
    const { played } = this.replay;
    this.game.chapters.forEach(({ start, end }, index) => {
      const item = this.chapters[index];
      if (played <= start || played > end) {
        item.removeAttribute("aria-current");
      } else if (!item.hasAttribute("aria-current")) {
        item.setAttribute("aria-current", "step");
        const story = element("story", HTMLElement);
        story.scrollTop = item.offsetTop - (story.clientHeight - item.offsetHeight) / 2;
      }
    });
  }
}

new Player(JSON.parse(element("game", HTMLScriptElement).text)).start();
