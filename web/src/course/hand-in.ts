// The file that a learner hands in, and the dialog that shows what it will hold.
import type { Engine } from "../core/engine.ts";
import type { Overview } from "../core/protocol.ts";
import { count, say } from "../language.ts";
import type { Notebook, Work } from "../store/notebook.ts";
import { isMoveList } from "../store/passes.ts";
import type { Pupil } from "../store/pupils.ts";
import { attempt } from "../widgets/announcements.ts";
import { field, openDialog } from "../widgets/controls.ts";
import { box, element, listing, paragraph } from "../widgets/dom.ts";
import { download } from "../widgets/files.ts";
import { icon } from "../widgets/icons.ts";

/** The work that passed, or else what is in the editor. */
export function bestOf({ pass, draft }: Work): string {
  return pass?.program ?? draft;
}

/** Grading takes a file's name for its student's, so that is asked first. */
export function openHandIn({ exercises }: Overview, notebook: Notebook, editorEngine: Engine): void {
  const all = exercises.map(({ key, title }, index) => ({
    key,
    heading: `${index + 1}. ${title}`,
    work: notebook.work(key),
  }));
  const answered = all.filter(({ work }) => bestOf(work).trim() !== "");
  const previews = answered.map(({ heading, work }) => preview(heading, work));
  const name = nameInput(notebook.pupil.name);
  name.autofocus = true;
  const contents =
    answered.length === 0
      ? say("You have not answered any exercise yet, so the file is empty.", "你还没有做任何一道题，文件会是空的。")
      : say(
          `The file answers ${answered.length} of the ${count(all.length, "exercise")}, as listed here. Hand it to your teacher.`,
          `一共 ${all.length} 道题，文件里有下面这 ${answered.length} 道题的答案。把它交给老师就行。`,
        );
  const submit = element("button", { type: "submit", class: "primary" }, icon("download"), say("Download", "下载"));
  const form = element(
    "form",
    { method: "dialog", class: "stack" },
    paragraph(contents),
    box("previews", ...previews.map(({ element }) => element)),
    field(say("Your name", "你的姓名"), name),
    box("row", submit),
  );
  form.addEventListener("submit", (event) => {
    const typed = name.value.trim();
    if (!mayRename(notebook.pupil, typed)) {
      event.preventDefault();
      return;
    }
    notebook.pupil.name = typed;
    const answers = answered.map(({ key }, index): [string, string] => [key, previews[index].chosen()]);
    attempt(async () => download(`${typed}.piles`, await editorEngine.value({ ask: "gather", answers })));
  });
  openDialog(say("Download my answers", "下载我的答案"), form);
}

export function nameInput(value: string): HTMLInputElement {
  return element("input", { type: "text", value, required: true, pattern: ".*\\S.*" });
}

/** Another name may mean that the next pupil has sat down at an open page. */
function mayRename({ name }: Pupil, typed: string): boolean {
  const question = say(
    `This is the work of ${name}. Is ${typed} the same person? If not, cancel, and choose “Someone else” in the list of exercises.`,
    `这些答案是“${name}”做的。“${typed}”是同一个人吗？如果不是，请点取消，再到题目列表里点“换一个人”。`,
  );
  return name === "" || name === typed || confirm(question);
}

/** One answer. What passed can be swapped for the editor's text. */
function preview(heading: string, work: Work): { element: HTMLElement; chosen: () => string } {
  const swap = element("input", { type: "checkbox" });
  const chosen = () => (swap.checked ? work.draft : bestOf(work));
  const code = listing();
  const origin = element("span", {});
  const show = () => {
    code.textContent = chosen();
    origin.textContent = swap.checked ? say("the editor's text", "编辑器里的程序") : describe(work);
    origin.className = work.pass && !work.isEarlier ? "faint" : "bad";
  };
  swap.addEventListener("change", show);
  show();
  const maySwap = work.draft.trim() !== "" && work.draft !== bestOf(work);
  const offer =
    maySwap && element("label", { class: "row" }, swap, say("Hand in the editor's text instead", "改交编辑器里的程序"));
  return {
    element: element("details", {}, element("summary", {}, heading, say(": ", "："), origin), code, offer),
    chosen,
  };
}

function describe({ pass, isEarlier }: Work): string {
  if (!pass) return say("the editor's text, which has not passed", "编辑器里的程序，还没有通过");
  if (isEarlier)
    return say(
      "what passed an earlier version of the worksheet, but not this one",
      "这个做法通过了旧版的作业，但没有通过现在这一版",
    );
  const kind = isMoveList(pass.program)
    ? say("moves that passed", "通过时的走法")
    : say("a program that passed", "通过的程序");
  return pass.programStar ? kind + say(", with the star", "，有星") : kind;
}
