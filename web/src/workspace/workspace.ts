// A board, its timeline and its log, kept in step with one core.
import { prefersStillness } from "../../../src/view/page/player.js";
import { Stopped } from "../core/engine.ts";
import { errorsIn, isByHand, UNREACHABLE, type Answer, type Files } from "../core/messages.ts";
import type { WorkspaceRequest, BoardScene, LogLine, Scene } from "../core/protocol.ts";
import { say } from "../language.ts";
import { attempt, explain } from "../widgets/announcements.ts";
import { paragraph } from "../widgets/dom.ts";
import { download } from "../widgets/files.ts";
import { Activity } from "./activity.ts";
import { remarkIn, type Remark } from "./caption.ts";
import { Driver, finishRun, type Ask } from "./driver.ts";
import { Inspector } from "./inspector.ts";
import { Log, type LogActions } from "./log.ts";
import { BoardPane } from "./board-pane.ts";
import { Timeline } from "./timeline.ts";

export type Button = "undo" | "reset" | "hint" | "solution";

/** An entry at the prompt, a tick to go to, or a button. */
export type Input = string | number | { press: Button };

/** Gives what to do again once a run has ended. */
export type InputsAfter = (scene: Scene) => Input[];

type Requests = [WorkspaceRequest, ...WorkspaceRequest[]];

/** Its list of steps replaces the log, where the old plan's could be followed by mistake. */
const PLAN_AGAIN = "plan; show plan";

export interface WorkspaceOptions extends LogActions {
  files(): Files;
  onAnswer?(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void;
}

export class Workspace {
  readonly boardPane: BoardPane;
  readonly timeline: Timeline;
  readonly log: Log;
  readonly inspector = new Inspector();
  readonly #activity = new Activity(() => this.stop());
  readonly #driver: Driver;
  readonly #options: WorkspaceOptions;
  #board: BoardScene | null = null;
  /** Whether inputs are being repeated, so that their remarks are no news. */
  #isRepeating = false;
  /** What came of the last request, and the tick that it belongs to. */
  #outcome: { remark: Remark | null; tick: number } = { remark: null, tick: 0 };

  constructor(lifetime: AbortSignal, options: WorkspaceOptions) {
    this.#options = options;
    this.log = new Log(options);
    this.#driver = new Driver(lifetime, {
      files: () => options.files(),
      onAnswer: (answer, request, files) => this.#show(answer, request, files),
      onBusy: (isBusy) => {
        this.#activity.isBusy = isBusy;
        this.boardPane.element.setAttribute("aria-busy", String(isBusy));
      },
      onProgress: (progress) => this.#activity.report(progress),
    });
    this.boardPane = new BoardPane(
      lifetime,
      { ...options, planAgain: () => this.#change({ ask: "enter", entry: PLAN_AGAIN }) },
      {
        onTouch: () => this.timeline.pause(),
        onClicks: (clicks) => attempt(() => this.#change({ ask: "play", clicks })),
      },
    );
    this.timeline = new Timeline({
      seek: (tick) => this.#perform((ask) => ask({ ask: "seek", tick })),
      resume: () => this.#perform(async (ask) => finishRun(await ask({ ask: "advance", statements: 1 }), ask)),
      onPlaying: (isPlaying) => (this.boardPane.caption.isQuiet = isPlaying),
    });
    this.boardPane.element.append(this.#activity.element);
    this.boardPane.show(null, 0);
  }

  /** Opens something, and plays its moves from the start. */
  async start(requests: Requests, inputsAfter?: InputsAfter): Promise<void> {
    const answer = await this.open(requests, inputsAfter);
    const { board, timeline } = answer.value;
    // An error at a line keeps the run there.
    const isHeld = errorsIn(answer.log).some((error) => this.#options.revealer?.(error));
    const isAtEnd = timeline.tick === timeline.length;
    if (!isHeld && isAtEnd && board?.moves && !prefersStillness()) attempt(() => this.timeline.showFrom(0));
  }

  /**
   * Ends whatever is going on, asks these in turn, and makes any run that they open. If a script ends with
   * a plan that waits, the timeline is that plan's.
   */
  async open([first, ...others]: Requests, inputsAfter?: InputsAfter): Promise<Answer<Scene>> {
    this.timeline.pause();
    this.#driver.stop();
    return this.#perform(async (ask) => {
      this.log.clear();
      this.inspector.show(null);
      let answer = await ask(first);
      for (const request of others) answer = await ask(request);
      answer = await finishRun(answer, ask);
      const { board, overview } = answer.value;
      const isWaiting = board?.plan === "followed" && !overview && errorsIn(answer.log).length === 0;
      if (isWaiting) answer = await ask({ ask: "close" });
      await this.#repeat(inputsAfter?.(answer.value) ?? [], ask);
      return answer;
    });
  }

  /** Enters something that needs no showing. */
  async restore(entry: string): Promise<void> {
    await this.#perform((ask) => ask({ ask: "enter", entry }));
  }

  /** Does what was typed at the prompt. */
  async type(entry: string): Promise<void> {
    if (entry.trim() !== "") this.log.echo(entry);
    await this.#change({ ask: "enter", entry });
  }

  /** Does what a button stands for. */
  async press(ask: Button): Promise<Answer<Scene>> {
    return this.#change({ ask });
  }

  /** Downloads the game as `save` would write it. */
  async export(name: string): Promise<void> {
    const { log } = await this.#change({ ask: "export", name });
    for (const line of log) if (line.kind === "file") download(line.name, line.text);
  }

  stop(): void {
    this.timeline.pause();
    if (this.#driver.isBusy) this.log.append(paragraph(say("Stopped.", "已停止。"), "faint"));
    this.#driver.stop();
  }

  async #repeat(inputs: Input[], ask: Ask): Promise<void> {
    this.#isRepeating = true;
    try {
      for (const input of inputs) await finishRun(await ask(requestFor(input)), ask);
    } finally {
      this.#isRepeating = false;
    }
  }

  async #change(request: WorkspaceRequest): Promise<Answer<Scene>> {
    const end = this.timeline.settle();
    let before = 0;
    const answer = await this.#perform(async (ask) => {
      if (end !== null) await ask({ ask: "seek", tick: end });
      before = this.#board?.moves ?? 0;
      const first = await ask(request);
      return first.value.timeline.length === 0 ? finishRun(first, ask) : first;
    });
    const from = replayedFrom(answer, before);
    if (from !== null) attempt(() => this.timeline.showFrom(from));
    return answer;
  }

  /** A crash is told in the log, and then counts as a stop. */
  async #perform<Result>(job: (ask: Ask) => Promise<Result>): Promise<Result> {
    try {
      return await this.#driver.perform(job);
    } catch (error) {
      if (!(error instanceof Stopped)) this.log.append(paragraph(explain(error), "bad"));
      throw new Stopped();
    }
  }

  #show(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void {
    const { board, timeline, overview } = answer.value;
    const isFlown = request.ask === "seek" || isByHand(request);
    const log = reworded(answer.log, request).filter(({ kind }) => !this.#isRepeating || kind === "output");
    if (request.ask !== "seek") {
      this.#outcome = { remark: remarkIn(log), tick: timeline.tick };
      this.boardPane.release();
    }
    const isNewPlan = request.ask === "close" || (isByHand(request) && this.#board?.plan !== "followed");
    if (isNewPlan && board?.plan === "followed") this.timeline.slowDown();
    if (isPlanAgain(request)) this.log.clear();
    this.#board = board;
    this.timeline.show(timeline);
    const isFollowingPlan = !timeline.run && !overview && !this.timeline.isPlaying;
    this.boardPane.show(board, isFlown ? this.timeline.flight : 0, isFollowingPlan);
    this.boardPane.caption.update({ remark: timeline.tick === this.#outcome.tick ? this.#outcome.remark : null });
    this.inspector.show(timeline.run);
    // The caption has any hint.
    this.log.add(log.filter(({ kind }) => kind !== "hint"));
    this.#options.onAnswer?.(answer, request, files);
  }
}

/** The tick from which to play what an entry has done: it asked for that, or made several moves. */
function replayedFrom({ value: { timeline }, log }: Answer<Scene>, movesBefore: number): number | null {
  if (timeline.run || timeline.tick < timeline.length) return null;
  if (log.some(({ kind }) => kind === "replay")) return 0;
  return timeline.tick > movesBefore + 1 && !prefersStillness() ? movesBefore : null;
}

function requestFor(input: Input): WorkspaceRequest {
  if (typeof input === "object") return { ask: input.press };
  return typeof input === "number" ? { ask: "seek", tick: input } : { ask: "enter", entry: input };
}

function isPlanAgain(request: WorkspaceRequest): boolean {
  return request.ask === "enter" && request.entry === PLAN_AGAIN;
}

/** A click has no code to quote, and a plan that cannot be made again means that a move was wrong. */
function reworded(lines: LogLine[], request: WorkspaceRequest): LogLine[] {
  if (!["play", "undo", "reset"].includes(request.ask) && !isPlanAgain(request)) return lines;
  const message = say("no plan goes on from here; press Undo", "从这里已经走不通了，请点“撤销”退回去");
  return lines.map((line) => {
    if (line.kind !== "notice") return line;
    const words = line.notice.code === UNREACHABLE ? { message, help: null } : {};
    return { ...line, notice: { ...line.notice, ...words, quotation: null } };
  });
}
