// The roster that a class is graded by: a file, or text that is pasted. It is not stored, since
// others may use this browser.
import type { Files } from "../core/messages.ts";
import { say } from "../language.ts";
import { button, field, openDialog } from "../widgets/controls.ts";
import { box, element, paragraph } from "../widgets/dom.ts";
import { bytesOf, choose } from "../widgets/files.ts";
import type { Roster } from "./state.ts";

export class RosterChoice {
  readonly element = button("", () => this.#open());
  readonly #roster: Roster;
  readonly #onChange: () => void;

  constructor(roster: Roster, onChange: () => void) {
    this.#roster = roster;
    this.#onChange = onChange;
    this.#label();
  }

  #label(): void {
    this.element.textContent = this.#roster.file
      ? say(`Roster: ${this.#roster.file[0]}`, `名单：${this.#roster.file[0]}`)
      : say("Add a roster…", "添加名单…");
  }

  #set(file: Files[number] | null): void {
    if (file?.[1] === this.#roster.file?.[1]) return;
    this.#roster.file = file;
    this.#roster.version += 1;
    this.#label();
    this.#onChange();
  }

  #open(): void {
    const content = this.#roster.file?.[1];
    const pasted = element("textarea", { rows: 10, spellcheck: "false", autofocus: true });
    pasted.value = typeof content === "string" ? content : "";
    pasted.placeholder = say("ID\tname\n001\tAnn Doe\n002\tBob Roe", "学号\t姓名\n001\t李华\n002\t周伟");
    const use = (file: Files[number] | null) => {
      this.#set(file);
      dialog.close();
    };
    // What was pasted counts however the dialog is closed, so that none of it is lost.
    pasted.addEventListener("input", () =>
      this.#set(pasted.value.trim() === "" ? null : [say("pasted text", "粘贴的文字"), pasted.value]),
    );
    const pick = async () => {
      const file = (await choose("file")).at(0);
      const bytes = file && (await bytesOf(file));
      if (bytes) use([file.name, bytes]);
    };
    const why = say(
      "With a roster, the rows follow it and have its IDs, and a student who handed in nothing gets 0. It is kept only until this page is closed or reloaded.",
      "有了名单，成绩就按名单的顺序排，带上学号，没交作业的学生记 0 分。关闭或刷新网页以后，名单不会保留。",
    );
    const actions = box(
      "row",
      button(say("Done", "完成"), () => dialog.close(), { isPrimary: true }),
      button(say("Choose a file instead…", "改用名单文件…"), pick),
      this.#roster.file && button(say("No roster", "不用名单"), () => use(null)),
    );
    const label = say("Paste the IDs and names from a spreadsheet", "把表格里的学号和姓名粘贴到这里");
    const dialog = openDialog(
      say("Roster", "名单"),
      box("stack roster", paragraph(why), field(label, pasted), actions),
    );
  }
}
