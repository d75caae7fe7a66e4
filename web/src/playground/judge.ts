// Takes a judge's input and a program's output, to watch it as far as it is right.
import type { Context } from "../context.ts";
import { textOf } from "../editor/file-menu.ts";
import { say } from "../language.ts";
import { Draft } from "../store/draft.ts";
import { scripts } from "../store/library.ts";
import { button, field, openDialog } from "../widgets/controls.ts";
import { box, element, paragraph } from "../widgets/dom.ts";
import { choose } from "../widgets/files.ts";

/** A longer text would crowd out stored programs, so it lasts only as long as the tab. */
const MOST_STORED = 100_000;

export function openJudge(context: Context, verify: (input: string, output: string) => Promise<void>): void {
  const [inputPane, input] = pane("judge.in", say("The judge's input", "评测输入"), context);
  const [outputPane, output] = pane("judge.out", say("Your program's output", "你的程序的输出"), context);
  const purpose = say(
    "For NOIP 2020's ball game or UVa 101. The moves are played up to the first bad one.",
    "适用于 NOIP 2020 移球游戏和 UVa 101。会一直播放到第一步出错的地方。",
  );
  const dialog = openDialog(
    say("Check an output", "检查输出"),
    paragraph(purpose),
    box("panes", inputPane, outputPane),
  );
  const watch = async () => {
    dialog.close();
    await verify(input.value, output.value);
  };
  dialog.append(box("footer", button(say("Check and watch", "检查并播放"), watch, { icon: "play", isPrimary: true })));
}

function pane(name: string, label: string, context: Context): [HTMLElement, HTMLTextAreaElement] {
  const draft = new Draft(`pasted/${name}`, "", (text) => scripts.rescue(name, text));
  const area = element("textarea", { rows: 10, spellcheck: "false", wrap: "off" });
  const stored = draft.read();
  area.value = context.tab.judgeFiles.get(name) ?? stored;
  const keep = () => {
    context.tab.judgeFiles.set(name, area.value);
    draft.write(area.value.length <= MOST_STORED ? area.value : "");
  };
  area.addEventListener("input", keep);
  const open = async () => {
    const [file] = await choose("file");
    const text = await textOf(file, context);
    if (text === null) return;
    area.value = text;
    keep();
  };
  return [box("stack", field(label, area), box("row", button(say("Open a file…", "打开文件…"), open))), area];
}
