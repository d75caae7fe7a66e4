// Marks the statement that runs next, and the lines at which a run has failed.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Stretch } from "../core/protocol.ts";

export interface RunMarks {
  next: Stretch | null;
  failures: Stretch[];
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
  const ranges = (stretch: Stretch, name: string) => {
    const from = Math.min(stretch.from, text.length);
    const line = text.lineAt(from);
    // A loop's stretch takes in its whole body.
    const to = Math.min(stretch.to, line.to);
    const words = from < to ? [Decoration.mark({ class: `${name}-words` }).range(from, to)] : [];
    return [Decoration.line({ class: `${name}-line` }).range(line.from), ...words];
  };
  const all = [...(next ? ranges(next, "next") : []), ...failures.flatMap((stretch) => ranges(stretch, "failed"))];
  return Decoration.set(all, true);
}
