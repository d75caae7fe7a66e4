// Buttons, keys, the slider and the chapters, and the clock that plays the moves.
/* global Replay, Drawing */
"use strict";

/** Moves a second. The first one at which the replay lasts under a minute is preselected. */
const SPEEDS = [0.5, 1, 2, 5, 15, 50, 150, 500, 1500, 5000, 15000, 50000];
/** Past this speed, pieces are not shown in flight. */
const FASTEST_FLIGHT = 15;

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
 * @param {string} tag
 * @param {string} text
 */
function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text.replaceAll("`", "") });
}

/** @param {number} value */
function number(value) {
  return value.toLocaleString("en");
}

class Player {
  /** @param {Game} game */
  constructor(game) {
    this.replay = new Replay(game);
    this.drawing = new Drawing(element("board", HTMLCanvasElement), this.replay);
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

  start() {
    this.slider.max = String(this.replay.length);
    this.speed.append(...SPEEDS.map((speed) => new Option(this.replay.say("speed", { moves: number(speed) }), String(speed))));
    this.speed.value = String(SPEEDS.find((speed) => speed >= 1 && 60 * speed > this.replay.length) ?? SPEEDS.at(-1));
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
      if (!action || event.altKey || event.ctrlKey || event.metaKey || event.target === this.speed) return;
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
    const [item, button] = [document.createElement("li"), withText("button", title)];
    button.append(withText("small", this.replay.say(end - start === 1 ? "move" : "moves", { moves: number(end - start) })));
    button.addEventListener("click", () => this.jump(start));
    item.append(button, withText("p", words));
    return item;
  }

  /** @param {number} played */
  jump(played) {
    this.replay.seek(played);
    this.progress = 1;
    this.show();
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
    const { game, played, length } = this.replay;
    const starts = game.chapters.map((chapter) => chapter.start);
    const next = direction > 0 ? starts.find((start) => start > played) : starts.findLast((start) => start < played);
    this.jump(next ?? direction * length);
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
    element("count", HTMLElement).textContent = replay.say("count", { played: number(replay.played), length: number(replay.length) });
    element("move", HTMLElement).textContent = replay.lastMove();
    element("play", HTMLElement).textContent = replay.say(this.isPlaying ? "pause" : "play");
    if (this.listing.open) element("rows", HTMLElement).textContent = replay.rowsText();
    this.slider.valueAsNumber = replay.played;
    this.markChapter();
    const isStill = matchMedia("(prefers-reduced-motion)").matches || (this.isPlaying && Number(this.speed.value) > FASTEST_FLIGHT);
    this.drawing.draw(isStill ? [] : this.flights, this.progress);
  }

  markChapter() {
    const next = Math.min(this.replay.played, this.replay.length - 1);
    this.replay.game.chapters.forEach(({ start, end }, index) => {
      const item = this.chapters[index];
      if (next < start || next >= end) {
        item.removeAttribute("aria-current");
      } else if (!item.hasAttribute("aria-current")) {
        item.setAttribute("aria-current", "step");
        item.scrollIntoView({ block: "nearest" });
      }
    });
  }
}

new Player(JSON.parse(element("game", HTMLScriptElement).text)).start();
