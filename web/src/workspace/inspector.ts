// The variables and the calls at one tick of a run.
import type { CallScene, RunScene } from "../core/protocol.ts";
import { number, say } from "../language.ts";
import { box, element, fill, renderOnChange, type Child } from "../widgets/dom.ts";
import { pane } from "../widgets/panes.ts";
import { lineName, omission } from "./notice.ts";

/** The last ones are shown, since locals come last. */
const MOST_VARIABLES = 200;

export class Inspector {
  readonly element: HTMLElement;
  readonly #line = element("p", { class: "current-line" });
  readonly #parts = box("parts");
  readonly #fill = renderOnChange<Pick<RunScene, "variables" | "calls">>(this.#parts, ({ variables, calls }) => [
    ...part("variables", say("Variables", "变量"), variables.slice(-MOST_VARIABLES).map(variable)),
    ...(calls.length > 0 ? part("calls", say("Calls", "调用"), calls.flatMap(call)) : []),
  ]);

  constructor() {
    const attributes = { class: "card inspector", tabindex: 0, "aria-label": say("Variables and calls", "变量和调用") };
    const section = element("section", attributes, this.#line, this.#parts);
    this.element = pane("inspecting", "top", say("variables and calls", "变量和调用"), section);
    this.element.hidden = true;
  }

  /** Any room that it has needed stays for the whole run, so that the layout does not jump. */
  show(run: RunScene | null): void {
    const { variables = [], calls = [] } = run ?? {};
    if (!run) this.element.hidden = true;
    else if (variables.length + calls.length > 0) this.element.hidden = false;
    if (!run || calls.length > 0) this.element.classList.toggle("with-calls", run !== null);
    this.#fill({ variables, calls });
  }

  /** Shows the line that runs next, for a screen on which the editor is out of sight. */
  showLine(line: { number: number; text: string } | null): void {
    const parts = line && [element("span", { class: "label" }, lineName(line.number)), element("code", {}, line.text)];
    fill(this.#line, ...(parts ?? []));
  }
}

function part(name: string, heading: string, items: Child[]): HTMLElement[] {
  return [element("p", { class: "label" }, heading), element("ul", { class: name }, ...items)];
}

function variable([name, value]: [string, string]): HTMLElement {
  return element("li", {}, element("code", {}, element("b", {}, name), ` = ${value}`));
}

function call({ code, file, line, times, omitted }: CallScene): Child[] {
  const place = ` ${lineName(line)}${times > 1 ? ` ×${number(times)}` : ""}`;
  return [
    element("li", {}, element("code", {}, code), element("span", { class: "faint", title: file }, place)),
    omitted > 0 && element("li", { class: "faint" }, omission(omitted)),
  ];
}
