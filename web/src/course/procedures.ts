// An answer cannot import, so this brings a learner's procedures along from earlier exercises.
import type { Engine } from "../core/engine.ts";
import type { Editor } from "../editor/editor.ts";
import { say } from "../language.ts";
import type { Work } from "../store/notebook.ts";
import { button, menu } from "../widgets/controls.ts";
import { box, fill, paragraph } from "../widgets/dom.ts";
import type { Log } from "../workspace/log.ts";
import { bestOf } from "./hand-in.ts";

export class Procedures {
  readonly element = box("row commands");
  readonly #editorEngine: Engine;
  readonly #editor: Editor;
  readonly #log: Log;

  constructor(editorEngine: Engine, editor: Editor, log: Log) {
    this.#editorEngine = editorEngine;
    this.#editor = editor;
    this.#log = log;
  }

  /** Offers those in some earlier work, if it has any. One that has passed replaces one that has not. */
  async offer(earlier: Work[]): Promise<void> {
    const programs = [...earlier.filter(({ pass }) => !pass), ...earlier.filter(({ pass }) => pass)].map(bestOf);
    const found = await this.#editorEngine.value({ ask: "procedures", programs });
    const items = found.map(([name, head]) => button(head, () => this.#copy(name, programs)));
    fill(this.element, items.length > 0 && menu(say("My procedures", "我的函数"), ...items));
  }

  /** Puts a procedure and its helpers into the program, but for any that it has already. */
  async #copy(name: string, programs: string[]): Promise<void> {
    const into = this.#editor.text;
    const code = await this.#editorEngine.value({ ask: "copyProcedure", programs, name, into });
    // What is lacking was worked out for that text, which a second click may have added to.
    if (this.#editor.text !== into) return;
    const isThere = say(`Your program has \`${name}\` already.`, `你的程序里已经有 \`${name}\` 了。`);
    if (code === "") this.#log.append(paragraph(isThere));
    else this.#editor.prepend(code);
  }
}
