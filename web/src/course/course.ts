// A learner's place: the built-in course, or a teacher's worksheet.
import { EditorPane } from "../workspace/editor-pane.ts";
import type { Context } from "../context.ts";
import type { Worksheet } from "../core/handout.ts";
import { isByHand, type Answer, type Files } from "../core/messages.ts";
import type { WorkspaceRequest, BoardScene, CaseResult, Scene, Overview } from "../core/protocol.ts";
import { say } from "../language.ts";
import type { Notebook } from "../store/notebook.ts";
import { store } from "../store/store.ts";
import { attempt } from "../widgets/announcements.ts";
import { Cases } from "./cases.ts";
import { openContents } from "./contents.ts";
import { openHandIn } from "./hand-in.ts";
import { Procedures } from "./procedures.ts";
import { regrade } from "./regrading.ts";
import { openSolution } from "./solution.ts";
import { SuccessBanner } from "./success.ts";
import { TaskCard } from "./task.ts";

/** What the editor's text is called, as at the terminal's `save`. */
const ANSWER = "answer.piles";
/** A worksheet's own name could be the same. */
const SHEET = "<worksheet>";

export interface CourseOptions {
  /** Without one, it is the built-in course. */
  sheet: Worksheet | null;
  notebook: Notebook;
  /** What the keys of the prompt's stored text start with. */
  promptKey: string;
  /** Makes way for another pupil. */
  leave?: () => void;
}

export class Course {
  readonly element: HTMLElement;
  readonly #context: Context;
  readonly #sheet: Worksheet | null;
  readonly #notebook: Notebook;
  readonly #leave?: () => void;
  readonly #pane: EditorPane;
  readonly #card: TaskCard;
  readonly #cases = new Cases((number) => this.#watch(number));
  readonly #banner: SuccessBanner;
  readonly #procedures: Procedures;
  #overview: Overview | null = null;
  /** What was said of the last success, until the learner tries something else. */
  #praise: string | null = null;
  /** What the editor held when the cases were last graded. Their marks are of that text alone. */
  #gradedText: string | null = null;
  /** The seed of the cases that are open. */
  #seed = 0;

  constructor(context: Context, { sheet, notebook, promptKey, leave }: CourseOptions) {
    this.#context = context;
    this.#sheet = sheet;
    this.#notebook = notebook;
    this.#leave = leave;
    this.#card = new TaskCard({
      open: (index) => this.#openAt(index),
      list: () => this.#list(),
      hint: () => this.#pane.workspace.press("hint"),
      showSolution: () => openSolution(this.#pane.workspace, context.editorEngine),
    });
    this.#banner = new SuccessBanner({ goOn: (index) => this.#goOn(index), handIn: () => this.#handIn() });
    this.#pane = new EditorPane(context, {
      promptKey,
      editorContext: { file: () => ANSWER, files: () => this.#files(), given: () => this.#overview?.given ?? [] },
      invitation: say("Write your program here, and press Run.", "在这里写程序，然后点“运行”。"),
      run: () => this.#run(),
      onEdit: () => this.#noteEdit(),
      onAnswer: (answer, request, files) => this.#follow(answer, request, files),
    });
    this.#procedures = new Procedures(context.editorEngine, this.#pane.editor, this.#pane.workspace.log);
    this.element = this.#pane.layOut({
      brief: [this.#card.element, this.#banner.element],
      cases: this.#cases.element,
      files: this.#procedures.element,
    });
    this.element.classList.add("course");
    store.watch((key) => {
      if (key.startsWith(`${notebook.prefix}passes/`)) this.#showCard();
    }, context.lifetime);
    attempt(() => this.#open(notebook.place));
  }

  #files(): Files {
    const answer: Files = [[ANSWER, this.#pane.editor.text]];
    return this.#sheet ? [...answer, [SHEET, this.#sheet.text]] : answer;
  }

  async #open(title: string | null, seed = this.#notebook.seed): Promise<void> {
    this.#seed = seed;
    const file = this.#sheet && SHEET;
    await this.#pane.workspace.start([{ ask: "open", file, seed, passes: this.#notebook.passes(), title }]);
  }

  async #openAt(index: number): Promise<void> {
    await this.#open(this.#overview?.exercises[index].key ?? null);
  }

  async #goOn(index: number): Promise<void> {
    // The button that has the focus is about to go.
    this.#card.focus();
    await this.#openAt(index);
  }

  /** Grades the program on every case, and then shows it on the one that matters. */
  async #run(): Promise<void> {
    // Its opening may have been stopped.
    if (!this.#overview) return this.#open(this.#notebook.place);
    this.#praise = null;
    this.#gradedText = null;
    await this.#pane.workspace.start([
      { ask: "submit", file: ANSWER },
      { ask: "watch", file: ANSWER, case: null },
    ]);
  }

  async #watch(number: number): Promise<void> {
    const { workspace, editor } = this.#pane;
    // Choosing the current case again must not wipe out its moves.
    if (editor.isBlank && number === this.#overview?.case) return;
    if (editor.isBlank) await workspace.start([{ ask: "case", number }]);
    else await this.#pane.inView(() => workspace.start([{ ask: "watch", file: ANSWER, case: number }]));
  }

  #list(): void {
    const actions = { open: (index: number) => this.#openAt(index), handIn: () => this.#handIn(), leave: this.#leave };
    if (this.#overview) openContents(this.#overview, this.#notebook, actions);
  }

  async #handIn(): Promise<void> {
    const overview = this.#overview;
    if (!overview) return;
    if (this.#sheet) await regrade(this.#sheet.text, overview, this.#notebook, this.#context.lifetime);
    this.#showCard();
    openHandIn(overview, this.#notebook, this.#context.editorEngine);
  }

  #follow({ value: { overview, timeline, board }, log }: Answer<Scene>, request: WorkspaceRequest, files: Files): void {
    if (!overview) return;
    const { ask } = request;
    const { key } = overview.exercises[overview.index];
    const isAnother = overview.index !== this.#overview?.index;
    const isRegraded = ask === "submit" || JSON.stringify(overview.results) !== JSON.stringify(this.#overview?.results);
    this.#overview = overview;
    if (isAnother) this.#turnTo(overview);
    else if (isRegraded) this.#gradedText = String(new Map(files).get(ANSWER));
    if (!timeline.run && timeline.length === 0 && board) this.#praise = null;
    for (const line of log) {
      if (line.kind === "pass") this.#notebook.record(line, overview.hasWithheldCases);
      if (line.kind === "success") this.#praise = line.text;
    }
    // After a pass the board starts afresh, and any later try for the star is kept like the first.
    const isOver = log.some(({ kind }) => kind === "pass");
    if (isAnother || ask === "open") attempt(() => this.#resume(key));
    else if (isOver || isByHand(request)) this.#keepPlay(key, overview, isOver ? null : board);
    else if (ask === "watch" && !timeline.run) attempt(() => this.#resumeMoves(key));
    this.#showCard();
  }

  /** A program that cannot even start leaves the moves that were made by hand. */
  async #resumeMoves(title: string): Promise<void> {
    const moves = this.#notebook.play(title)?.entry.replace(/^hint\n/gm, "");
    if (!moves) return;
    await this.#pane.workspace.restore(moves);
    // Praise for those moves would seem to be for the program.
    this.#praise = null;
    this.#showCard();
  }

  /** Stores the entry that leads to where the learner stands. Past the limit on moves, the last one stays. */
  #keepPlay(title: string, { hints, case: number }: Overview, board: BoardScene | null): void {
    if (board?.script === null) return;
    const moves = board?.script ? `case ${number}\n${board.script}` : "";
    this.#notebook.keepPlay(title, "hint\n".repeat(hints.length) + moves, this.#seed);
  }

  /** Moves that were imported may have been made on another seed's cases. */
  async #resume(title: string): Promise<void> {
    const play = this.#notebook.play(title);
    if (play?.seed === this.#seed) await this.#pane.workspace.restore(play.entry);
    else if (play) await this.#open(title, play.seed);
  }

  #turnTo({ exercises, index, asked, results, needsProgram }: Overview): void {
    const starter = asked.map((head) => `def ${head} {\n  \n}\n`).join("\n");
    this.#praise = null;
    this.#gradedText = null;
    this.#notebook.keepPlace(exercises[index].key);
    this.#pane.editor.open(this.#notebook.draft(exercises[index].key, starter));
    this.#pane.isFolded = results.length === 1 && !needsProgram && this.#pane.editor.text.trim() === "";
    attempt(() => this.#procedures.offer(exercises.slice(0, index).map(({ key }) => this.#notebook.work(key))));
  }

  #noteEdit(): void {
    if (this.#gradedText !== null) this.#praise = null;
    this.#showCard();
  }

  #showCard(): void {
    if (!this.#overview) return;
    const { exercises, index, lesson } = this.#overview;
    const pass = this.#notebook.pass(exercises[index].key);
    const isEdited = this.#gradedText !== null && this.#gradedText !== this.#pane.editor.text;
    const results = this.#overview.results.map((result): CaseResult => (isEdited ? { verdict: "untried" } : result));
    this.#card.show(this.#overview, pass);
    this.#cases.show({ ...this.#overview, results, score: isEdited ? null : this.#overview.score });
    this.#banner.show(
      this.#praise === null ? null : { praise: this.#praise, lesson, pass, next: this.#following(this.#overview) },
    );
  }

  /** The next exercise that is not passed, going round from the last to the first. */
  #following({ exercises, index }: Overview): number | null {
    const open = exercises.flatMap(({ key }, place) => (this.#notebook.pass(key) ? [] : [place]));
    return open.find((place) => place > index) ?? open.at(0) ?? null;
  }
}
