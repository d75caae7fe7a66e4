// Colours code as the core says.
import { StateEffect, StateField, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from "@codemirror/view";
import type { Engine } from "../core/engine.ts";
import { attempt } from "../widgets/announcements.ts";
import { element, fill, type Child } from "../widgets/dom.ts";

const LONGEST_ASSISTED = 300_000;
/** Chromium takes seconds to type over a line of a thousand coloured parts. */
const LONGEST_COLOURED_LINE = 400;

/** A long text is edited plainly, since each key press would send all of it to the core. */
export function isAssisted({ length }: Text): boolean {
  return length > 0 && length <= LONGEST_ASSISTED;
}

const recolour = StateEffect.define<DecorationSet>();

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(recolour))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function highlighting(editorEngine: Engine): Extension {
  const plugin = ViewPlugin.define((view) => {
    let isAsking = false;
    const ask = async () => {
      const { doc } = view.state;
      if (isAsking || !isAssisted(doc)) return;
      isAsking = true;
      const stretches = await editorEngine
        .value({ ask: "highlight", text: doc.toString() })
        .finally(() => (isAsking = false));
      if (view.state.doc !== doc) return ask();
      const shown = stretches.filter(([{ from }]) => doc.lineAt(from).length <= LONGEST_COLOURED_LINE);
      const marks = shown.map(([{ from, to }, kind]) => Decoration.mark({ class: `token-${kind}` }).range(from, to));
      view.dispatch({ effects: recolour.of(Decoration.set(marks)) });
    };
    // A view takes up its new state only after it has made its plugins.
    queueMicrotask(() => attempt(ask));
    return {
      update({ docChanged }: ViewUpdate) {
        if (docChanged) attempt(ask);
      },
    };
  });
  return [colours, plugin];
}

/** Colours the code that an element holds. */
export async function colour(code: HTMLElement, editorEngine: Engine): Promise<void> {
  const text = code.textContent;
  const parts: Child[] = [];
  let done = 0;
  for (const [{ from, to }, kind] of await editorEngine.value({ ask: "highlight", text })) {
    parts.push(text.slice(done, from), element("span", { class: `token-${kind}` }, text.slice(from, to)));
    done = to;
  }
  fill(code, ...parts, text.slice(done));
}
