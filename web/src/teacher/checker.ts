// Proves a worksheet sound, as `piles check` does, whenever its author pauses.
import type { Log } from "../workspace/log.ts";
import { Engine, Stopped } from "../core/engine.ts";
import { errorsIn, noticesIn } from "../core/messages.ts";
import type { LogLine } from "../core/protocol.ts";
import type { EditorContext } from "../editor/assistance.ts";
import type { Editor } from "../editor/editor.ts";
import { say } from "../language.ts";
import { explain } from "../widgets/announcements.ts";
import { button } from "../widgets/controls.ts";
import { element, fill, paragraph, type Child } from "../widgets/dom.ts";
import { icon } from "../widgets/icons.ts";

const PAUSE_MILLISECONDS = 700;

export class Checker {
  readonly element = element("div", { class: "row verdict", role: "status" });
  /** Whether the text as it stands has been checked, and has no error. */
  hasPassed = false;
  readonly #engine: Engine;
  readonly #editorContext: EditorContext;
  readonly #log: Log;
  readonly #editor: Editor;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lifetime: AbortSignal, editorContext: EditorContext, log: Log, editor: Editor) {
    this.#engine = new Engine(lifetime);
    this.#editorContext = editorContext;
    this.#log = log;
    this.#editor = editor;
  }

  schedule(): void {
    this.#cancel();
    const stop = () => {
      this.#cancel();
      this.#tell(
        "faint",
        say("Not checked", "没有检查"),
        button(say("Check", "检查"), () => this.schedule()),
      );
    };
    this.#tell("faint", say("Checking…", "正在检查…"), button(say("Stop", "停止"), stop, { icon: "stop" }));
    this.#timer = setTimeout(() => void this.#check(), PAUSE_MILLISECONDS);
  }

  /** Shows what was found in another way, in place of any check. */
  overrule(log: LogLine[]): void {
    this.#cancel();
    this.#show(log);
  }

  #cancel(): void {
    this.hasPassed = false;
    clearTimeout(this.#timer);
    if (this.#engine.isBusy) this.#engine.end();
  }

  async #check(): Promise<void> {
    try {
      const { value, log } = await this.#engine.ask(
        { ask: "check", file: this.#editorContext.file() },
        this.#editorContext.files(),
      );
      this.#show([...log, { kind: "output", text: value ?? "" }]);
      this.hasPassed = errorsIn(log).length === 0;
    } catch (error) {
      if (!(error instanceof Stopped)) this.#tell("bad", paragraph(explain(error)));
    }
  }

  #show(log: LogLine[]): void {
    this.#log.clear();
    this.#log.add(log);
    this.#log.element.scrollTop = 0;
    this.#editor.underline(this.#editor.failuresIn(log));
    if (errorsIn(log).length > 0) this.#tell("bad", icon("close"), say("It has mistakes", "题单有错误"));
    else if (noticesIn(log).length > 0) this.#tell("warn", say("It has warnings", "题单有警告"));
    else this.#tell("good", icon("tick"), say("Sound", "检查通过"));
  }

  #tell(tone: string, ...words: Child[]): void {
    fill(this.element, element("strong", { class: `row ${tone}` }, ...words));
  }
}
