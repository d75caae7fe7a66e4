// The slider and its buttons, and the clock that plays the ticks.
import { FASTEST_FLIGHT, speedFor, SPEEDS } from "../../../src/view/page/clock.js";
import type { TimelineScene } from "../core/protocol.ts";
import { number, say } from "../language.ts";
import { attempt } from "../widgets/announcements.ts";
import { iconButton } from "../widgets/controls.ts";
import { element, fill } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

/** How long a single move flies. */
export const FLIGHT_MILLISECONDS = 500;
/** How long a run that plays by itself should take. */
const SHOWING_SECONDS = 12;
const USUAL_SPEED = 2;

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
  readonly #toggle = iconButton("play", say("Play", "播放"), () =>
    this.#playing ? this.pause() : this.#play("asked"),
  );
  readonly #listener: TimelineListener;
  #scene: TimelineScene = { tick: 0, length: 0, run: null };
  /** Whether the user started it, or a run's end did. */
  #playing: { reason: "asked" | "showing" } | null = null;
  /** The tick to go to, while an earlier one is being reached. */
  #wanted: number | null = null;

  constructor(listener: TimelineListener) {
    this.#listener = listener;
    const speedName = (speed: number) => say(`${number(speed)} a second`, `每秒 ${number(speed)} 步`);
    fill(this.#speed, ...SPEEDS.map((speed) => new Option(speedName(speed), String(speed))));
    this.#speed.value = String(USUAL_SPEED);
    this.#slider.addEventListener("input", () => attempt(() => this.#go(this.#slider.valueAsNumber)));
    const here = () => this.#wanted ?? this.#scene.tick;
    const buttons = [
      iconButton("start", say("Start", "开头"), () => this.#go(0)),
      iconButton("back", say("Back", "上一步"), () => this.#go(here() - 1)),
      this.#toggle,
      iconButton("forward", say("Step", "下一步"), () => this.#go(here() + 1)),
      iconButton("end", say("End", "结尾"), () => this.#go(this.#scene.length)),
    ];
    fill(this.element, ...buttons, this.#slider, this.#count, this.#speed);
    this.show(this.#scene);
  }

  get isPlaying(): boolean {
    return this.#playing !== null;
  }

  /** How long a move may take to fly. */
  get flight(): number {
    if (!this.#playing) return FLIGHT_MILLISECONDS;
    const speed = Number(this.#speed.value);
    return speed > FASTEST_FLIGHT ? 0 : Math.min(2 * FLIGHT_MILLISECONDS, 900 / speed);
  }

  show(scene: TimelineScene): void {
    this.#scene = scene;
    this.element.classList.toggle("empty", scene.length === 0);
    this.#slider.max = String(scene.length);
    if (this.#wanted === null) this.#slider.valueAsNumber = scene.tick;
    this.#count.textContent = `${number(scene.tick)} / ${number(scene.length)}`;
  }

  /** Plays from a tick to the end, unless that would take long even at the top speed. */
  async showFrom(tick: number): Promise<void> {
    const ticks = this.#scene.length - tick;
    if (ticks > SHOWING_SECONDS * Math.max(...SPEEDS)) return;
    this.#speed.value = String(speedFor(ticks, SHOWING_SECONDS, USUAL_SPEED));
    await this.#play("showing", tick);
  }

  /** Pauses. What was only being shown is skipped, so that the next entry follows on from its end. */
  settle(): number | null {
    const end = this.#playing?.reason === "showing" ? this.#scene.length : null;
    this.pause();
    return end;
  }

  pause(): void {
    this.#setPlaying(null);
  }

  #setPlaying(playing: { reason: "asked" | "showing" } | null): void {
    this.#playing = playing;
    const label = playing ? say("Pause", "暂停") : say("Play", "播放");
    fill(this.#toggle, icon(playing ? "pause" : "play"));
    Object.assign(this.#toggle, { title: label }).setAttribute("aria-label", label);
    this.#listener.onPlaying(playing !== null);
  }

  /** A drag asks for many ticks, of which only the latest is sought. */
  async #go(tick: number): Promise<void> {
    this.pause();
    const isSeeking = this.#wanted !== null;
    this.#wanted = Math.max(0, Math.min(this.#scene.length, tick));
    if (isSeeking) return;
    try {
      for (let reached = -1; reached !== this.#wanted;) {
        reached = this.#wanted;
        await this.#listener.seek(reached);
      }
    } finally {
      this.#wanted = null;
      this.show(this.#scene);
    }
  }

  async #play(reason: "asked" | "showing", from?: number): Promise<void> {
    const { tick, length, run } = this.#scene;
    if (tick === length && run?.isComplete === false) {
      await this.#listener.resume();
      return;
    }
    const playing = { reason };
    this.#setPlaying(playing);
    try {
      await this.#listener.seek(from ?? (tick === length ? 0 : tick));
      await this.#tick(() => this.#playing === playing);
    } finally {
      if (this.#playing === playing) this.pause();
    }
  }

  async #tick(isOn: () => boolean): Promise<void> {
    let due = 0.5;
    let clock = performance.now();
    while (this.#scene.tick < this.#scene.length) {
      await new Promise(requestAnimationFrame);
      if (!isOn()) return;
      // After the tab has been hidden, it goes on rather than catching up.
      due += Math.min(0.25, (performance.now() - clock) / 1000) * Number(this.#speed.value);
      clock = performance.now();
      if (due < 1) continue;
      const { tick } = this.#scene;
      await this.#listener.seek(tick + Math.floor(due));
      // A queued move may not be legal.
      if (this.#scene.tick === tick) return;
      due %= 1;
    }
  }
}
