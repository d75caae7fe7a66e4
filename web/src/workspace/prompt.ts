// A line to type at, as in the REPL. Its history and its half-typed entry outlast the tab.
import { defaultKeymap, history, historyKeymap, insertNewlineAndIndent } from "@codemirror/commands";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import type { Context } from "../context.ts";
import { completion, type EditorContext } from "../editor/assistance.ts";
import { highlighting } from "../editor/highlighting.ts";
import { say } from "../language.ts";
import { Draft } from "../store/draft.ts";
import { listAt, store } from "../store/store.ts";
import { attempt } from "../widgets/announcements.ts";
import { iconButton } from "../widgets/controls.ts";
import { box } from "../widgets/dom.ts";

/** The characters of history that are stored. The oldest entries go first. */
const HISTORY_CHARACTERS = 50_000;

export interface PromptOptions {
  /** What the keys of its history and its text start with. */
  key: string;
  editorContext: EditorContext;
  /** The program, whose names it may complete. */
  program: () => string;
  enter: (entry: string) => Promise<unknown>;
}

export class Prompt {
  readonly element = box("prompt");
  readonly #view: EditorView;
  readonly #context: Context;
  readonly #options: PromptOptions;
  readonly #historyKey: string;
  /** How many entries back the one on show is, and what was there before. */
  #recalled = 0;
  #unsent = "";

  constructor(context: Context, options: PromptOptions) {
    this.#context = context;
    this.#options = options;
    this.#historyKey = `${options.key}history`;
    const typed = new Draft(`${options.key}typed`, "", (text) => this.#remember(text));
    const preamble = () => `${[options.program(), ...this.#history().slice(-50)].join("\n")}\n`;
    const keys = [
      { key: "Enter", run: () => this.#submit(), shift: insertNewlineAndIndent },
      { key: "ArrowUp", run: () => this.#recall(1) },
      { key: "ArrowDown", run: () => this.#recall(-1) },
    ];
    const extensions = [
      [history(), EditorView.lineWrapping, placeholder(say("Type a command, then Enter", "输入命令，按回车"))],
      [highlighting(context.editorEngine), completion(context.editorEngine, options.editorContext, preamble)],
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": say("Prompt", "命令行"), enterkeyhint: "send", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => {
        const isFromHistory = this.#recalled > 0 && this.#history().includes(this.#text);
        if (docChanged && !isFromHistory) typed.write(this.#text);
      }),
    ];
    this.#view = new EditorView({ parent: this.element, doc: typed.read(), extensions });
    this.element.append(iconButton("enter", say("Enter", "执行"), () => this.#submit()));
    context.lifetime.addEventListener("abort", () => this.#view.destroy());
  }

  focus(): void {
    this.#view.focus();
  }

  get #text(): string {
    return this.#view.state.doc.toString();
  }

  set #text(insert: string) {
    const text = this.#view.state.toText(insert);
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: text },
      selection: { anchor: text.length },
    });
  }

  #submit(): true {
    const entry = this.#text;
    this.#text = "";
    this.#recalled = 0;
    attempt(async () => {
      // A second empty line sends an entry as it is, for its error.
      const goesOn = !/\n\s*\n\s*$/.test(entry) && (await this.#isUnfinished(entry));
      if (goesOn) {
        this.#text = `${entry}\n${this.#text}`;
        return;
      }
      this.#remember(entry);
      await this.#options.enter(entry);
    });
    return true;
  }

  /** If the editors' engine fails, the entry is still sent. */
  async #isUnfinished(text: string): Promise<boolean> {
    return this.#context.editorEngine.value({ ask: "isUnfinished", text }).catch(() => false);
  }

  #history(): string[] {
    return listAt(this.#historyKey);
  }

  #remember(entry: string): void {
    const entries = this.#history();
    if (entry.trim() === "" || entry === entries.at(-1)) return;
    let characters = entry.length;
    const start = entries.findLastIndex((earlier) => (characters += earlier.length) > HISTORY_CHARACTERS) + 1;
    store.write(this.#historyKey, JSON.stringify([...entries.slice(start), entry]));
  }

  /** Goes back or on in the history, unless the arrow has another line to go to. */
  #recall(direction: number): boolean {
    const { doc, selection } = this.#view.state;
    const entries = this.#history();
    const wanted = this.#recalled + direction;
    const isAtEdge = doc.lineAt(selection.main.head).number === (direction > 0 ? 1 : doc.lines);
    if (!isAtEdge || wanted < 0 || wanted > entries.length) return false;
    if (this.#recalled === 0) this.#unsent = this.#text;
    this.#recalled = wanted;
    this.#text = wanted === 0 ? this.#unsent : entries[entries.length - wanted];
    return true;
  }
}
