// The slider and its buttons.
import { Player, TOP_SPEED } from "../../../src/view/page/player.js";
import type { TimelineScene } from "../core/protocol.ts";
import { number, say } from "../language.ts";
import { attempt } from "../widgets/announcements.ts";
import { iconButton, repeatable } from "../widgets/controls.ts";
import { element, fill } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

/** How long a run that plays by itself should take. */
const SHOWING_SECONDS = 12;
const USUAL_SPEED = 2;
/** One at which a plan can be copied by hand. */
const FOLLOWING_SPEED = 0.5;
/** How many presses of Page Down lead from the start to the end. */
const PAGES = 10;

export interface TimelineListener {
  seek(tick: number): Promise<unknown>;
  /** Goes on with a run that was stopped. */
  resume(): Promise<unknown>;
  onPlaying(isPlaying: boolean): void;
}

export class Timeline {
  readonly element = element("div", { class: "timeline", role: "group", "aria-label": say("Timeline", "时间轴") });
  readonly #slider = element("input", {
    type: "range",
    min: 0,
    "aria-label": say("Place on the timeline", "时间轴上的位置"),
  });
  readonly #count = element("span", { class: "count" });
  readonly #speed = element("select", { "aria-label": say("Speed", "速度") });
  readonly #toggle = iconButton("play", say("Play", "播放"), () => (this.isPlaying ? this.pause() : this.#play()));
  readonly #listener: TimelineListener;
  readonly #player: Player;
  #scene: TimelineScene = { tick: 0, length: 0, run: null };
  /** Whether the playing was started by a run's end, and not by the user. */
  #isShowing = false;

  constructor(listener: TimelineListener) {
    this.#listener = listener;
    const track = {
      tick: () => this.#scene.tick,
      length: () => this.#scene.length,
      seek: (tick: number) => listener.seek(tick),
      onChange: () => this.#showPlaying(),
    };
    const speedName = (speed: number) => say(`${number(speed)} a second`, `每秒 ${number(speed)} 步`);
    const player = (this.#player = new Player(track, this.#speed, speedName));
    this.#speed.value = String(USUAL_SPEED);
    this.#slider.addEventListener("input", () => attempt(() => player.go(this.#slider.valueAsNumber)));
    this.#slider.addEventListener("keydown", (event) => this.#page(event));
    const buttons = [
      iconButton("start", say("Start", "开头"), () => player.go(0)),
      iconButton("back", say("Back", "上一步"), () => player.step(-1)),
      this.#toggle,
      iconButton("forward", say("Step", "下一步"), () => player.step(1)),
      iconButton("end", say("End", "结尾"), () => player.go(this.#scene.length)),
    ].map(repeatable);
    fill(this.element, ...buttons, this.#slider, this.#count, this.#speed);
    this.show(this.#scene);
  }

  get isPlaying(): boolean {
    return this.#player.isPlaying;
  }

  /** How many milliseconds a move may take to fly. */
  get flight(): number {
    return this.#player.flight;
  }

  show(scene: TimelineScene): void {
    this.#scene = scene;
    this.element.classList.toggle("empty", scene.length === 0);
    this.#slider.max = String(scene.length);
    if (this.#player.wanted === null) this.#slider.valueAsNumber = scene.tick;
    this.#count.textContent = `${number(scene.tick)} / ${number(scene.length)}`;
  }

  /** Plays from a tick to the end, unless that would take long even at the top speed. */
  async showFrom(tick: number): Promise<void> {
    const ticks = this.#scene.length - tick;
    if (ticks > SHOWING_SECONDS * TOP_SPEED) return;
    this.#player.fitSpeed(ticks, SHOWING_SECONDS, USUAL_SPEED);
    await this.#play(tick);
  }

  /** Drops any speed that an earlier run has left, for a plan that is to be followed. */
  slowDown(): void {
    this.#speed.value = String(FOLLOWING_SPEED);
  }

  /** Pauses. If moves were only being shown, returns their last tick, which the next entry must follow. */
  settle(): number | null {
    const end = this.isPlaying && this.#isShowing ? this.#scene.length : null;
    this.pause();
    return end;
  }

  pause(): void {
    this.#player.pause();
  }

  /** At the end of a run that was stopped, Play goes on with the run. */
  async #play(from?: number): Promise<void> {
    const { tick, length, run } = this.#scene;
    this.#isShowing = from !== undefined;
    await (tick === length && run?.isComplete === false ? this.#listener.resume() : this.#player.play(from));
  }

  /** A slider's own Page Down would go backwards. */
  #page(event: KeyboardEvent): void {
    const direction = Number(event.key === "PageDown") - Number(event.key === "PageUp");
    if (direction === 0) return;
    event.preventDefault();
    attempt(() => this.#player.step(direction * Math.ceil(this.#scene.length / PAGES)));
  }

  #showPlaying(): void {
    const label = this.isPlaying ? say("Pause", "暂停") : say("Play", "播放");
    fill(this.#toggle, icon(this.isPlaying ? "pause" : "play"));
    Object.assign(this.#toggle, { title: label }).setAttribute("aria-label", label);
    this.#listener.onPlaying(this.isPlaying);
    this.show(this.#scene);
  }
}
