// A workspace with an editor and a prompt: the screen of the course and of the playground.
import type { Context } from "../context.ts";
import type { Answer, Files } from "../core/messages.ts";
import type { WorkspaceRequest, Scene, TextRange } from "../core/protocol.ts";
import type { EditorContext } from "../editor/assistance.ts";
import { Editor } from "../editor/editor.ts";
import { say } from "../language.ts";
import { announce, dismissAnnouncement, type Action } from "../widgets/announcements.ts";
import { button, repeatable } from "../widgets/controls.ts";
import { box, element, fill, type Child } from "../widgets/dom.ts";
import { pane } from "../widgets/panes.ts";
import { Workspace } from "./workspace.ts";
import { Prompt } from "./prompt.ts";

export interface EditorPaneOptions {
  /** What the keys of the prompt's stored text start with. */
  promptKey: string;
  editorContext: EditorContext;
  /** What an empty editor says. */
  invitation: string;
  run: Action;
  onEdit?: () => void;
  onAnswer?: (answer: Answer<Scene>, request: WorkspaceRequest, files: Files) => void;
}

/** What a place adds to the screen. */
export interface EditorPaneParts {
  /** A column before the board's. */
  brief?: Child[];
  /** Above the board. A phone scrolls past the first, and keeps the second in view. */
  tools?: Child;
  cases?: Child;
  /** Whether Hint stands beside Undo and Reset. */
  hasHint?: boolean;
  /** Beside Run. */
  files?: Child;
}

export class EditorPane {
  readonly workspace: Workspace;
  readonly editor: Editor;
  readonly #prompt: Prompt;
  readonly #options: EditorPaneOptions;
  readonly #element = box("editor-pane idle");
  /** The board, the timeline and the variables, which are always in view together. */
  readonly #stage = box("column stage");
  readonly #boardCard = box("card playing");
  readonly #commands = box("row commands");
  readonly #console = box("card console");
  readonly #output = pane("output-pane", "top", say("output", "输出"), this.#console);
  readonly #program = element("section", { class: "program", "aria-label": say("Program", "程序") });
  readonly #opener = button(say("Write a program", "写程序"), () => this.#unfold(), { icon: "add" });
  /** The text that the open run was made from, and where it failed. */
  #ran: { text: string; failures: TextRange[] } | null = null;

  constructor(context: Context, options: EditorPaneOptions) {
    const { promptKey, editorContext, invitation, onEdit } = options;
    this.#options = options;
    const run = () => this.#run();
    this.editor = new Editor(context, {
      label: say("Program", "程序"),
      invitation,
      editorContext,
      run,
      onChange: onEdit,
    });
    this.workspace = new Workspace(context.lifetime, {
      files: () => editorContext.files(),
      insert: (statement) => {
        this.isFolded = false;
        this.editor.insert(statement);
      },
      revealer: (notice) => this.editor.revealer(notice),
      onAnswer: (answer, request, files) => this.#follow(answer, request, files),
    });
    const program = () => this.editor.text;
    this.#prompt = new Prompt(context, {
      key: promptKey,
      editorContext,
      program,
      enter: (entry) => this.workspace.type(entry),
    });
    this.isFolded = false;
  }

  /** Whether the editor is out of sight, for an exercise that needs none. */
  set isFolded(isFolded: boolean) {
    this.#program.hidden = isFolded;
    this.#opener.hidden = !isFolded;
    this.#element.classList.toggle("folded", isFolded);
  }

  layOut({ brief, tools = null, cases = null, hasHint = false, files = null }: EditorPaneParts): HTMLElement {
    const run = button(say("Run", "运行"), () => this.#run(), { icon: "play", isPrimary: true });
    run.title = "Ctrl+Enter";
    const stop = button(say("Stop", "停止"), () => this.workspace.stop(), { icon: "stop" });
    const format = button(say("Format", "格式化"), async () => this.workspace.log.add(await this.editor.format()));
    this.#program.append(box("toolbar", run, stop, format, files), this.editor.element);
    this.#console.append(this.workspace.log.element, this.#prompt.element);
    this.#fillBoardCard(hasHint);
    fill(this.#stage, cases, this.#boardCard, this.workspace.inspector.element);
    const side = [this.#program, this.#output, this.#opener];
    this.#element.append(
      ...(brief ? [pane("brief", "right", say("task", "题目"), ...brief)] : []),
      box("column middle", tools, this.#stage),
      pane(brief ? "side" : "wide-side", "left", say("program", "程序"), ...side),
    );
    return this.#element;
  }

  /** Does something to the board, and has that in view. On a phone, it lies above the editor. */
  async inView<Result>(action: () => Result): Promise<Awaited<Result>> {
    dismissAnnouncement();
    this.#element.classList.remove("idle");
    this.#stage.scrollIntoView();
    const result = await action();
    this.#stage.scrollIntoView();
    return result;
  }

  #fillBoardCard(hasHint: boolean): void {
    const { boardPane, timeline } = this.workspace;
    const command = (name: "undo" | "reset" | "hint", label: string) =>
      button(element("span", { class: "optional" }, label), () => this.workspace.press(name), { icon: name, label });
    const own = [repeatable(command("undo", say("Undo", "撤销"))), command("reset", say("Reset", "重来"))];
    fill(this.#commands, ...own, hasHint && command("hint", say("Hint", "提示")));
    fill(
      this.#boardCard,
      boardPane.terms,
      boardPane.element,
      boardPane.caption.element,
      boardPane.actions.element,
      box("toolbar controls", timeline.element, boardPane.forms, this.#commands),
    );
  }

  /** Running nothing would only wipe out the moves that were made by hand. */
  #run(): unknown {
    if (!this.editor.isBlank) return this.inView(this.#options.run);
    announce(say("There is no program to run yet. The board stays as it is.", "还没有写程序，局面保持不变。"));
    return null;
  }

  #unfold(): void {
    this.isFolded = false;
    this.editor.reveal(Infinity);
  }

  #follow(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void {
    this.#options.onAnswer?.(answer, request, files);
    this.#arrange(answer.value, request);
    const { tick, length, run } = answer.value.timeline;
    const file = this.#options.editorContext.file();
    const isStart = request.ask === "run" || request.ask === "watch";
    if (isStart || (run && !this.#ran)) this.#ran = { text: this.editor.text, failures: [] };
    else if (!run) this.#ran = null;
    this.#ran?.failures.push(...this.editor.failuresIn(answer.log));
    const isCurrent = this.#ran?.text === this.editor.text;
    const next = isCurrent && run?.statement?.[0] === file ? run.statement[1] : null;
    this.editor.mark({ next, failures: isCurrent && tick === length ? (this.#ran?.failures ?? []) : [] });
    this.workspace.inspector.showLine(next && this.editor.lineAt(next.from));
  }

  /** Gives the room to what is in use. A script has no board yet at its start, so its end decides. */
  #arrange({ board, timeline: { tick, length, run }, overview }: Scene, { ask }: WorkspaceRequest): void {
    const isCleared = ask === "clear";
    const hasEnded = ask === "advance" && run?.isComplete === true && tick === length;
    const { classList } = this.#element;
    if (board || isCleared || ask !== "enter") classList.toggle("idle", isCleared);
    classList.toggle("watched", run !== null);
    this.#commands.classList.toggle("compact", run !== null || Boolean(board?.forms.length));
    if (board || isCleared) this.#placeConsole(false);
    else if (overview || hasEnded) this.#placeConsole(true);
  }

  /** Where there is no board, the output takes its place. */
  #placeConsole(isBoardless: boolean): void {
    if (isBoardless === this.#output.hidden) return;
    const hadFocus = this.#prompt.element.contains(document.activeElement);
    const { scrollTop } = this.workspace.log.element;
    this.#output.hidden = isBoardless;
    this.#element.classList.toggle("boardless", isBoardless);
    if (isBoardless) this.#boardCard.before(this.#console);
    else this.#output.append(this.#console);
    this.workspace.log.element.scrollTop = scrollTop;
    if (hadFocus) this.#prompt.focus();
  }
}
