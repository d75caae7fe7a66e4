// The editor of one draft at a time.
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Context } from "../context.ts";
import { errorsIn } from "../core/messages.ts";
import type { LogLine, Notice, TextRange } from "../core/protocol.ts";
import type { Draft } from "../store/draft.ts";
import { store } from "../store/store.ts";
import { attempt, type Action } from "../widgets/announcements.ts";
import { box } from "../widgets/dom.ts";
import { completion, hover, placeIn, review, type EditorContext } from "./assistance.ts";
import { highlighting } from "./highlighting.ts";
import { indentation } from "./indentation.ts";
import { mark, runMarks, type RunMarks } from "./marks.ts";

export interface EditorOptions {
  label: string;
  /** What an empty editor says. */
  invitation: string;
  editorContext: EditorContext;
  /** What Ctrl-Enter does. */
  run: Action;
  onChange?: () => void;
}

/** On a change that came from the store. */
const fromStore = Annotation.define<true>();

export class Editor {
  readonly element = box("editor");
  readonly #view = new EditorView({ parent: this.element });
  readonly #context: Context;
  readonly #options: EditorOptions;
  readonly #extensions: Extension;
  #draft: Draft | null = null;

  constructor(context: Context, options: EditorOptions) {
    this.#context = context;
    this.#options = options;
    this.#extensions = this.#configure();
    store.watch((key) => this.#follow(key), context.lifetime);
    context.lifetime.addEventListener("abort", () => this.#view.destroy());
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Whether it has nothing but blanks and comments. */
  get isBlank(): boolean {
    return this.text.split("\n").every((line) => /^\s*([#＃]|$)/.test(line));
  }

  open(draft: Draft): void {
    // The editor can be typed in while the core is starting, before its first draft is known.
    const early = this.#draft ? "" : this.text;
    this.#draft = draft;
    this.#view.setState(EditorState.create({ doc: draft.read(), extensions: this.#extensions }));
    if (early !== "") this.#append(early);
  }

  /** The line that a place is in, without its indent. */
  lineAt(position: number): { number: number; text: string } {
    const { number, text } = this.#view.state.doc.lineAt(Math.min(position, this.#view.state.doc.length));
    return { number, text: text.trim() };
  }

  /** Puts a statement on a line of its own: after the cursor's, or at the end if that has not moved. */
  insert(statement: string): void {
    const { doc, selection } = this.#view.state;
    const line = doc.lineAt(selection.main.head || doc.length);
    const indent = line.text.slice(0, line.text.search(/\S|$/));
    const insert = line.text.trim() === "" ? statement : `\n${indent}${statement}`;
    this.#view.dispatch({ changes: { from: line.to, insert }, selection: { anchor: line.to + insert.length } });
    this.#scrollTo(line.to + insert.length);
  }

  prepend(insert: string): void {
    const { head } = this.#view.state.selection.main;
    this.#view.dispatch({ changes: { from: 0, insert }, selection: { anchor: head + insert.length } });
  }

  /** Lays the text out, and returns what is wrong with it if it cannot. */
  async format(): Promise<LogLine[]> {
    const { editorContext } = this.#options;
    const { doc } = this.#view.state;
    const { value, log } = await this.#context.editorEngine.ask(
      { ask: "format", file: editorContext.file() },
      editorContext.files(),
    );
    if (value !== null && this.#view.state.doc === doc) this.#replace(value, []);
    return log;
  }

  mark(marks: RunMarks): void {
    this.#view.dispatch({ effects: mark.of(marks) });
    const shown = marks.next ?? marks.failures.at(0);
    if (shown) this.#scrollTo(shown.from);
  }

  /** Marks failures without scrolling away from what is being typed. */
  underline(failures: TextRange[]): void {
    this.#view.dispatch({ effects: mark.of({ next: null, failures }) });
  }

  /** What puts the cursor at a notice's place, if that is in this text. */
  revealer(notice: Notice): (() => void) | null {
    const range = placeIn(this.#options.editorContext.file(), notice);
    return range && (() => this.reveal(range.from));
  }

  /** Where the errors of a log lie in this text. */
  failuresIn(log: LogLine[]): TextRange[] {
    return errorsIn(log).flatMap((error) => placeIn(this.#options.editorContext.file(), error) ?? []);
  }

  /** Puts the cursor at a place. */
  reveal(position: number): void {
    this.#view.dispatch({
      selection: { anchor: Math.min(position, this.#view.state.doc.length) },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  #append(text: string): void {
    const { length } = this.#view.state.doc;
    const insert = /(^|\n)$/.test(this.text) ? text : `\n${text}`;
    this.#view.dispatch({ changes: { from: length, insert }, selection: { anchor: length + insert.length } });
  }

  #configure(): Extension {
    const { editorEngine } = this.#context;
    const { label, invitation, editorContext, run } = this.#options;
    const runKey = () => {
      attempt(run);
      return true;
    };
    return [
      [lineNumbers(), lintGutter(), history(), indentation, placeholder(invitation), EditorView.lineWrapping],
      [
        highlighting(editorEngine),
        completion(editorEngine, editorContext),
        hover(editorEngine, editorContext),
        review(editorEngine, editorContext),
      ],
      // After the colours, so that a mark is one piece around them.
      runMarks,
      keymap.of([{ key: "Mod-Enter", run: runKey }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#keep(update)),
    ];
  }

  #keep({ docChanged, transactions }: ViewUpdate): void {
    if (!docChanged) return;
    if (!transactions.some((transaction) => transaction.annotation(fromStore))) this.#draft?.write(this.text);
    this.#options.onChange?.();
  }

  /** Takes up what another tab has typed, but keeps a text that it has deleted. */
  #follow(key: string): void {
    if (key === this.#draft?.key && this.#draft.isStored) this.#replace(this.#draft.read(), [fromStore.of(true)]);
  }

  /** The cursor keeps its line, and undo brings the old text back. */
  #replace(insert: string, annotations: Annotation<unknown>[]): void {
    const { doc, selection } = this.#view.state;
    if (insert === this.text) return;
    const text = this.#view.state.toText(insert);
    const line = text.line(Math.min(doc.lineAt(selection.main.head).number, text.lines));
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: line.to },
      annotations: [...annotations, isolateHistory.of("full")],
    });
  }

  /** Scrolls the editor alone, so that a phone's screen stays on the board. */
  #scrollTo(position: number): void {
    const { scrollDOM: pane, state } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(Math.min(position, state.doc.length));
    if (top < pane.scrollTop || bottom > pane.scrollTop + pane.clientHeight)
      pane.scrollTop = top - pane.clientHeight / 2;
  }
}
