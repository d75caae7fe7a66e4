// Runs the manual's examples where they stand.
import { Workspace } from "../workspace/workspace.ts";
import type { Context } from "../context.ts";
import { handedOut } from "../core/handout.ts";
import { colour } from "../editor/highlighting.ts";
import { say } from "../language.ts";
import { fragmentFor } from "../playground/link.ts";
import { attempt } from "../widgets/announcements.ts";
import { button } from "../widgets/controls.ts";
import { box, element } from "../widgets/dom.ts";

const SCRIPT = "script.piles";
/** The file that the example of `import` names. */
const IMPORTED = "helpers.piles";

export class ExampleRunner {
  readonly #context: Context;
  readonly #workspace: Workspace;
  /** One panel goes to whichever example is run. */
  readonly #panel: HTMLElement;
  #script = "";

  constructor(context: Context) {
    this.#context = context;
    this.#workspace = new Workspace(context.lifetime, {
      files: () => [
        [SCRIPT, this.#script],
        [IMPORTED, ""],
      ],
      onAnswer: ({ value }) =>
        this.#panel.classList.toggle("boardless", value.board === null && value.timeline.tick > 0),
    });
    const { boardPane, timeline, log } = this.#workspace;
    this.#panel = box(
      "card demonstration",
      boardPane.element,
      boardPane.caption.element,
      timeline.element,
      log.element,
    );
  }

  /** Colours an example, and gives it its buttons if it can be run by itself. */
  adopt(example: HTMLElement): void {
    const script = example.textContent;
    attempt(() => colour(example.querySelector("code") ?? example, this.#context.editorEngine));
    if (!example.classList.contains("runnable")) return;
    const run = async () => {
      this.#script = script;
      buttons.after(this.#panel);
      await this.#workspace.start([{ ask: "run", file: SCRIPT }]);
      this.#panel.scrollIntoView({ block: "nearest" });
    };
    const edit = element(
      "a",
      { href: fragmentFor("example.piles", script) },
      say("Edit in the playground", "到练习场里修改"),
    );
    const buttons = box(
      "row example",
      button(say("Run", "运行"), run, { icon: "play" }),
      !handedOut?.isPlannerOff && edit,
    );
    example.after(buttons);
  }
}
