// A learner's place: the built-in course, or a teacher's worksheet.
import { Studio } from "../bench/studio.ts";
import type { Context, Place } from "../context.ts";
import type { Worksheet } from "../core/handout.ts";
import type { Answer, BenchRequest, BoardScene, Files, Scene, Syllabus } from "../core/protocol.ts";
import { say } from "../language.ts";
import type { Notebook } from "../store/notebook.ts";
import { store } from "../store/store.ts";
import { attempt } from "../widgets/announcements.ts";
import { openContents, openHandIn } from "./contents.ts";
import { Procedures } from "./procedures.ts";
import { openSolution } from "./solution.ts";
import { SuccessBanner } from "./success.ts";
import { TaskCard } from "./task.ts";

/** What the editor's text is called, as at the terminal's `save`. */
const ANSWER = "answer.piles";
/** A worksheet's own name could be the same. */
const SHEET = "<worksheet>";

export class Course implements Place {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #sheet: Worksheet | null;
  readonly #notebook: Notebook;
  readonly #studio: Studio;
  readonly #card: TaskCard;
  readonly #banner: SuccessBanner;
  readonly #procedures: Procedures;
  #syllabus: Syllabus | null = null;
  /** What was said of the last success, until the learner tries something else. */
  #praise: string | null = null;

  constructor(context: Context, sheet: Worksheet | null, notebook: Notebook) {
    this.#context = context;
    this.#sheet = sheet;
    this.#notebook = notebook;
    this.#card = new TaskCard({
      open: (index) => this.#open(index),
      list: () => this.#list(),
      watch: (number) => this.#watch(number),
      showSolution: () => openSolution(this.#studio.bench, context.advisor),
    });
    this.#banner = new SuccessBanner({ goOn: (index) => this.#goOn(index), handIn: () => this.#handIn() });
    this.#studio = new Studio(context, {
      name: "course",
      surroundings: { file: () => ANSWER, files: () => this.#files(), given: () => this.#syllabus?.given ?? [] },
      invitation: say("Write your program here, and press Run.", "在这里写程序，然后点“运行”。"),
      run: () => this.#run(),
      onAnswer: (answer, request) => this.#follow(answer, request),
    });
    this.#procedures = new Procedures(context.advisor, this.#studio.editor);
    this.element = this.#studio.layOut({
      lead: this.#card.element,
      news: this.#banner.element,
      files: this.#procedures.element,
    });
    this.element.classList.add("course");
    store.watch((key) => {
      if (key.startsWith(`${notebook.prefix}passes/`)) this.#showCard();
    }, context.lifetime);
    attempt(() => this.#open(notebook.place));
  }

  #files(): Files {
    const answer: Files = [[ANSWER, this.#studio.editor.text]];
    return this.#sheet ? [...answer, [SHEET, this.#sheet.text]] : answer;
  }

  async #open(index: number | null): Promise<void> {
    const file = this.#sheet && SHEET;
    await this.#studio.bench.start({
      ask: "open",
      file,
      seed: this.#notebook.seed,
      passes: this.#notebook.passes(),
      index,
    });
  }

  async #goOn(index: number): Promise<void> {
    // The button that has the focus is about to go.
    this.#card.focus();
    await this.#open(index);
  }

  /** Grades the program on every case, and then shows it on the one that matters. */
  async #run(): Promise<void> {
    // Its opening may have been stopped.
    if (!this.#syllabus) return this.#open(this.#notebook.place);
    this.#praise = null;
    await this.#studio.bench.start({ ask: "submit", file: ANSWER }, { ask: "watch", file: ANSWER, case: null });
  }

  async #watch(number: number): Promise<void> {
    const { bench, editor } = this.#studio;
    const isBlank = editor.text.trim() === "";
    await bench.start(
      isBlank ? { ask: "enter", entry: `case ${number}` } : { ask: "watch", file: ANSWER, case: number },
    );
  }

  #list(): void {
    const actions = { open: (index: number) => this.#open(index), handIn: () => this.#handIn() };
    if (this.#syllabus) openContents(this.#syllabus, this.#notebook, actions);
  }

  #handIn(): void {
    if (this.#syllabus) openHandIn(this.#syllabus, this.#notebook, this.#context.advisor);
  }

  #follow({ value: { syllabus, timeline, board }, log }: Answer<Scene>, { ask }: BenchRequest): void {
    if (!syllabus) return;
    const { key } = syllabus.exercises[syllabus.index];
    const isAnother = syllabus.index !== this.#syllabus?.index;
    this.#syllabus = syllabus;
    if (isAnother) this.#turnTo(syllabus);
    if (!timeline.run && timeline.length === 0 && board) this.#praise = null;
    for (const line of log) {
      if (line.kind === "pass") this.#notebook.record(line.title, line);
      if (line.kind === "success") this.#praise = line.text;
    }
    if (isAnother || ask === "open") attempt(() => this.#resume(key));
    else if (ask === "submit") this.#keepPlay(key, playOf(syllabus, null));
    else if (ask === "enter" || ask === "play") this.#keepPlay(key, playOf(syllabus, board));
    this.#showCard();
  }

  /** Once it is passed, an exercise starts afresh. */
  #keepPlay(title: string, entry: string): void {
    this.#notebook.keepPlay(title, this.#notebook.pass(title) ? "" : entry);
  }

  async #resume(title: string): Promise<void> {
    const entry = this.#notebook.play(title);
    if (entry !== "") await this.#studio.bench.restore(entry);
  }

  #turnTo({ exercises, index, asked, results }: Syllabus): void {
    const starter = asked.map((head) => `def ${head} {\n  \n}\n`).join("\n");
    this.#praise = null;
    this.#notebook.keepPlace(index);
    this.#studio.editor.open(this.#notebook.draft(exercises[index].key, starter));
    this.#studio.isFolded = results.length === 1 && this.#studio.editor.text.trim() === "";
    attempt(() => this.#procedures.offer(exercises.slice(0, index).map(({ key }) => this.#notebook.answer(key))));
  }

  #showCard(): void {
    if (!this.#syllabus) return;
    const { exercises, index, lesson } = this.#syllabus;
    const pass = this.#notebook.pass(exercises[index].key);
    this.#card.show(this.#syllabus, pass);
    this.#banner.show(
      this.#praise === null ? null : { praise: this.#praise, lesson, pass, next: this.#following(this.#syllabus) },
    );
  }

  /** The next exercise that is not passed, going round from the last to the first. */
  #following({ exercises, index }: Syllabus): number | null {
    const open = exercises.flatMap(({ key }, place) => (this.#notebook.pass(key) ? [] : [place]));
    return open.find((place) => place > index) ?? open.at(0) ?? null;
  }
}

/** The entry that leads to where a learner stands. */
function playOf(syllabus: Syllabus, board: BoardScene | null): string {
  const moves = board?.script ?? "";
  return "hint\n".repeat(syllabus.hints.length) + (moves === "" ? "" : `case ${syllabus.case}\n${moves}`);
}
