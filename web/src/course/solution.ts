// The author's solution, for a learner who has earned a look.
import type { Workspace } from "../workspace/workspace.ts";
import type { Engine } from "../core/engine.ts";
import { colour } from "../editor/highlighting.ts";
import { say } from "../language.ts";
import { openDialog } from "../widgets/controls.ts";
import { element, listing, paragraph } from "../widgets/dom.ts";

/** If it is too early, the log says so. */
export async function openSolution(workspace: Workspace, editorEngine: Engine): Promise<void> {
  const { log } = await workspace.press("solution");
  const text = log.flatMap((line) => (line.kind === "code" ? [line.text] : [])).at(0);
  if (text === undefined) return;
  const code = element("code", {}, text);
  const advice = say("Read it, close it, and then write it yourself.", "先读懂它，再关掉，自己写一遍。");
  openDialog(say("The author's solution", "标程"), listing(code), paragraph(advice, "faint"));
  await colour(code, editorEngine);
}
