// The variables and the calls at one tick of a run.
import type { RunScene } from "../core/protocol.ts";
import { number, say } from "../language.ts";
import { element, renderOnChange, type Child } from "../widgets/dom.ts";

/** The last ones are shown, since locals come last. */
const MOST_VARIABLES = 200;

export class Inspector {
  readonly element = element("section", {
    class: "inspector",
    tabindex: 0,
    "aria-label": say("Variables and calls", "变量和调用"),
    hidden: true,
  });
  readonly #fill = renderOnChange<Pick<RunScene, "variables" | "calls">>(this.element, ({ variables, calls }) => [
    part(say("Variables", "变量"), variables.slice(-MOST_VARIABLES).map(variable)),
    calls.length > 0 && part(say("Calls", "调用"), calls.flatMap(call)),
  ]);

  /** Once there is something to see, it stays for the whole run, so that the layout does not jump. */
  show(run: RunScene | null): void {
    const { variables = [], calls = [] } = run ?? {};
    if (!run) this.element.hidden = true;
    else if (variables.length + calls.length > 0) this.element.hidden = false;
    this.#fill({ variables, calls });
  }
}

function part(heading: string, items: Child[]): HTMLElement {
  return element("div", {}, element("p", { class: "label" }, heading), element("ul", {}, ...items));
}

function variable([name, value]: [string, string]): HTMLElement {
  return element("li", {}, element("code", {}, element("b", {}, name), ` = ${value}`));
}

function call({ code, file, line, times, omitted }: RunScene["calls"][number]): Child[] {
  const place = say(` line ${line}`, ` 第 ${line} 行`) + (times > 1 ? ` ×${number(times)}` : "");
  const gap = say(`… ${number(omitted)} more …`, `… 中间还有 ${number(omitted)} 层调用 …`);
  return [
    element("li", {}, element("code", {}, code), element("span", { class: "faint", title: file }, place)),
    omitted > 0 && element("li", { class: "faint" }, gap),
  ];
}
