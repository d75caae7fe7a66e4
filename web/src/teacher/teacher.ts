// A teacher's place: write a worksheet, try it, hand it out, and grade the class.
import { Log } from "../bench/log.ts";
import type { Context, Place } from "../context.ts";
import { copyWith, type Worksheet } from "../core/handout.ts";
import { Engine } from "../core/engine.ts";
import { noticesIn, type Notice } from "../core/protocol.ts";
import { Course } from "../course/course.ts";
import { placeIn } from "../editor/assistance.ts";
import { Editor } from "../editor/editor.ts";
import { Filer } from "../editor/filer.ts";
import { say } from "../language.ts";
import { worksheets } from "../store/library.ts";
import { Notebook } from "../store/notebook.ts";
import { announce, attempt } from "../widgets/announcements.ts";
import { button, choice, groupName } from "../widgets/controls.ts";
import { box, element, fill } from "../widgets/dom.ts";
import { download, splitName } from "../widgets/files.ts";
import { Checker } from "./checker.ts";
import { Gradebook } from "./gradebook.ts";
import { printWorksheet } from "./paper.ts";

type Step = "write" | "try" | "grade";

export class Teacher implements Place {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #editor: Editor;
  readonly #filer: Filer;
  readonly #log: Log;
  readonly #checker: Checker;
  readonly #gradebook: Gradebook;
  /** Makes the students' copy, which runs the worksheet's own code. */
  readonly #press: Engine;
  readonly #writing: HTMLElement;
  readonly #desk = box("desk");
  readonly #steps = new Map<Step, HTMLInputElement>();
  /** Aborts when the teacher stops trying the worksheet. */
  #trial = new AbortController();

  constructor(context: Context) {
    this.#context = context;
    this.#press = new Engine(context.lifetime);
    const surroundings = { file: () => this.#filer.name, files: () => this.#filer.files(), given: () => [] };
    const check = () => this.#checker.schedule();
    this.#editor = new Editor(context, {
      label: say("Worksheet", "题单"),
      invitation: "",
      surroundings,
      run: check,
      onChange: check,
    });
    this.#log = new Log({ revealer: (notice) => this.#revealer(notice) });
    this.#checker = new Checker(context.lifetime, surroundings, this.#log, this.#editor);
    this.#gradebook = new Gradebook(context.lifetime, surroundings);
    const blank = async (): Promise<[string, string]> => [
      say("week1.piles", "第一周.piles"),
      await context.advisor.value({ ask: "template" }),
    ];
    const onOpen = () => {
      this.#show("write", this.#writing);
      check();
    };
    this.#filer = new Filer(context, { library: worksheets, editor: this.#editor, blank, onOpen });
    const verdict = box("card console", this.#checker.element, this.#log.element);
    this.#writing = box("writing", box("program", this.#editor.element), verdict);
    this.element = box("teacher", this.#toolbar(), this.#desk);
    context.lifetime.addEventListener("abort", () => this.#trial.abort());
    attempt(async () =>
      worksheets.current === undefined ? this.#filer.create() : this.#filer.open(worksheets.current),
    );
  }

  #toolbar(): HTMLElement {
    const group = groupName();
    const step = (name: Step, label: string, action: () => unknown) => {
      const [made, input] = choice(group, action, label);
      this.#steps.set(name, input);
      return made;
    };
    const steps = [
      step("write", say("Write", "出题"), () => this.#show("write", this.#writing)),
      step("try", say("Try as a student", "试做"), () => this.#try()),
      step("grade", say("Grade", "批改"), () => this.#show("grade", this.#gradebook.element)),
    ];
    const format = button(say("Format", "整理"), async () => this.#log.add(await this.#editor.format()));
    const print = button(say("Print", "打印"), () => this.#print());
    const handOut = button(say("Hand out", "生成学生版"), () => this.#handOut(), { icon: "download", isPrimary: true });
    const segments = element(
      "div",
      { class: "segments", role: "radiogroup", "aria-label": say("Step", "步骤") },
      ...steps,
    );
    return box("toolbar", segments, this.#filer.element, box("row commands", format, print, handOut));
  }

  #show(step: Step, content: HTMLElement): void {
    if (step !== "try") this.#trial.abort();
    for (const [name, input] of this.#steps) input.checked = name === step;
    if (content.parentElement !== this.#desk) fill(this.#desk, content);
  }

  #revealer(notice: Notice): (() => void) | null {
    const stretch = placeIn(this.#filer.name, notice);
    return stretch && (() => this.#editor.reveal(stretch.from));
  }

  /** The worksheet without its solutions and hidden parts. If there is none, the log says why. */
  async #studentsCopy(): Promise<Worksheet | null> {
    const { name } = this.#filer;
    if (this.#press.isBusy) this.#press.end();
    const { value: text, log } = await this.#press.ask({ ask: "handout", file: name }, this.#filer.files());
    if (text === null) {
      this.#show("write", this.#writing);
      this.#checker.refuse(log);
      return null;
    }
    // The check has shown the same warnings.
    this.#log.add(log.filter((line) => noticesIn([line]).length === 0));
    return { name, text };
  }

  async #try(): Promise<void> {
    this.#trial.abort();
    const trial = (this.#trial = new AbortController());
    const copy = await this.#studentsCopy();
    if (!copy || trial.signal.aborted) return;
    const course = new Course(
      { ...this.#context, lifetime: trial.signal },
      copy,
      new Notebook(`<trial>${copy.name}`, "any"),
    );
    this.#show("try", course.element);
  }

  async #handOut(): Promise<void> {
    const copy = await this.#studentsCopy();
    if (!copy) return;
    const name = `${splitName(copy.name)[0]}.html`;
    download(name, copyWith(copy));
    const next = say(
      `Give \`${name}\` to your students. It opens on this worksheet, without solutions or hidden parts. They hand in the file from “Download my answers”.`,
      `把 \`${name}\` 发给学生。它一打开就是这份题单，不含标程和隐藏部分。学生点“下载我的答案”，把文件交回来。`,
    );
    announce(next);
  }

  async #print(): Promise<void> {
    const copy = await this.#studentsCopy();
    const leaves = copy && (await this.#press.value({ ask: "leaves", file: copy.name }, [[copy.name, copy.text]]));
    if (copy && leaves) await printWorksheet(splitName(copy.name)[0], leaves);
  }
}
