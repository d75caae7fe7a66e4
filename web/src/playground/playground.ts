// Scripts of one's own, examples, levels and judges' files.
import { EditorPane } from "../workspace/editor-pane.ts";
import type { Context, Place, TabState } from "../context.ts";
import { errorsIn, isOpening, UNREACHABLE, type Files } from "../core/messages.ts";
import { FileMenu } from "../editor/file-menu.ts";
import { say } from "../language.ts";
import { scripts } from "../store/library.ts";
import { announce, attempt } from "../widgets/announcements.ts";
import { button, menu } from "../widgets/controls.ts";
import { box } from "../widgets/dom.ts";
import { splitName } from "../widgets/files.ts";
import { BoardRecord } from "./board-record.ts";
import { examples } from "./examples.ts";
import { openJudge } from "./judge.ts";
import { openLink, scriptIn } from "./link.ts";
import { openPainter } from "./painter.ts";
import type { Refusal } from "./refusals.ts";

export class Playground implements Place {
  readonly element: HTMLElement;
  readonly #pane: EditorPane;
  readonly #fileMenu: FileMenu;
  readonly #tab: TabState;
  readonly #record = new BoardRecord();
  /** The input and the output that were last pasted. */
  #pasted: Files = [];
  /** Whether a file has been open. Before the first, there is nothing to clear. */
  #isUsed = false;

  constructor(context: Context) {
    this.#tab = context.tab;
    const editorContext = {
      file: () => this.#fileMenu.name,
      files: () => [...this.#fileMenu.files(), ...this.#pasted],
      given: () => [],
    };
    const invitation = say(
      "Write a script, or paste a judge's input or a PDDL problem.",
      "写一段脚本，也可以粘贴评测输入或 PDDL 问题。",
    );
    this.#pane = new EditorPane(context, {
      promptKey: "prompts/playground/",
      editorContext,
      invitation,
      run: () => this.#run(),
      onAnswer: (answer, request, files) => {
        if (isOpening(request))
          this.#tab.verified = request.ask === "verify" ? this.#pasted.map(([, text]) => String(text)) : null;
        this.#record.note(answer, request, files);
      },
    });
    const { workspace, editor } = this.#pane;
    const blank = () => Promise.resolve<[string, string]>(["script.piles", ""]);
    this.#fileMenu = new FileMenu(context, {
      library: scripts,
      editor,
      blank,
      onOpen: () => this.#clear(),
    });
    const exported = (ending: string) => () => workspace.export(splitName(this.#fileMenu.name)[0] + ending);
    const tools = box(
      "toolbar tools",
      menu(
        say("Examples", "示例"),
        ...examples().map(({ title, name, text }) => button(title, () => this.#try(name, text))),
      ),
      button(say("Paint a level", "画一个关卡"), () => openPainter(context, (script) => this.#solveLevel(script))),
      button(say("Check an output", "检查输出"), () =>
        openJudge(context, (input, output) => this.#verify(input, output)),
      ),
      menu(
        say("Export", "导出"),
        button(say("Picture (SVG)", "图片（SVG）"), exported(".svg")),
        button(say("Replay (HTML)", "回放（HTML）"), exported(".html")),
        button(say("Judge's input", "评测输入"), exported(".in")),
        button(say("Judge's output", "评测输出"), exported(".out")),
        button(say("Link to this script", "这段脚本的链接"), () => openLink(this.#fileMenu.name, editor.text)),
      ),
    );
    this.element = this.#pane.layOut({ tools, hasHint: true, files: this.#fileMenu.element });
    this.#acceptDrops();
  }

  visit(parameters: URLSearchParams): void {
    const linked = scriptIn(parameters);
    if (linked) {
      this.#fileMenu.add(linked.name, linked.text);
      // Or a reload would open it again, beside what has become of it.
      history.replaceState(null, "", "#playground");
      announce(
        say("This script came from a link. Read it, and then press Run.", "这段脚本来自链接。先看一看，再点“运行”。"),
      );
    } else if (this.#fileMenu.name === "" && scripts.current !== undefined) {
      this.#fileMenu.open(scripts.current);
      attempt(() => this.#resume());
    } else if (this.#fileMenu.name === "") {
      const [{ name, text }] = examples();
      this.#fileMenu.add(name, text);
      attempt(() => this.#run());
    }
  }

  /** Takes away the board and the output of another file. */
  #clear(): void {
    if (this.#isUsed) attempt(() => this.#pane.workspace.open([{ ask: "clear" }]));
    this.#isUsed = true;
  }

  /** Brings back the board from before a reload or a change of language. */
  async #resume(): Promise<void> {
    if (this.#tab.verified) return this.#verify(this.#tab.verified[0], this.#tab.verified[1]);
    const { workspace, editor } = this.#pane;
    const file = this.#fileMenu.name;
    await this.#record.resume(editor.text, (inputsAfter) => workspace.open([{ ask: "run", file }], inputsAfter));
  }

  async #run(): Promise<void> {
    const { workspace, editor } = this.#pane;
    const file = this.#fileMenu.name;
    await this.#record.rerun(editor.text, (inputsAfter) => workspace.start([{ ask: "run", file }], inputsAfter));
  }

  async #try(name: string, text: string): Promise<void> {
    this.#fileMenu.add(name, text);
    await this.#pane.inView(() => this.#pane.workspace.start([{ ask: "run", file: this.#fileMenu.name }]));
  }

  async #solveLevel(script: string): Promise<Refusal | null> {
    this.#fileMenu.add("level.piles", script);
    const file = this.#fileMenu.name;
    const { value, log } = await this.#pane.inView(() => this.#pane.workspace.open([{ ask: "run", file }]));
    if (value.board?.plan === "followed") return null;
    // The level is still in the painter, and would only pile up here.
    if (this.#pane.editor.text === script) await this.#fileMenu.remove();
    const code = errorsIn(log).at(0)?.code;
    if (code === undefined) return "sorted";
    return code === UNREACHABLE ? "unsolvable" : "gaveUp";
  }

  async #verify(input: string, output: string): Promise<void> {
    const names = { input: say("<input>", "<输入>"), output: say("<output>", "<输出>") };
    this.#pasted = [
      [names.input, input],
      [names.output, output],
    ];
    await this.#pane.inView(() => this.#pane.workspace.start([{ ask: "verify", ...names }]));
  }

  /** Left to the editor, a dropped file would be pasted into another, and read as UTF-8. */
  #acceptDrops(): void {
    const drop = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      attempt(() => this.#fileMenu.take(files));
    };
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", drop, { capture: true });
  }
}
