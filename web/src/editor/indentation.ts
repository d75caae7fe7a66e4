// Indents a new line by the brackets of the one above. Formatting does the rest.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { bracketMatching, indentOnInput, indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";

const OPENS = /[{｛[(]\s*(#.*)?$/;
const CLOSES = /^\s*[}｝\])]/;

const byBrackets = indentService.of((context, position) => {
  const line = context.lineAt(position, 1);
  if (line.from === 0 && context.simulatedBreak !== 0) return 0;
  const above = context.lineAt(context.simulatedBreak === position ? position : line.from - 1, -1);
  const levels = Number(OPENS.test(above.text)) - Number(CLOSES.test(context.textAfterPos(position)));
  return Math.max(0, context.lineIndent(above.from, -1) + levels * context.unit);
});

export const indentation: Extension = [
  byBrackets,
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of(closeBracketsKeymap),
  EditorState.languageData.of(() => [
    { indentOnInput: /^\s*[}｝]$/, closeBrackets: { brackets: ["(", "[", "{", '"'] }, commentTokens: { line: "#" } },
  ]),
];
