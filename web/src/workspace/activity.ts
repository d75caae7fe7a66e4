// Shows that the core is at work, and offers to stop it.
import type { Progress } from "../core/messages.ts";
import { say } from "../language.ts";
import { button } from "../widgets/controls.ts";
import { box, element } from "../widgets/dom.ts";

/** Shorter work is not shown. */
const DELAY_MILLISECONDS = 300;

export class Activity {
  readonly element: HTMLElement;
  readonly #words = element("span");
  readonly #bar = element("progress", { "aria-label": say("Progress", "进度") });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stop: () => void) {
    this.element = box("activity", this.#words, this.#bar, button(say("Stop", "停止"), stop, { icon: "stop" }));
    this.element.hidden = true;
  }

  set isBusy(isBusy: boolean) {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    if (!isBusy) return;
    this.#words.textContent = say("running", "正在运行");
    this.#bar.removeAttribute("value");
    this.#timer = setTimeout(() => (this.element.hidden = false), DELAY_MILLISECONDS);
  }

  report({ activity, fraction }: Progress): void {
    this.#words.textContent = activity;
    this.#bar.value = fraction;
  }
}
