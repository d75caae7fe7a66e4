// Marks the statement that runs next, and the lines at which a run has failed.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { TextRange } from "../core/protocol.ts";

export interface RunMarks {
  next: TextRange | null;
  failures: TextRange[];
}

export const mark = StateEffect.define<RunMarks>();

/** They are about the text as it was run, so any change removes them. */
export const runMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, docChanged, newDoc }) {
    const marks = effects.find((effect) => effect.is(mark))?.value;
    if (marks) return decorations(marks, newDoc);
    return docChanged ? Decoration.none : old;
  },
  provide: (field) => EditorView.decorations.from(field),
});

function decorations({ next, failures }: RunMarks, text: Text): DecorationSet {
  const ranges = (range: TextRange, name: string) => {
    const from = Math.min(range.from, text.length);
    const line = text.lineAt(from);
    // A loop's range takes in its whole body.
    const to = Math.min(range.to, line.to);
    const words = from < to ? [Decoration.mark({ class: `${name}-words` }).range(from, to)] : [];
    return [Decoration.line({ class: `${name}-line` }).range(line.from), ...words];
  };
  const all = [...(next ? ranges(next, "next") : []), ...failures.flatMap((range) => ranges(range, "failed"))];
  return Decoration.set(all, true);
}
