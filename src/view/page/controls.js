// A replay page's buttons, keys, slider and chapters.
/** @import { Chapter, ReplayData } from "../../../web/src/core/protocol.ts" */
/** @import { Flight } from "./replay.js" */
import { Drawing } from "./drawing.js";
import { Player, prefersStillness } from "./player.js";
import { Replay } from "./replay.js";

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
 * Whether the control that has the focus has a use of its own for a key. The slider has none, since its
 * Page Down would go backwards.
 * @param {KeyboardEvent} event
 */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  return target.matches(key === " " ? "button, summary, select" : "select, pre");
}

class ReplayPage {
  /** @param {ReplayData} game */
  constructor(game) {
    this.game = game;
    this.solved = new Set(game.solved);
    this.replay = new Replay(game.data);
    this.drawing = new Drawing(element("board", HTMLCanvasElement), this.say("goal"));
    this.slider = element("slider", HTMLInputElement);
    this.listing = element("listing", HTMLDetailsElement);
    this.chapters = game.chapters.map((chapter) => this.chapterItem(chapter));
    const track = {
      tick: () => this.replay.played,
      length: () => this.replay.length,
      seek: (/** @type {number} */ played) => this.seek(played),
      onChange: () => this.showControls(),
    };
    this.player = new Player(track, element("speed", HTMLSelectElement), (speed) => this.say("speed", { moves: number(speed) }));
    /** @type {{flights: Flight[], started: number, milliseconds: number} | null} The move that is in the air. */
    this.motion = null;
    this.frame = 0;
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
    this.player.fitSpeed(this.replay.length, 60, 1);
    element("rule", HTMLElement).append(withText("span", this.game.rule));
    element("idea", HTMLElement).append(withText("span", this.game.idea));
    element("chapters", HTMLElement).append(...this.chapters);
    element("story", HTMLElement).hidden = this.chapters.length === 0;
    this.listen();
    this.show();
  }

  listen() {
    const { player } = this;
    /** @type {[string, string, () => unknown][]} A key, its button if any, and what both do. */
    const actions = [
      ["Home", "start", () => this.jump(0)],
      ["ArrowLeft", "back", () => player.step(-1)],
      [" ", "play", () => (player.isPlaying ? player.pause() : player.play())],
      ["ArrowRight", "forward", () => player.step(1)],
      ["End", "end", () => this.jump(this.replay.length)],
      ["ArrowUp", "", () => player.changeSpeed(1)],
      ["ArrowDown", "", () => player.changeSpeed(-1)],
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

  /**
   * @param {number} played
   * @returns {undefined}
   */
  seek(played) {
    const isJump = Math.abs(played - this.replay.played) > 1;
    const flights = this.replay.seek(played);
    const milliseconds = isJump || prefersStillness() ? 0 : this.player.flight;
    this.motion = milliseconds > 0 ? { flights, started: performance.now(), milliseconds } : null;
    this.show();
  }

  /**
   * Pauses after so many moves, with no piece in flight.
   * @param {number} played
   */
  jump(played) {
    this.player.pause();
    this.replay.seek(played);
    this.motion = null;
    this.show();
  }

  /**
   * Plays the first move of a chapter, which lights it.
   * @param {number} start
   */
  open(start) {
    this.replay.seek(start);
    void this.player.step(1);
  }

  /** @param {number} direction */
  changeChapter(direction) {
    const { played, length } = this.replay;
    const starts = this.game.chapters.map((chapter) => chapter.start);
    const next = direction > 0 ? starts.find((start) => start >= played) : starts.reverse().find((start) => start < played - 1);
    if (next === undefined) this.jump(direction * length);
    else this.open(next);
  }

  showControls() {
    element("play", HTMLElement).textContent = this.say(this.player.isPlaying ? "pause" : "play");
    this.slider.valueAsNumber = this.replay.played;
  }

  show() {
    const { replay } = this;
    element("count", HTMLElement).textContent = this.say("count", { played: number(replay.played), length: number(replay.length) });
    element("move", HTMLElement).textContent = this.caption();
    element("achievement", HTMLElement).textContent = this.solved.has(replay.played) ? this.game.achievement : "";
    if (this.listing.open) element("rows", HTMLElement).textContent = replay.rowsText();
    this.showControls();
    this.markChapter();
    this.draw();
  }

  draw() {
    cancelAnimationFrame(this.frame);
    const progress = this.motion ? (performance.now() - this.motion.started) / this.motion.milliseconds : 1;
    if (progress >= 1) this.motion = null;
    this.drawing.draw(this.replay, this.motion?.flights ?? [], progress);
    if (this.motion) this.frame = requestAnimationFrame(() => this.draw());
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
        story.scrollTop = item.offsetTop - Math.max(0, story.clientHeight - item.offsetHeight) / 2;
      }
    });
  }
}

new ReplayPage(JSON.parse(element("game", HTMLScriptElement).text)).start();
