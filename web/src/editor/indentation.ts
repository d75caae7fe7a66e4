// Indents a new line by the brackets of the one above. Formatting does the rest. No bracket is closed
// by itself, since a beginner types all that the task shows.
import { bracketMatching, indentOnInput, indentService } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";

const OPENS = /[{｛[(]\s*(#.*)?$/;
const CLOSES = /^\s*[}｝\])]/;

const byBrackets = indentService.of((context, position) => {
  const { doc } = context.state;
  const isNewLine = context.simulatedBreak === position;
  const end = isNewLine ? position : Math.max(0, doc.lineAt(position).from - 1);
  const above = doc.sliceString(doc.lineAt(end).from, end);
  const levels = Number(OPENS.test(above)) - Number(CLOSES.test(context.textAfterPos(position)));
  return Math.max(0, context.countColumn(above, above.search(/\S|$/)) + levels * context.unit);
});

export const indentation: Extension = [
  byBrackets,
  indentOnInput(),
  bracketMatching(),
  EditorState.languageData.of(() => [{ indentOnInput: /^\s*[}｝]$/, commentTokens: { line: "#" } }]),
];
