// Grades a folder or an archive of answers, as `piles grade --by-student` does.
import { strToU8, zipSync } from "fflate";
import { Activity } from "../workspace/activity.ts";
import { Log } from "../workspace/log.ts";
import { Engine, Stopped } from "../core/engine.ts";
import type { Files } from "../core/messages.ts";
import type { MarksFiles, ClassList } from "../core/protocol.ts";
import type { EditorContext } from "../editor/assistance.ts";
import { say } from "../language.ts";
import { explain } from "../widgets/announcements.ts";
import { button, field } from "../widgets/controls.ts";
import { box, element, fill, paragraph, type Child } from "../widgets/dom.ts";
import { choose, download, splitName } from "../widgets/files.ts";
import { RosterChoice } from "./roster.ts";
import type { Answers, TeacherState } from "./state.ts";
import { MarksTable } from "./table.ts";

/** The most that is read of a class, as for an archive in `limits.rs`. */
const MOST_MEGABYTES = 500;

export class Gradebook {
  readonly element: HTMLElement;
  /** Aborts the grading in progress, whose engine then answers no more. */
  #grading = new AbortController();
  readonly #editorContext: EditorContext;
  readonly #seed = element("input", { type: "number", step: 1, placeholder: say("automatic", "自动") });
  readonly #reveal = element("input", { type: "checkbox" });
  readonly #state: TeacherState;
  readonly #pick = button(say("Choose the folder of answers…", "选择答案文件夹…"), () => this.#choose("folder"), {
    isPrimary: true,
  });
  readonly #downloads = box("row downloads");
  readonly #results = box("results");
  /** What could not be read stands above the marks, and the summary below them. */
  readonly #faults = new Log({});
  readonly #log = new Log({});
  readonly #activity = new Activity(() =>
    this.#drop(say("Grading was stopped, so there are no marks.", "批改已停止，没有得出成绩。")),
  );

  constructor(lifetime: AbortSignal, editorContext: EditorContext, state: TeacherState) {
    lifetime.addEventListener("abort", () => this.#grading.abort());
    this.#editorContext = editorContext;
    this.#state = state;
    this.#seed.value = state.seed;
    this.#reveal.checked = state.reveals;
    const keepSettings = () => {
      Object.assign(state, { seed: this.#seed.value, reveals: this.#reveal.checked });
      this.dropIfOutdated();
    };
    for (const setting of [this.#seed, this.#reveal]) setting.addEventListener("input", keepSettings);
    const directions = say(
      "Add the class's roster if you have one, and then choose the answers: a folder or a zip, as your platform exports it, or with a file, a folder or a zip for each student. They are read here, and sent nowhere, even if the browser speaks of uploading.",
      "有名单的话，先添加名单；再选择答案所在的文件夹或 zip。教学平台导出的可以直接用；自己收的，每个学生一个文件、文件夹或 zip 就行。即使浏览器提示“上传”，文件也只在本机读取，不会发到任何地方。",
    );
    const choices = say(
      "They are graded on the worksheet that is open. For answers to the Course, first choose File, New from the course. The same answers always get the same marks, unless you give a seed for other random cases.",
      "批改用的是当前打开的题单。要批改“课程”的答案，请先点“文件”里的“用内置课程新建”。同样的答案总是得到同样的成绩；想换一批随机测试点，可以填一个种子。",
    );
    fill(this.#results, paragraph(directions, "faint"), paragraph(choices, "faint"));
    const reveal = element(
      "label",
      { class: "row" },
      this.#reveal,
      say("Show students the hidden parts", "让学生看到隐藏部分"),
    );
    const pickArchive = button(say("Choose a zip…", "选择 zip…"), () => this.#choose("files"));
    const toolbar = box(
      "toolbar",
      new RosterChoice(state.roster, () => this.dropIfOutdated()).element,
      this.#pick,
      pickArchive,
      field(say("Seed", "种子"), this.#seed),
      reveal,
    );
    const parts = [
      toolbar,
      this.#activity.element,
      this.#faults.element,
      this.#downloads,
      this.#results,
      this.#log.element,
    ];
    this.element = box("card gradebook", ...parts);
  }

  /** Gives again any marks that were on show before the language was changed. */
  async resume(): Promise<void> {
    this.dropIfOutdated();
    const { answers } = this.#state;
    if (answers) await this.#grade(() => Promise.resolve(answers));
  }

  /** Takes the marks away if the worksheet or a setting has changed since they were given. */
  dropIfOutdated(): void {
    if (this.#state.basis === null || this.#state.basis === this.#currentBasis()) return;
    this.#drop(
      say(
        "The worksheet, the roster or a setting has changed, so the last marks no longer hold. Grade again.",
        "题单、名单或设置改过了，之前的成绩已经不作数。请重新批改。",
      ),
    );
  }

  #currentBasis(): string {
    return JSON.stringify([
      this.#editorContext.file(),
      this.#editorContext.files(),
      this.#seed.value,
      this.#reveal.checked,
      this.#state.roster.version,
    ]);
  }

  /** Ends any grading, and shows `words` in place of its marks. */
  #drop(words: string | null): void {
    this.#grading.abort();
    Object.assign(this.#state, { basis: null, answers: null });
    this.#faults.clear();
    this.#log.clear();
    fill(this.#downloads);
    fill(this.#results, words !== null && paragraph(words, "warn"));
  }

  /** A browser gives files as they were when they were chosen, so each grading asks for them again. */
  async #choose(kind: "folder" | "files"): Promise<void> {
    if (!this.#seed.reportValidity()) return;
    const files = await choose(kind, kind === "files" ? ".zip" : "");
    if (kind === "folder") this.#pick.textContent = say("Grade again…", "重新批改…");
    if (files.length === 0) this.#drop(say("That folder has no answers.", "这个文件夹里没有答案。"));
    else await this.#grade((engine) => read(files, engine));
  }

  /** `load` gives the answers, unless they are too large. */
  async #grade(load: (engine: Engine) => Promise<Answers | null>): Promise<void> {
    this.#drop(null);
    this.#state.basis = this.#currentBasis();
    const grading = (this.#grading = new AbortController());
    const engine = new Engine(grading.signal);
    const file = this.#editorContext.file();
    const roster = this.#state.roster.file;
    const own = [...this.#editorContext.files(), ...(roster ? [roster] : [])];
    const seed = Number.isSafeInteger(this.#seed.valueAsNumber) ? this.#seed.valueAsNumber : null;
    this.#activity.isBusy = true;
    try {
      const answers = await load(engine);
      if (grading.signal.aborted) return;
      if (!answers) {
        this.#drop(tooMuch());
        return;
      }
      this.#state.answers = answers;
      const choice = { paths: answers.paths, roster: roster?.[0] ?? null, reveals: this.#state.reveals };
      const { value, log } = await engine.ask({ ask: "startGrading", file, seed, choice }, [...own, ...answers.files]);
      this.#faults.add(log);
      if (value) await this.#mark(engine, value, splitName(file)[0]);
    } catch (error) {
      if (!(error instanceof Stopped)) this.#drop(explain(error));
    } finally {
      grading.abort();
      if (grading === this.#grading) this.#activity.isBusy = false;
    }
  }

  async #mark(engine: Engine, classList: ClassList, title: string): Promise<void> {
    const table = new MarksTable(classList);
    const pages = new Map<string, Uint8Array>();
    fill(this.#results, table.element);
    for (const [index, student] of classList.students.entries()) {
      this.#activity.report({ activity: student.name, fraction: index / classList.students.length });
      const { value: card, log } = await engine.ask({ ask: "gradeNext" });
      if (!card) {
        // Part of a table could be taken for the class's marks.
        fill(this.#results);
        this.#faults.add(log);
        return;
      }
      pages.set(student.page, strToU8(card.page));
      table.add(student, card);
    }
    const tally = await engine.value({ ask: "finishGrading" });
    if (!tally) return;
    this.#log.append(paragraph(tally.summary, "summary"));
    fill(this.#downloads, ...downloads(title, tally, pages));
  }
}

function pathOf(file: File): string {
  return file.webkitRelativePath || file.name;
}

/**
 * As much of each file as the core needs, unless that is too much in all. A file that has changed since
 * it was chosen cannot be read. It is left out, and the core reports that.
 */
async function read(files: File[], engine: Engine): Promise<Answers | null> {
  const paths = files.map(pathOf);
  const needs = await engine.value({ ask: "bytesNeeded", paths });
  const parts = files.map((file, index) => [paths[index], file.slice(0, needs[index])] as const);
  if (parts.reduce((sum, [, part]) => sum + part.size, 0) > MOST_MEGABYTES * 2 ** 20) return null;
  const load = async ([path, part]: (typeof parts)[number]): Promise<Files> => {
    const content = await part.arrayBuffer().catch(() => null);
    return content ? [[path, new Uint8Array(content)]] : [];
  };
  return { paths, files: (await Promise.all(parts.map(load))).flat() };
}

function tooMuch(): string {
  return say(
    `These files are past the page's limit of ${MOST_MEGABYTES} MB for a class.`,
    `这些文件太大了，网页版一个班最多只能有 ${MOST_MEGABYTES} MB。`,
  );
}

function downloads(title: string, { workbook, csv }: MarksFiles, pages: Map<string, Uint8Array>): Child[] {
  const marks = say(`${title} marks`, `${title} 成绩`);
  const offer = (label: string, name: string, content: () => BlobPart) =>
    button(label, () => download(name, content()), { icon: "download" });
  return [
    workbook && offer(say("Marks (Excel)", "成绩表（Excel）"), `${marks}.xlsx`, () => new Uint8Array(workbook)),
    offer(say("Marks (CSV)", "成绩表（CSV）"), `${marks}.csv`, () => csv),
    offer(
      say("Feedback pages (ZIP)", "批改结果（ZIP）"),
      say(`${title} feedback.zip`, `${title} 批改结果.zip`),
      () => new Uint8Array(zipSync(Object.fromEntries(pages))),
    ),
  ];
}
