// The list of exercises with a learner's progress.
import type { ListedChapter, Pass, Overview } from "../core/protocol.ts";
import { count, say } from "../language.ts";
import type { Notebook } from "../store/notebook.ts";
import { button, openDialog } from "../widgets/controls.ts";
import { box, element, paragraph, prose } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

export interface ContentsActions {
  open: (index: number) => unknown;
  handIn: () => unknown;
  /** Makes way for another pupil, where there can be one. */
  leave?: () => void;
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
  { exercises, chapters, index: current }: Overview,
  notebook: Notebook,
  { open, handIn, leave }: ContentsActions,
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
    list(entries.slice(0, chapters.at(0)?.start)),
    ...chapters.map((chapter) => section(chapter, entries, passes, current)),
  );
  const give = button(say("Download my answers", "下载我的答案"), leaving(handIn), { icon: "download" });
  dialog.append(box("footer", give, leave ? button(say("Someone else", "换一个人"), leaving(leave)) : null));
  // The footer has taken some of the room.
  entries[current].scrollIntoView({ block: "center" });
}

function list(entries: HTMLElement[]): HTMLElement | null {
  return entries.length > 0 ? element("ol", { class: "contents" }, ...entries) : null;
}

/** A chapter with its progress. Only the current one starts open, so that all fit on a screen. */
function section(
  chapter: ListedChapter,
  entries: HTMLElement[],
  passes: (Pass | null)[],
  current: number,
): HTMLElement {
  const { heading, introduction, start, end } = chapter;
  const [passed, all] = [passes.slice(start, end).filter(Boolean).length, end - start];
  const label = say(`${passed} of ${all} passed`, `已通过 ${passed}/${all}`);
  const progress = element(
    "span",
    { class: `chapter-progress ${passed === all ? "good" : "faint"}` },
    passed === all && icon("tick"),
    label,
  );
  return element(
    "details",
    { open: start <= current && current < end },
    element("summary", { class: "chapter-heading" }, element("strong", {}, ...prose(heading)), progress),
    introduction !== "" && paragraph(introduction, "chapter-introduction faint"),
    list(entries.slice(start, end)),
  );
}
