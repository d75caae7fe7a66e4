// The list of exercises with a learner's progress, and the file that they hand in.
import type { Engine } from "../core/engine.ts";
import type { Pass, Syllabus } from "../core/protocol.ts";
import { count, say } from "../language.ts";
import type { Notebook } from "../store/notebook.ts";
import { store } from "../store/store.ts";
import { attempt } from "../widgets/announcements.ts";
import { button, field, openDialog } from "../widgets/controls.ts";
import { box, element, paragraph } from "../widgets/dom.ts";
import { download } from "../widgets/files.ts";
import { icon } from "../widgets/icons.ts";

const NAME_KEY = "settings/name";

export interface ContentsActions {
  open: (index: number) => unknown;
  handIn: () => void;
}

export function badge(pass: Pass | null): HTMLElement | null {
  if (!pass) return null;
  const label = pass.star ? say("passed with a star", "已通过，得到一颗星") : say("passed", "已通过");
  return element(
    "span",
    { class: "badge", role: "img", "aria-label": label, title: label },
    icon(pass.star ? "star" : "tick"),
  );
}

export function openContents(
  { exercises, index: current }: Syllabus,
  notebook: Notebook,
  { open, handIn }: ContentsActions,
): void {
  const passes = exercises.map(({ key }) => notebook.pass(key));
  const passed = passes.filter(Boolean).length;
  const stars = passes.filter((pass) => pass?.star).length;
  const leaving = (action: () => unknown) => () => {
    dialog.close();
    return action();
  };
  const entries = exercises.map(({ title }, index) => {
    const entry = button(
      element("span", {}, `${index + 1}. ${title}`),
      leaving(() => open(index)),
    );
    entry.append(badge(passes[index]) ?? "");
    if (index === current) Object.assign(entry, { autofocus: true }).setAttribute("aria-current", "true");
    return element("li", {}, entry);
  });
  const total = say(
    `${passed} of ${exercises.length} passed, ${count(stars, "star")}`,
    `共 ${exercises.length} 题，已通过 ${passed} 题，得到 ${stars} 颗星`,
  );
  const progress = element("progress", { value: passed, max: exercises.length, "aria-label": total });
  const dialog = openDialog(
    say("Exercises", "全部题目"),
    box("row", progress, total),
    element("ol", { class: "contents" }, ...entries),
  );
  dialog.append(
    box("footer", button(say("Download my answers", "下载我的答案"), leaving(handIn), { icon: "download" })),
  );
}

/** Grading takes a file's name for its student's, so that is asked first. */
export function openHandIn({ exercises }: Syllabus, notebook: Notebook, advisor: Engine): void {
  const all = exercises.map(({ key }): [string, string] => [key, notebook.answer(key)]);
  const answers = all.filter(([, program]) => program.trim() !== "");
  const name = element("input", { type: "text", value: store.read(NAME_KEY) ?? "", required: true, autofocus: true });
  const contents = say(
    `The file has ${count(answers.length, "answer")}: the work that passed, or else what is in the editor. Hand it to your teacher.`,
    `文件里有 ${answers.length} 道题的答案：通过的题用通过时的做法，没通过的题用编辑器里的程序。把它交给老师就行。`,
  );
  const submit = element("button", { type: "submit", class: "primary" }, icon("download"), say("Download", "下载"));
  const form = element(
    "form",
    { method: "dialog", class: "stack" },
    paragraph(contents),
    field(say("Your name", "你的姓名"), name),
    box("row", submit),
  );
  name.addEventListener("input", () => store.write(NAME_KEY, name.value));
  form.addEventListener("submit", () => {
    attempt(async () =>
      download(`${name.value.trim() || "answer"}.piles`, await advisor.value({ ask: "gather", answers })),
    );
  });
  openDialog(say("Download my answers", "下载我的答案"), form);
}
