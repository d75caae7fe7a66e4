// Exporting, importing and erasing all that is stored, and the warning when nothing can be.
import { handedOut } from "../core/handout.ts";
import { say } from "../language.ts";
import { eraseWork, exportWork, importWork, isOwnerUnknown, type Imported } from "../store/backup.ts";
import { scripts } from "../store/library.ts";
import { store } from "../store/store.ts";
import { announce } from "../widgets/announcements.ts";
import { button, menu } from "../widgets/controls.ts";
import { element, listen, paragraph } from "../widgets/dom.ts";
import { bytesOf, choose, download } from "../widgets/files.ts";
import { icon } from "../widgets/icons.ts";

function save(): void {
  download("piles-work.json", exportWork());
}

/** Does something with the user's work, unless it is not known whose that is. */
function withOwner(action: () => void): () => void {
  return () => {
    if (!isOwnerUnknown()) {
      action();
      return;
    }
    const place = handedOut ? say("Worksheet", "作业") : say("Course", "课程");
    announce(
      say(
        `Several people have work here. First say who you are, in ${place}.`,
        `这里存着好几个人的进度。请先到“${place}”里选一下你是谁。`,
      ),
    );
  };
}

/** `rebuild` makes the page read the store again, and `startAfresh` also drops all that the tab holds. */
export function workMenu(rebuild: () => void, startAfresh: () => void): HTMLElement {
  const erase = () => {
    const everything = say(
      "Erase your progress in the Course, and all Playground files and worksheets in this browser? A copy is downloaded first.",
      "要清除你在课程里的进度，以及这个浏览器里所有的练习场文件和题单吗？清除前会先下载一份备份。",
    );
    const own = say(
      "Erase your work on this worksheet, and the Playground's files? A copy is downloaded first.",
      "要清除你在这份作业里的进度，以及练习场里的文件吗？清除前会先下载一份备份。",
    );
    if (!confirm(handedOut ? own : everything)) return;
    save();
    eraseWork();
    startAfresh();
  };
  return menu(
    [icon("save"), element("span", { class: "optional" }, say("My work", "我的存档"))],
    button(say("Export to a file", "导出到文件"), withOwner(save)),
    button(say("Import a file…", "从文件导入…"), () => load(rebuild)),
    button(say("Erase, for the next person…", "清除，留给下一位…"), withOwner(erase)),
  );
}

async function load(rebuild: () => void): Promise<void> {
  const [file] = await choose("file");
  const bytes = await bytesOf(file);
  if (!bytes) return;
  const outcome = importWork(new TextDecoder().decode(bytes));
  if (typeof outcome !== "string") {
    rebuild();
    if (!scripts.isListed) outcome.setAside.forEach((name) => scripts.download(name));
    announce(imported(outcome));
    return;
  }
  const words = {
    later: say(
      "A later release of piles wrote this file. Open it in that one.",
      "这个文件来自更新版本的 piles，请用新版本打开。",
    ),
    foreign: say(
      "This is not a file from “Export to a file”. To open a script, use the playground's File menu.",
      "这不是“导出到文件”生成的文件。要打开脚本，请用练习场的“文件”菜单。",
    ),
  };
  announce(words[outcome]);
}

function imported({ setAside, isForOtherPage }: Imported): string {
  const done = isForOtherPage
    ? say(
        "This file's work is on other exercises than this page's. Import it in the page that it came from.",
        "这个文件里的进度不是这个页面的题目的。请到导出它的那个页面里导入。",
      )
    : say("The work is imported, beside what was here.", "导入完成，原来的内容也都还在。");
  const names = setAside.map((name) => `\`${name}\``);
  const others = say(
    ` Where the two differ, the other version is kept as a file: ${names.join(", ")}.`,
    `两边不一样的地方，另一个版本存成了文件：${names.join("、")}。`,
  );
  const place = scripts.isListed
    ? say(" Programs are in the Playground's list of files.", "程序都在练习场的文件列表里。")
    : say(" Programs have been downloaded.", "程序都已经下载了。");
  return names.length === 0 ? done : done + others + place;
}

export function storageWarning(signal: AbortSignal): HTMLElement {
  const words = say(
    "This browser will not store your work, or has no room left. Export it before you close the page.",
    "浏览器不允许保存，或者空间已满。关闭页面前，请先导出你的存档。",
  );
  const warning = element(
    "div",
    { class: "announcement warning", role: "alert" },
    paragraph(words),
    button(say("Export", "导出"), withOwner(save)),
  );
  const show = () => (warning.hidden = !store.isFailing);
  const holdBack = (event: Event) => {
    if (store.isFailing) event.preventDefault();
  };
  listen(store, "trouble", signal, show);
  listen(window, "beforeunload", signal, holdBack);
  show();
  return warning;
}
