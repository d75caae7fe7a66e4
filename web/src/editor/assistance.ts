// Completion, hover and errors, as the core gives them.
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  type CompletionContext,
} from "@codemirror/autocomplete";
import { linter, type Diagnostic } from "@codemirror/lint";
import { EditorState, Prec, type Extension } from "@codemirror/state";
import { hoverTooltip, keymap, type EditorView } from "@codemirror/view";
import type { Engine } from "../core/engine.ts";
import { noticesIn, type Files } from "../core/messages.ts";
import type { Article, Notice, TextRange } from "../core/protocol.ts";
import { say } from "../language.ts";
import { box, element, paragraph, type Child } from "../widgets/dom.ts";
import { isAssisted } from "./highlighting.ts";

/** What a text is part of. */
export interface EditorContext {
  /** The name of the file in the editor. */
  file(): string;
  /** The file in the editor, and all the others that it may name. */
  files(): Files;
  /** The variables that an exercise gives. */
  given(): string[];
}

const REVIEW_MILLISECONDS = 600;

/** `preamble` is code that comes before the text, whose names it may use. */
export function completion(editorEngine: Engine, editorContext: EditorContext, preamble = () => ""): Extension {
  const source = async (context: CompletionContext) => {
    const isWithinWord = context.matchBefore(/[\p{L}_][\p{L}\d_]*/u) !== null;
    if (!context.explicit && !(isWithinWord && isAssisted(context.state.doc))) return null;
    const before = preamble();
    const text = before + context.state.doc.toString();
    const place = { file: editorContext.file(), offset: before.length + context.pos, given: editorContext.given() };
    const found = await editorEngine.value({ ask: "complete", text, ...place }, editorContext.files());
    if (!found) return null;
    const { range, words } = found;
    const from = range.from - before.length;
    const options = words.filter((word) => word !== context.state.sliceDoc(from, context.pos));
    return from < 0 || !context.view?.hasFocus ? null : { from, options: options.map((label) => ({ label })) };
  };
  // Enter ends a line, whatever is on offer, unless something has been picked.
  const acceptFirst = (view: EditorView) =>
    acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
  return [
    autocompletion({ override: [source], selectOnOpen: false, icons: false }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptFirst }])),
    EditorState.phrases.of({ Completions: say("Completions", "补全") }),
  ];
}

export function hover(editorEngine: Engine, editorContext: EditorContext): Extension {
  return hoverTooltip(async ({ state }, position, side) => {
    if (!isAssisted(state.doc)) return null;
    const offset = Math.max(0, side < 0 ? position - 1 : position);
    const place = { file: editorContext.file(), offset, given: editorContext.given() };
    const found = await editorEngine.value({ ask: "hover", ...place }, editorContext.files());
    if (!found) return null;
    const declaration = found.declaration !== null && element("code", { class: "declaration" }, found.declaration);
    const dom = box("hover-text", declaration, ...found.articles.map(usages));
    return { pos: found.range.from, end: found.range.to, create: () => ({ dom }) };
  });
}

/** How a word is used. */
export function usages({ forms }: Article): HTMLElement {
  const rows = forms.flatMap(([usage, summary]) => [
    element("dt", {}, element("code", {}, usage)),
    element("dd", {}, paragraph(summary)),
  ]);
  return element("dl", { class: "usages" }, ...rows);
}

export function review(editorEngine: Engine, editorContext: EditorContext): Extension {
  const source = async ({ state }: EditorView) => {
    if (!isAssisted(state.doc)) return [];
    const file = editorContext.file();
    const { log } = await editorEngine.ask(
      { ask: "review", file, given: editorContext.given() },
      editorContext.files(),
    );
    return noticesIn(log).flatMap((notice) => {
      const range = placeIn(file, notice);
      return range && range.to <= state.doc.length ? [diagnostic(notice, range)] : [];
    });
  };
  return linter(source, { delay: REVIEW_MILLISECONDS });
}

/** Where a notice points, if that is in `file`. */
export function placeIn(file: string, { quotation }: Notice): TextRange | null {
  return quotation?.file === file ? quotation.range : null;
}

function diagnostic({ isError, message, help, quotation }: Notice, range: TextRange): Diagnostic {
  const words = (): Child[] => [paragraph(message), help !== null && paragraph(help, "faint")];
  const fix = ([replaced, insert]: [TextRange, string]) => ({
    name: say("Fix it", "帮我改"),
    // The text above may have changed since, and the mark has moved with it.
    apply: (view: EditorView, from: number) => {
      const shift = from - range.from;
      const end = Math.min(replaced.to + shift, view.state.doc.length);
      view.dispatch({ changes: { from: Math.max(0, replaced.from + shift), to: end, insert } });
    },
  });
  return {
    ...range,
    severity: isError ? "error" : "warning",
    message,
    renderMessage: () => box("hover-text", ...words()),
    actions: quotation?.fix ? [fix(quotation.fix)] : [],
  };
}
