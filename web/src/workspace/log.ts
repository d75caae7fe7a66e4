// All that has been shown: output, notes, errors and saved files.
import { errorsIn } from "../core/messages.ts";
import type { LogLine } from "../core/protocol.ts";
import { number, say } from "../language.ts";
import { button } from "../widgets/controls.ts";
import { box, element, fill, listing, paragraph, type Child } from "../widgets/dom.ts";
import { download } from "../widgets/files.ts";
import { noticeCard, type Revealer } from "./notice.ts";

/** More would slow the page. The oldest items go, and the rest of a long output can be downloaded. */
const MOST_ITEMS = 300;
const MOST_CHARACTERS = 40_000;

export interface LogActions {
  /** Copies a statement into the program. */
  insert?: (statement: string) => void;
  revealer?: Revealer;
}

/** Output with nothing else in between. */
class OutputBlock {
  readonly element = box("output");
  readonly #shown = listing();
  readonly #parts: string[] = [];
  #length = 0;

  constructor() {
    this.element.append(this.#shown);
  }

  add(text: string): void {
    const room = MOST_CHARACTERS - this.#length;
    this.#parts.push(text);
    this.#length += text.length;
    if (room < 0) return;
    this.#shown.append(text.slice(0, room));
    if (text.length <= room) return;
    const cut = say(
      `Only the first ${number(MOST_CHARACTERS)} characters are shown.`,
      `只显示了前 ${number(MOST_CHARACTERS)} 个字符。`,
    );
    const save = () => download("output.txt", this.#parts.join(""));
    this.element.append(box("row faint", cut, button(say("All the output", "完整输出"), save, { icon: "download" })));
  }
}

export class Log {
  readonly element = element("div", { class: "log", role: "log", tabindex: 0, "aria-label": say("Output", "输出") });
  readonly #actions: LogActions;
  #block: OutputBlock | null = null;

  constructor(actions: LogActions) {
    this.#actions = actions;
  }

  clear(): void {
    fill(this.element);
    this.#block = null;
  }

  /** Repeats what was typed. */
  echo(entry: string): void {
    this.append(element("p", { class: "entry" }, element("code", {}, entry)));
  }

  add(lines: LogLine[]): void {
    const first = lines.length - MOST_ITEMS / 3;
    for (const [index, line] of lines.entries()) {
      if (line.kind === "output") this.#print(line.text);
      else if (index >= first) this.#append(this.#item(line));
    }
    const errors = errorsIn(lines).length;
    // Later errors often follow from the first.
    if (errors > 0) this.#scrollTo([...this.element.querySelectorAll(".notice.error")].at(-errors));
    else if (lines.length > 0) this.#scrollTo(this.element.lastElementChild);
  }

  append(item: Child): void {
    this.#append(item);
    this.#scrollTo(this.element.lastElementChild);
  }

  #append(item: Child): void {
    if (!item) return;
    this.#block = null;
    this.element.append(item);
    while (this.element.childElementCount > MOST_ITEMS) this.element.firstElementChild?.remove();
  }

  #print(text: string): void {
    const block = this.#block ?? new OutputBlock();
    if (!this.#block) this.#append(block.element);
    this.#block = block;
    block.add(text);
  }

  #scrollTo(item?: Element | null): void {
    if (item instanceof HTMLElement) this.element.scrollTop = item.offsetTop;
  }

  #item(line: LogLine): Child {
    switch (line.kind) {
      case "notice":
        return noticeCard(line.notice, this.#actions.revealer);
      case "note":
      case "reply":
        return paragraph(line.text, "faint");
      case "success":
        return paragraph(line.text, "good");
      case "code":
        return listing(line.text);
      case "verdict":
        return verdict(line.text, line.isAccepted);
      case "played":
        return box("entry", statement(line.text, this.#actions));
      case "file":
        return box(
          "row",
          button(line.name, () => download(line.name, line.text), { icon: "download" }),
        );
      case "output":
      case "hint":
      case "pass":
      case "replay":
        return null;
    }
  }
}

/** A move, ready to copy into the program. */
export function statement(text: string, { insert }: LogActions): HTMLElement {
  const copy = insert && button(say("Add to program", "加到程序里"), () => insert(text), { icon: "add" });
  copy?.classList.add("small");
  return element("span", { class: "statement" }, element("code", {}, text), copy ?? null);
}

function verdict(text: string, isAccepted: boolean): HTMLElement {
  const [words, ...picture] = text.trimEnd().split("\n");
  return box("", paragraph(words, isAccepted ? "good" : "bad"), picture.length > 0 && listing(picture.join("\n")));
}
