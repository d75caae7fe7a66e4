// Chooses among a library's files, and opens, saves, renames and deletes them.
import type { Context } from "../context.ts";
import type { Files } from "../core/messages.ts";
import { say } from "../language.ts";
import type { Library } from "../store/library.ts";
import { store } from "../store/store.ts";
import { button, menu } from "../widgets/controls.ts";
import { box, element, fill } from "../widgets/dom.ts";
import { bytesOf, choose, download, splitName } from "../widgets/files.ts";
import type { Editor } from "./editor.ts";

export interface FileMenuOptions {
  library: Library;
  editor: Editor;
  /** The name and the text of a new file. */
  blank: () => Promise<[string, string]>;
  /** More ways to start one, for the menu. */
  starters?: HTMLElement[];
  /** Another file is in the editor. */
  onOpen: () => void;
  onRename?: () => void;
}

export class FileMenu {
  readonly element: HTMLElement;
  readonly #list = element("select", { "aria-label": say("File in the editor", "正在编辑的文件") });
  readonly #context: Context;
  readonly #options: FileMenuOptions;
  #name = "";

  constructor(context: Context, options: FileMenuOptions) {
    this.#context = context;
    this.#options = options;
    this.#list.addEventListener("change", () => this.open(this.#list.value));
    const actions = [
      button(say("New", "新建"), () => this.create()),
      ...(options.starters ?? []),
      button(say("Open…", "打开…"), async () => this.take(await choose("files"))),
      button(say("Save to disk", "保存到电脑"), () => download(this.#name, options.editor.text)),
      button(say("Rename…", "改名…"), () => this.#rename()),
      button(say("Delete…", "删除…"), () => this.#delete()),
    ];
    this.element = box("row file-menu", this.#list, menu(say("File", "文件"), ...actions));
    store.watch((key) => {
      if (key.startsWith(options.library.prefix)) this.#refresh();
    }, context.lifetime);
    // A rescued text joins the library at any time.
    this.#list.addEventListener("focus", () => this.#refresh());
  }

  get name(): string {
    return this.#name;
  }

  /** The library's, and the editor's text even if another tab has deleted it. */
  files(): Files {
    return [...this.#options.library.files(), [this.#name, this.#options.editor.text]];
  }

  open(name: string): void {
    this.#load(name);
    this.#options.onOpen();
  }

  /** Opens a text as a file of its own, so that it replaces nothing. */
  add(name: string, text: string): void {
    this.open(this.#options.library.add(name, text));
  }

  async create(): Promise<void> {
    this.add(...(await this.#options.blank()));
  }

  /** Deletes the file in the editor. */
  async remove(): Promise<void> {
    const { library } = this.#options;
    library.remove(this.#name);
    if (library.current === undefined) await this.create();
    else this.open(library.current);
  }

  /** Opens files from the disk, however they were saved. */
  async take(files: File[]): Promise<void> {
    for (const file of files) {
      const text = await textOf(file, this.#context);
      if (text !== null) this.add(file.name, text);
    }
  }

  #load(name: string): void {
    this.#name = name;
    this.#options.editor.open(this.#options.library.open(name));
    this.#refresh();
  }

  #refresh(): void {
    const names = new Set([...this.#options.library.names(), this.#name]);
    fill(this.#list, ...[...names].map((name) => new Option(name, name, false, name === this.#name)));
  }

  #rename(): void {
    const { library, editor } = this.#options;
    const typed = prompt(say("New name", "新的文件名"), this.#name)?.trim();
    if (!typed) return;
    const name = library.add(splitName(typed)[1] !== "" ? typed : typed + splitName(this.#name)[1], editor.text);
    if (name !== this.#name) library.remove(this.#name);
    this.#load(name);
    this.#options.onRename?.();
  }

  async #delete(): Promise<void> {
    if (confirm(say(`Delete ${this.#name} from this browser?`, `要从浏览器里删除 ${this.#name} 吗？`)))
      await this.remove();
  }
}

/** A file's text, in whatever encoding it has, unless it is too large. */
export async function textOf(file: File, { editorEngine }: Context): Promise<string | null> {
  const bytes = await bytesOf(file);
  return bytes && editorEngine.value({ ask: "decode", file: "file" }, [["file", bytes]]);
}
