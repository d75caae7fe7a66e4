// What the whole page has to say, in a strip under its header.
import { Crashed, Stopped } from "../core/engine.ts";
import { say } from "../language.ts";
import { element, fill, paragraph } from "./dom.ts";
import { icon } from "./icons.ts";

export type Action = () => unknown;

export const announcements = element("div", { class: "announcement", role: "status" });

export function announce(text: string): void {
  const close = element(
    "button",
    { type: "button", class: "plain", "aria-label": say("Close", "关闭") },
    icon("close"),
  );
  close.addEventListener("click", dismissAnnouncement);
  fill(announcements, paragraph(text), close);
}

export function dismissAnnouncement(): void {
  fill(announcements);
}

/** Does something that may be stopped or may fail, and tells of a failure. */
export function attempt(action: Action): void {
  const run = async () => await action();
  run().catch((error: unknown) => {
    if (!(error instanceof Stopped)) announce(explain(error));
  });
}

export function explain(error: unknown): string {
  return error instanceof Crashed
    ? say(
        "piles had to give up, most likely for want of memory. All that you typed is kept.",
        "piles 没能做完，多半是内存不够了。你输入的内容都还在。",
      )
    : say(`That did not work: ${String(error)}`, `没有成功：${String(error)}`);
}
