// Scripts of one's own, examples, levels and judges' files.
import { EditorPane } from "../workspace/editor-pane.ts";
import type { Context, Place } from "../context.ts";
import type { Files } from "../core/messages.ts";
import { FileMenu } from "../editor/file-menu.ts";
import { say } from "../language.ts";
import { scripts } from "../store/library.ts";
import { announce, attempt } from "../widgets/announcements.ts";
import { button, menu } from "../widgets/controls.ts";
import { box } from "../widgets/dom.ts";
import { splitName } from "../widgets/files.ts";
import { examples } from "./examples.ts";
import { openJudge } from "./judge.ts";
import { openLink, scriptIn } from "./link.ts";
import { openPainter } from "./painter.ts";

export class Playground implements Place {
  readonly element: HTMLElement;
  readonly #pane: EditorPane;
  readonly #fileMenu: FileMenu;
  /** The input and the output that were last pasted. */
  #pasted: Files = [];

  constructor(context: Context) {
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
    });
    const { workspace, editor } = this.#pane;
    const blank = () => Promise.resolve<[string, string]>(["script.piles", ""]);
    this.#fileMenu = new FileMenu(context, {
      library: scripts,
      editor,
      blank,
      onOpen: () => workspace.timeline.pause(),
    });
    const exported = (ending: string) => () => workspace.export(splitName(this.#fileMenu.name)[0] + ending);
    const tools = box(
      "toolbar",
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
    this.element = this.#pane.layOut({ lead: tools, files: this.#fileMenu.element });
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
    } else if (this.#fileMenu.name === "") {
      const [{ name, text }] = examples();
      attempt(() => this.#try(name, text));
    }
  }

  async #run(): Promise<void> {
    await this.#pane.workspace.start({ ask: "run", file: this.#fileMenu.name });
  }

  async #try(name: string, text: string): Promise<void> {
    this.#fileMenu.add(name, text);
    await this.#run();
  }

  async #solveLevel(script: string): Promise<string | null> {
    this.#fileMenu.add("level.piles", script);
    const file = this.#fileMenu.name;
    const fault = await this.#pane.workspace.plan({ ask: "run", file });
    // The level is still in the painter, and would only pile up here.
    if (fault !== null && this.#pane.editor.text === script) await this.#fileMenu.remove();
    return fault;
  }

  async #verify(input: string, output: string): Promise<void> {
    const names = { input: say("<input>", "<输入>"), output: say("<output>", "<输出>") };
    this.#pasted = [
      [names.input, input],
      [names.output, output],
    ];
    await this.#pane.workspace.start({ ask: "verify", ...names });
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
