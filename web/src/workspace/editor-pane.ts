// A workspace with an editor and a prompt: the screen of the course and of the playground.
import type { Context } from "../context.ts";
import type { Answer, Files } from "../core/messages.ts";
import type { WorkspaceRequest, Scene, TextRange } from "../core/protocol.ts";
import type { EditorContext } from "../editor/assistance.ts";
import { Editor } from "../editor/editor.ts";
import { say } from "../language.ts";
import type { Action } from "../widgets/announcements.ts";
import { button, once } from "../widgets/controls.ts";
import { box, element, paragraph, type Child } from "../widgets/dom.ts";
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
  /** Above the board. */
  lead: Child;
  /** Above the editor. */
  news?: Child;
  /** Beside Run. */
  files?: Child;
}

export class EditorPane {
  readonly workspace: Workspace;
  readonly editor: Editor;
  readonly #prompt: Prompt;
  readonly #options: EditorPaneOptions;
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
  }

  layOut({ lead, news = null, files = null }: EditorPaneParts): HTMLElement {
    const { boardPane, timeline, inspector, log } = this.workspace;
    const command = (name: "undo" | "reset" | "hint", label: string) =>
      button(label, () => this.workspace.press(name), { icon: name });
    const commands = [
      command("undo", say("Undo", "撤销")),
      command("reset", say("Reset", "重来")),
      once(command("hint", say("Hint", "提示"))),
    ];
    const run = button(say("Run", "运行"), () => this.#runInView(), { icon: "play", isPrimary: true });
    run.title = "Ctrl+Enter";
    const stop = button(say("Stop", "停止"), () => this.workspace.stop(), { icon: "stop" });
    const format = button(say("Format", "格式化"), async () => log.add(await this.editor.format()));
    this.#program.append(box("toolbar", run, stop, format, files), this.editor.element);
    const tools = box("toolbar", boardPane.forms, box("row commands", ...commands));
    const playing = box(
      "card playing",
      boardPane.terms,
      boardPane.element,
      boardPane.caption.element,
      boardPane.actions.element,
      tools,
      timeline.element,
    );
    const console = box("card console", log.element, this.#prompt.element);
    return box(
      "editor-pane",
      box("column", lead, playing),
      box("column side", news, this.#program, inspector.element, console, this.#opener),
    );
  }

  #runInView(): unknown {
    // On a phone, the board lies above the editor.
    this.workspace.boardPane.element.scrollIntoView({ block: "nearest" });
    return this.#run();
  }

  /** Running nothing would only wipe out the moves that were made by hand. */
  #run(): unknown {
    if (!this.editor.isBlank) return this.#options.run();
    const words = say("There is no program to run yet. The board stays as it is.", "还没有写程序，局面保持不变。");
    this.workspace.log.append(paragraph(words, "faint"));
    return null;
  }

  #unfold(): void {
    this.isFolded = false;
    this.editor.reveal(Infinity);
  }

  #follow(answer: Answer<Scene>, request: WorkspaceRequest, files: Files): void {
    this.#options.onAnswer?.(answer, request, files);
    const { tick, length, run } = answer.value.timeline;
    const file = this.#options.editorContext.file();
    this.#program.classList.toggle("watched", run !== null);
    const isStart = request.ask === "run" || request.ask === "watch";
    if (isStart || (run && !this.#ran)) this.#ran = { text: this.editor.text, failures: [] };
    else if (!run) this.#ran = null;
    this.#ran?.failures.push(...this.editor.failuresIn(answer.log));
    const isCurrent = this.#ran?.text === this.editor.text;
    const next = isCurrent && run?.statement?.[0] === file ? run.statement[1] : null;
    this.editor.mark({ next, failures: isCurrent && tick === length ? (this.#ran?.failures ?? []) : [] });
  }
}
