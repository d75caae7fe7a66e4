// Saves the students' page, and says what to do with it.
import { copyWith, type Worksheet } from "../core/handout.ts";
import { noticesIn } from "../core/messages.ts";
import type { LogLine } from "../core/protocol.ts";
import { say } from "../language.ts";
import { announce } from "../widgets/announcements.ts";
import { download, splitName } from "../widgets/files.ts";

/** `log` is what the core said as it made the copy. */
export function handOut(copy: Worksheet, log: LogLine[], hasPassedCheck: boolean): void {
  const name = `${splitName(copy.name)[0]}.html`;
  const isClean = hasPassedCheck && noticesIn(log).length === 0;
  const notes = log.flatMap((line) => (line.kind === "note" ? [line.text] : []));
  download(name, copyWith(copy));
  announce([isClean ? directions(name) : doubt(name), ...notes].join("\n"));
}

function directions(name: string): string {
  return say(
    `Give \`${name}\` to your students. It opens on this worksheet, without solutions or hidden parts. They hand in the file from “Download my answers”.`,
    `把 \`${name}\` 发给学生。它一打开就是这份题单，不含标程和隐藏部分。学生点“下载我的答案”，把文件交回来。`,
  );
}

function doubt(name: string): string {
  return say(
    `\`${name}\` is saved, but the check has not passed cleanly. Read what it says before you give the file to students.`,
    `已生成 \`${name}\`，但检查还没有完全通过。发给学生之前，请先看一看检查结果。`,
  );
}
