// Grades a folder of answers, as `piles grade --by-student` does.
import { strToU8, zipSync } from "fflate";
import { Activity } from "../bench/activity.ts";
import { Log } from "../bench/log.ts";
import { Engine, Stopped } from "../core/engine.ts";
import type { Files, Register } from "../core/protocol.ts";
import type { Surroundings } from "../editor/assistance.ts";
import { say } from "../language.ts";
import { explain } from "../widgets/announcements.ts";
import { button, field } from "../widgets/controls.ts";
import { box, element, fill, paragraph } from "../widgets/dom.ts";
import { choose, download, splitName } from "../widgets/files.ts";
import { MarksTable } from "./table.ts";

/** Without this mark, Excel reads a file in the system's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

export class Gradebook {
  readonly element: HTMLElement;
  /** Aborts the grading in progress, whose engine then answers no more. */
  #grading = new AbortController();
  readonly #surroundings: Surroundings;
  readonly #seed = element("input", { type: "number", step: 1, placeholder: say("automatic", "自动") });
  readonly #reveal = element("input", { type: "checkbox" });
  readonly #pick = button(say("Choose the folder of answers…", "选择答案文件夹…"), () => this.#choose(), {
    isPrimary: true,
  });
  readonly #downloads = box("row commands");
  readonly #results = box("results");
  readonly #log = new Log({});
  readonly #activity = new Activity(() =>
    this.#drop(say("Grading was stopped, so there are no marks.", "批改已停止，没有得出成绩。")),
  );
  /** The chosen folder's files, by path. */
  #files = new Map<string, File>();
  /** All that the marks on show depend on, beside the answers. */
  #basis: string | null = null;

  constructor(lifetime: AbortSignal, surroundings: Surroundings) {
    lifetime.addEventListener("abort", () => this.#grading.abort());
    this.#surroundings = surroundings;
    for (const setting of [this.#seed, this.#reveal]) setting.addEventListener("input", () => this.dropIfOutdated());
    const directions = say(
      "Put the answers in one folder: a file or a folder for each student, under their name. They are read here, and sent nowhere, even if the browser speaks of uploading.",
      "把答案放进同一个文件夹：每个学生一个文件或一个子文件夹，用姓名命名。即使浏览器提示“上传”，文件也只在本机读取，不会发到任何地方。",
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
    const toolbar = box("toolbar", this.#pick, field(say("Seed", "种子"), this.#seed), reveal, this.#downloads);
    this.element = box("card gradebook", toolbar, this.#activity.element, this.#results, this.#log.element);
  }

  /** Takes the marks away if the worksheet or a setting has changed since they were given. */
  dropIfOutdated(): void {
    if (this.#basis === null || this.#basis === this.#currentBasis()) return;
    this.#drop(
      say(
        "The worksheet or a setting has changed, so the last marks no longer hold. Grade again.",
        "题单或设置改过了，之前的成绩已经不作数。请重新批改。",
      ),
    );
  }

  #currentBasis(): string {
    return JSON.stringify([
      this.#surroundings.file(),
      this.#surroundings.files(),
      this.#seed.value,
      this.#reveal.checked,
    ]);
  }

  /** Ends any grading, and shows `words` in place of its marks. */
  #drop(words: string | null): void {
    this.#grading.abort();
    this.#basis = null;
    this.#log.clear();
    fill(this.#downloads);
    fill(this.#results, words !== null && paragraph(words, "warn"));
  }

  /** A browser gives a folder as it was when it was chosen, so each grading asks for it again. */
  async #choose(): Promise<void> {
    if (!this.#seed.reportValidity()) return;
    const files = await choose("folder");
    this.#files = new Map(files.map((file) => [file.webkitRelativePath, file]));
    this.#pick.textContent = say("Grade again…", "重新批改…");
    await this.#grade();
  }

  async #grade(): Promise<void> {
    this.#drop(null);
    this.#basis = this.#currentBasis();
    const grading = (this.#grading = new AbortController());
    const engine = new Engine(grading.signal);
    const file = this.#surroundings.file();
    const own = this.#surroundings.files();
    this.#activity.isBusy = true;
    try {
      const seed = Number.isSafeInteger(this.#seed.valueAsNumber) ? this.#seed.valueAsNumber : null;
      const paths = await this.#paths(own);
      const { value, log } = await engine.ask({ ask: "enrol", file, seed, reveals: this.#reveal.checked, paths }, own);
      this.#log.add(log);
      if (value) await this.#mark(engine, value, own, splitName(file)[0]);
    } catch (error) {
      if (!(error instanceof Stopped)) this.#drop(explain(error));
    } finally {
      grading.abort();
      if (grading === this.#grading) this.#activity.isBusy = false;
    }
  }

  /** The teacher's own files are no student's, even if they lie among the answers. */
  async #paths(own: Files): Promise<string[]> {
    const texts = new Map(own);
    const isOwn = async (path: string, file: File) =>
      path.split("/").length === 2 &&
      texts.has(file.name) &&
      (await file.text()).replaceAll("\r\n", "\n") === texts.get(file.name);
    const paths = await Promise.all(
      [...this.#files].map(async ([path, file]) => ((await isOwn(path, file)) ? [] : [path])),
    );
    return paths.flat();
  }

  async #mark(engine: Engine, { titles, students, mostBytes }: Register, own: Files, title: string): Promise<void> {
    if (students.length === 0) {
      fill(this.#results, paragraph(say("That folder has no answers.", "这个文件夹里没有答案。"), "bad"));
      return;
    }
    const table = new MarksTable(titles);
    const pages = new Map<string, Uint8Array>();
    fill(this.#results, table.element);
    for (const [index, student] of students.entries()) {
      this.#activity.report({ activity: student.name, fraction: index / students.length });
      const card = await engine.value({ ask: "mark" }, [...own, ...(await this.#read(student.files, mostBytes + 1))]);
      if (!card) return;
      pages.set(student.page, strToU8(card.page));
      table.add(student.name, card);
    }
    const tally = await engine.value({ ask: "tally" });
    if (!tally) return;
    this.#log.append(paragraph(tally.summary, "summary"));
    const saveMarks = () => download(say(`${title} marks.csv`, `${title} 成绩.csv`), BYTE_ORDER_MARK + tally.csv);
    const savePages = () =>
      download(
        say(`${title} feedback.zip`, `${title} 批改结果.zip`),
        new Uint8Array(zipSync(Object.fromEntries(pages))),
      );
    fill(
      this.#downloads,
      button(say("Marks (CSV)", "成绩表（CSV）"), saveMarks, { icon: "download" }),
      button(say("Feedback pages (ZIP)", "批改结果（ZIP）"), savePages, { icon: "download" }),
    );
  }

  /** A file that has changed since it was chosen cannot be read. It is left out, and the core reports that. */
  async #read(paths: string[], bytes: number): Promise<Files> {
    const read = async (path: string): Promise<Files> => {
      const content = await this.#files
        .get(path)
        ?.slice(0, bytes)
        .arrayBuffer()
        .catch(() => null);
      return content ? [[path, new Uint8Array(content)]] : [];
    };
    return (await Promise.all(paths.map(read))).flat();
  }
}
