// An answer cannot import, so this brings a learner's procedures along from earlier exercises.
import type { Engine } from "../core/engine.ts";
import type { Editor } from "../editor/editor.ts";
import { say } from "../language.ts";
import { button, menu } from "../widgets/controls.ts";
import { box, fill } from "../widgets/dom.ts";

export class Procedures {
  readonly element = box("row commands");
  readonly #editorEngine: Engine;
  readonly #editor: Editor;

  constructor(editorEngine: Engine, editor: Editor) {
    this.#editorEngine = editorEngine;
    this.#editor = editor;
  }

  /** Offers those of `programs`, if they have any. */
  async offer(programs: string[]): Promise<void> {
    const found = await this.#editorEngine.value({ ask: "procedures", programs });
    const items = found.map(([head, text]) => button(head, () => this.#editor.prepend(`${text}\n\n`)));
    fill(this.element, items.length > 0 && menu(say("My procedures", "我的函数"), ...items));
  }
}
