// A teacher's place: write a worksheet, try it, hand it out, and grade the class.
import { Log } from "../workspace/log.ts";
import type { Context, Place } from "../context.ts";
import type { Worksheet } from "../core/handout.ts";
import { Engine } from "../core/engine.ts";
import { noticesIn, type Answer, type Files } from "../core/messages.ts";
import type { LogLine } from "../core/protocol.ts";
import { Course } from "../course/course.ts";
import { Editor } from "../editor/editor.ts";
import { FileMenu } from "../editor/file-menu.ts";
import { say } from "../language.ts";
import { worksheets } from "../store/library.ts";
import { Notebook, versionOf } from "../store/notebook.ts";
import { Pupil, Pupils, TRIAL } from "../store/pupils.ts";
import { announce, attempt } from "../widgets/announcements.ts";
import { button, choice, groupName, segments } from "../widgets/controls.ts";
import { box, fill } from "../widgets/dom.ts";
import { bytesOf, choose, splitName } from "../widgets/files.ts";
import { pane } from "../widgets/panes.ts";
import { Checker } from "./checker.ts";
import { Gradebook } from "./gradebook.ts";
import { handOut } from "./handing-out.ts";
import { printWorksheet } from "./paper.ts";
import type { Step } from "./state.ts";

export class Teacher implements Place {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #editor: Editor;
  readonly #fileMenu: FileMenu;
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
    const editorContext = { file: () => this.#fileMenu.name, files: () => this.#fileMenu.files(), given: () => [] };
    const check = () => {
      this.#checker.schedule();
      this.#gradebook.dropIfOutdated();
      // Another tab may edit the worksheet while this one tries it.
      if (this.#steps.get("try")?.checked) attempt(() => this.#try());
    };
    this.#editor = new Editor(context, {
      label: say("Worksheet", "题单"),
      invitation: "",
      editorContext,
      run: check,
      onChange: check,
    });
    this.#log = new Log({ revealer: (notice) => this.#editor.revealer(notice) });
    this.#checker = new Checker(context.lifetime, editorContext, this.#log, this.#editor);
    this.#gradebook = new Gradebook(context.lifetime, editorContext, context.tab.teacher);
    const blank = async (): Promise<[string, string]> => [
      say("week1.piles", "第一周.piles"),
      await context.editorEngine.value({ ask: "template" }),
    ];
    const copyCourse = async () =>
      this.#fileMenu.add("course.piles", await context.editorEngine.value({ ask: "course" }));
    const starters = [
      button(say("New from the course", "用内置课程新建"), copyCourse),
      button(say("New from a folder of worksheets…", "用一个文件夹的题单新建…"), () => this.#combine()),
    ];
    const onOpen = () => {
      this.#show("write", this.#writing);
      check();
    };
    this.#fileMenu = new FileMenu(context, {
      library: worksheets,
      editor: this.#editor,
      blank,
      starters,
      onOpen,
      onRename: onOpen,
    });
    const verdict = box("card console", this.#checker.element, this.#log.element);
    this.#writing = box(
      "writing",
      box("program", this.#editor.element),
      pane("checking", "left", say("check", "检查结果"), verdict),
    );
    this.element = box("teacher", this.#toolbar(), this.#desk);
    context.lifetime.addEventListener("abort", () => this.#trial.abort());
    attempt(() => this.#resume());
  }

  /** Opens the last worksheet, at the step where the teacher was before any change of language. */
  async #resume(): Promise<void> {
    const { step } = this.#context.tab.teacher;
    if (worksheets.current === undefined) await this.#fileMenu.create();
    else this.#fileMenu.open(worksheets.current);
    if (step === "grade") this.#show(step, this.#gradebook.element);
    if (step === "try") await this.#try();
    await this.#gradebook.resume();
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
      step("grade", say("Grade", "批改"), () => {
        this.#gradebook.dropIfOutdated();
        this.#show("grade", this.#gradebook.element);
      }),
    ];
    const format = button(say("Format", "格式化"), async () => this.#log.add(await this.#editor.format()));
    const print = button(say("Print", "打印"), () => this.#print());
    const give = button(say("Hand out", "生成学生版"), () => this.#handOut(), { icon: "download", isPrimary: true });
    return box(
      "toolbar",
      segments(say("Step", "步骤"), ...steps),
      this.#fileMenu.element,
      box("row commands", format, print, give),
    );
  }

  #show(step: Step, content: HTMLElement): void {
    this.#context.tab.teacher.step = step;
    if (step !== "try") this.#trial.abort();
    for (const [name, input] of this.#steps) input.checked = name === step;
    if (content.parentElement !== this.#desk) fill(this.#desk, content);
  }

  /** The worksheet without its solutions and hidden parts, and what there is to say of it. */
  async #studentsCopy(): Promise<Answer<Worksheet | null>> {
    const { name } = this.#fileMenu;
    if (this.#press.isBusy) this.#press.end();
    const { value: copy, log } = await this.#press.ask({ ask: "handout", file: name }, this.#fileMenu.files());
    if (copy === null) this.#object(log);
    return { value: copy && { name, ...copy }, log };
  }

  /** Opens the worksheets in a folder as one. */
  async #combine(): Promise<void> {
    const chosen = await choose("folder");
    const folder = chosen.at(0)?.webkitRelativePath.split("/")[0] ?? "";
    const read = async (file: File): Promise<Files> => {
      const bytes = await bytesOf(file);
      return bytes ? [[file.webkitRelativePath, bytes]] : [];
    };
    const scripts = await Promise.all(chosen.filter(({ name }) => /\.(piles|txt)$/i.test(name)).map(read));
    const { value: text, log } = await this.#context.editorEngine.ask({ ask: "combine", folder }, scripts.flat());
    if (text === null) this.#object(log);
    else this.#fileMenu.add(`${folder}.piles`, text);
    const notes = log.flatMap((line) => (line.kind === "note" ? [line.text] : []));
    if (notes.length > 0) announce(notes.join("\n"));
  }

  /** Goes back to the text, and shows what is wrong with it. */
  #object(log: LogLine[]): void {
    this.#show("write", this.#writing);
    this.#checker.overrule(log);
  }

  async #try(): Promise<void> {
    this.#trial.abort();
    const trial = (this.#trial = new AbortController());
    const { value: copy } = await this.#studentsCopy();
    if (!copy || trial.signal.aborted) return;
    const teacher = new Pupil(Pupils.of(TRIAL + copy.name).firstFolder);
    const notebook = new Notebook(teacher, versionOf(copy.text));
    const course = new Course(
      { ...this.#context, lifetime: trial.signal },
      { sheet: copy, notebook, promptKey: `${teacher.folder}prompt-` },
    );
    this.#show("try", course.element);
  }

  async #handOut(): Promise<void> {
    const { value: copy, log } = await this.#studentsCopy();
    if (!copy) return;
    if (noticesIn(log).length > 0) this.#object(log);
    handOut(copy, log, this.#checker.hasPassed);
  }

  async #print(): Promise<void> {
    const { value: copy } = await this.#studentsCopy();
    const exercises = copy && (await this.#press.value({ ask: "print", file: copy.name }, [[copy.name, copy.text]]));
    if (copy && exercises) await printWorksheet(splitName(copy.name)[0], exercises);
  }
}
