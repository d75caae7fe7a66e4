// The dialog in which a phone's level is copied, tube by tube.
import type { Context } from "../context.ts";
import { say } from "../language.ts";
import {
  button,
  choice,
  closeDialog,
  groupName,
  iconButton,
  openDialog,
  repeatable,
  segments,
} from "../widgets/controls.ts";
import { box, element, fill, paragraph } from "../widgets/dom.ts";
import { scriptOf, sizesOf, type Level } from "./level.ts";
import { Painting } from "./painting.ts";
import { doubtText, plainRefusal, refusalText, type Refusal } from "./refusals.ts";

type Paint = [name: string, fill: string, ink: string];

/** Shows a script's steps, or else tells why there are none. */
type Solve = (script: string) => Promise<Refusal | null>;

export async function openPainter(context: Context, solve: Solve): Promise<void> {
  new Painter(await context.editorEngine.value({ ask: "paints" }), solve).open();
}

class Painter {
  readonly #paints: Paint[];
  readonly #solve: Solve;
  readonly #painting: Painting;
  readonly #tubes = element("div", { class: "tubes", role: "radiogroup", "aria-label": say("Tubes", "试管") });
  readonly #tubeGroup = groupName();
  readonly #rules = new Map<Level["rule"], HTMLInputElement>();
  /** For each colour, how much of it there is. */
  readonly #amounts: HTMLElement[];
  readonly #tubeCount = element("output");
  readonly #height = element("output");
  readonly #size = element("output");
  readonly #complaint = element("p", { class: "bad complaint", role: "alert" });
  readonly #undo = repeatable(iconButton("undo", say("Undo", "撤销"), () => this.#painting.undo()));
  /** The place in the selected tube that the next colour replaces, if one was pointed at. */
  #mending: number | null = null;

  constructor(paints: Paint[], solve: Solve) {
    this.#paints = paints;
    this.#solve = solve;
    this.#painting = new Painting(paints.length, () => this.#show());
    this.#amounts = paints.map(() => element("small"));
  }

  open(): void {
    const directions = say(
      "Press each tube's colours, from the bottom up. To change one, press it and then its colour.",
      "从下往上，依次点出每根试管里的颜色。点错了，就先点那一格，再点正确的颜色。",
    );
    const dialog = openDialog(
      say("Paint a level", "画一个关卡"),
      this.#settings(),
      paragraph(directions, "faint"),
      this.#tubes,
    );
    const palette = box("palette", ...this.#paints.map((paint, colour) => this.#swatch(paint, colour)));
    dialog.classList.add("painter");
    dialog.append(this.#complaint, palette, this.#footer());
    dialog.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "z" && (ctrlKey || metaKey)) this.#painting.undo();
    });
    this.#show();
  }

  #settings(): HTMLElement {
    const painting = this.#painting;
    const group = groupName();
    const rule = (name: Level["rule"], words: string) => {
      const [label, input] = choice(group, () => painting.setRule(name), words);
      this.#rules.set(name, input);
      return label;
    };
    return box(
      "toolbar",
      segments(say("Game", "游戏"), rule("pouring", say("Water", "倒水")), rule("matching", say("Balls", "彩球"))),
      stepper(say("Tubes", "试管数"), this.#tubeCount, (change) => painting.changeTubes(change)),
      stepper(say("Height", "高度"), this.#height, (change) => painting.changeHeight(change)),
      stepper(say("This tube", "这一根"), this.#size, (change) => painting.changeSize(change)),
    );
  }

  #footer(): HTMLElement {
    const empty = () => {
      if (confirm(say("Empty all the tubes?", "要清空所有试管吗？"))) this.#painting.empty();
    };
    return box(
      "footer",
      this.#undo,
      repeatable(button(say("Take one out", "去掉一格"), () => this.#painting.takeOut())),
      button(say("Empty all", "全部清空"), empty),
      button(say("Get the steps", "求解"), () => this.#finish(), { isPrimary: true }),
    );
  }

  /** If there are no steps, the dialog opens again as it was. */
  async #finish(): Promise<void> {
    const { level } = this.#painting;
    const names = this.#paints.map(([name]) => name);
    const [plain, doubt] = [plainRefusal(level), doubtText(level, names)];
    if (plain !== null) {
      this.#complain(refusalText(plain));
    } else if (doubt !== null && this.#complaint.textContent !== doubt) {
      this.#complain(doubt);
    } else {
      closeDialog();
      const refusal = await this.#solve(scriptOf(level, names));
      if (refusal === null) return;
      this.open();
      this.#complain(refusalText(refusal));
    }
  }

  #complain(words: string): void {
    this.#complaint.textContent = words;
  }

  #show(): void {
    const { tubes, height, rule, selected } = this.#painting.level;
    this.#mending = null;
    this.#complain("");
    this.#undo.setAttribute("aria-disabled", String(!this.#painting.canUndo));
    this.#tubeCount.value = String(tubes.length);
    this.#height.value = String(height);
    this.#showSize();
    for (const [name, input] of this.#rules) input.checked = name === rule;
    this.#tubes.dataset.rule = rule;
    fill(this.#tubes, ...tubes.map((tube, index) => this.#tube(tube, index)));
    this.#tubes.children[selected].scrollIntoView({ block: "nearest" });
    this.#amounts.forEach((amount, colour) => {
      amount.textContent = String(tubes.flat().filter((other) => other === colour).length || "");
    });
  }

  #showSize(): void {
    const { level } = this.#painting;
    this.#size.value = String(sizesOf(level)[level.selected]);
  }

  #tube(tube: number[], index: number): HTMLElement {
    const { level } = this.#painting;
    const cells = Array.from({ length: sizesOf(level)[index] }, (_, place) => {
      const paint = place < tube.length ? this.#paints[tube[place]] : null;
      return painted(element("i", {}, paint?.[0] ?? ""), paint);
    });
    const select = () => {
      this.#painting.select(index);
      this.#showSize();
    };
    const [label, input] = choice(this.#tubeGroup, select, box("glass", ...cells), String(index + 1));
    input.addEventListener("click", ({ clientY }) => {
      const place = cells.findIndex((cell) => cell.getBoundingClientRect().top < clientY);
      this.#mending = place >= 0 && place < tube.length ? place : null;
      for (const cell of this.#tubes.querySelectorAll("i"))
        cell.classList.toggle("mending", cell === cells[this.#mending ?? -1]);
    });
    input.checked = index === level.selected;
    return label;
  }

  #swatch(paint: Paint, colour: number): HTMLElement {
    const use = () =>
      this.#mending === null ? this.#painting.pour(colour) : this.#painting.repaint(this.#mending, colour);
    const swatch = painted(repeatable(button(paint[0], use)), paint);
    swatch.append(this.#amounts[colour]);
    return swatch;
  }
}

function painted(part: HTMLElement, paint: Paint | null): HTMLElement {
  if (paint) Object.assign(part.style, { background: paint[1], color: paint[2] });
  return part;
}

function stepper(label: string, value: HTMLElement, step: (change: number) => void): HTMLElement {
  const less = iconButton("remove", say(`${label}: less`, `${label}：减少`), () => step(-1));
  const more = iconButton("add", say(`${label}: more`, `${label}：增加`), () => step(1));
  return box("row stepper", label, repeatable(less), value, repeatable(more));
}
