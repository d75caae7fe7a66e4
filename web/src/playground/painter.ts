// Copies a phone's level, tube by tube.
import type { Context } from "../context.ts";
import { say } from "../language.ts";
import { button, choice, groupName, iconButton, openDialog, segments } from "../widgets/controls.ts";
import { box, element, fill, paragraph } from "../widgets/dom.ts";
import { keepLevel, leftOver, sizesOf, MOST_HEIGHT, MOST_TUBES, scriptOf, storedLevel, type Level } from "./level.ts";

type Paint = [name: string, fill: string, ink: string];

/** `solve` gives the reason if there are no steps, and the level is then opened again to be fixed. */
export async function openPainter(
  context: Context,
  solve: (script: string) => Promise<string | null>,
  fault: string | null = null,
): Promise<void> {
  const painter = new Painter(await context.editorEngine.value({ ask: "paints" }));
  const complaint = element("p", { class: "bad", role: "alert" }, fault ?? "");
  const dialog = openDialog(say("Paint a level", "画一个关卡"), complaint, ...painter.parts());
  const finish = async () => {
    // A level with a slip in it can often be solved too, by steps that do not fit the phone's.
    const { doubt } = painter;
    if (doubt !== null && complaint.textContent !== doubt) {
      complaint.textContent = doubt;
      complaint.scrollIntoView({ block: "nearest" });
      return;
    }
    dialog.close();
    const reason = await solve(painter.script);
    if (reason !== null) await openPainter(context, solve, reason);
  };
  const erase = button(say("Take one out", "去掉一格"), () => painter.erase(), { icon: "undo" });
  const clear = button(say("Empty all", "全部清空"), () => painter.clear());
  dialog.append(
    box("footer", erase, clear, button(say("Get the steps", "求解"), finish, { icon: "play", isPrimary: true })),
  );
}

class Painter {
  readonly #paints: Paint[];
  readonly #level: Level;
  readonly #tubes = element("div", { class: "tubes", role: "radiogroup", "aria-label": say("Tubes", "试管") });
  readonly #tubeGroup = groupName();
  /** For each colour, how much of it there is. */
  readonly #amounts: HTMLElement[];
  readonly #tubeCount = element("output");
  readonly #height = element("output");
  readonly #size = element("output");
  /** The index of the tube that is being filled. */
  #current = 0;
  /** The level in it that the next colour replaces, if one was pointed at. */
  #mending: number | null = null;

  constructor(paints: Paint[]) {
    this.#paints = paints;
    this.#level = storedLevel(paints.length);
    this.#amounts = paints.map(() => element("small"));
    this.#show();
  }

  get script(): string {
    return scriptOf(
      this.#level,
      this.#paints.map(([name]) => name),
    );
  }

  /** What to say if some colour does not fill whole tubes. */
  get doubt(): string | null {
    const amounts = leftOver(this.#level).map(([colour, amount]) =>
      say(`${amount} of ${this.#paints[colour][0]}`, `${this.#paints[colour][0]} ${amount} 格`),
    );
    if (amounts.length === 0) return null;
    return say(
      `There are ${amounts.join(" and ")}, which would leave a tube part full. Look for a wrong colour, or press Get the steps again.`,
      `现在有${amounts.join("、")}，排好以后会有试管装不满。看看是不是点错了颜色；没有错的话，再点一次“求解”。`,
    );
  }

  parts(): HTMLElement[] {
    const directions = say(
      "Press the colours of each tube, from the bottom up. To change one, press it and then its colour.",
      "从下往上，依次点出每根试管里的颜色。点错了，就先点那一格，再点正确的颜色。",
    );
    const sizes = [
      stepper(say("Tubes", "试管数"), this.#tubeCount, (change) => this.#resize(change)),
      stepper(say("Height", "高度"), this.#height, (change) => this.#heighten(change)),
      stepper(say("This tube", "这一根"), this.#size, (change) => this.#sizeTube(change)),
    ];
    const palette = box("palette", ...this.#paints.map((paint, colour) => this.#swatch(paint, colour)));
    return [box("toolbar", this.#rules(), ...sizes), paragraph(directions, "faint"), this.#tubes, palette];
  }

  /** Takes out the top of this tube, or else of the last one before it that has any. */
  erase(): void {
    const { tubes } = this.#level;
    this.#current = Math.max(
      0,
      tubes.findLastIndex((tube, index) => index <= this.#current && tube.length > 0),
    );
    tubes[this.#current].pop();
    this.#change();
  }

  clear(): void {
    if (!confirm(say("Empty all the tubes?", "要清空所有试管吗？"))) return;
    this.#level.tubes = this.#level.tubes.map(() => []);
    this.#current = 0;
    this.#change();
  }

  #pour(colour: number): void {
    const { tubes } = this.#level;
    const sizes = sizesOf(this.#level);
    const withRoom = () => tubes.findIndex((tube, index) => index >= this.#current && tube.length < sizes[index]);
    if (this.#mending === null) tubes[withRoom()]?.push(colour);
    else tubes[this.#current][this.#mending] = colour;
    this.#current = Math.max(this.#current, withRoom());
    this.#change();
  }

  /** Only an empty tube is taken away. */
  #resize(change: number): void {
    const { tubes, sizes } = this.#level;
    const empty = tubes.findLastIndex((tube) => tube.length === 0);
    if (change > 0 && tubes.length < MOST_TUBES) tubes.push([]);
    if (change < 0 && tubes.length > 2 && empty >= 0) {
      tubes.splice(empty, 1);
      sizes.splice(empty, 1);
    }
    this.#current = Math.min(this.#current, tubes.length - 1);
    this.#change();
  }

  #heighten(change: number): void {
    const { tubes, height, sizes } = this.#level;
    const usual = tubes.filter((_, index) => (sizes.at(index) ?? null) === null);
    this.#level.height = Math.min(MOST_HEIGHT, Math.max(2, height + change, ...usual.map((tube) => tube.length)));
    this.#change();
  }

  /** Gives the chosen tube a size of its own. */
  #sizeTube(change: number): void {
    const { tubes, height, sizes } = this.#level;
    const wanted = sizesOf(this.#level)[this.#current] + change;
    const size = Math.min(MOST_HEIGHT, Math.max(1, tubes[this.#current].length, wanted));
    sizes[this.#current] = size === height ? null : size;
    this.#change();
  }

  #choose(index: number): void {
    this.#current = index;
    this.#size.value = String(sizesOf(this.#level)[index]);
  }

  #change(): void {
    this.#mending = null;
    keepLevel(this.#level);
    this.#show();
  }

  #show(): void {
    const { tubes, height, rule } = this.#level;
    this.#tubeCount.value = String(tubes.length);
    this.#height.value = String(height);
    this.#choose(this.#current);
    this.#tubes.dataset.rule = rule;
    fill(this.#tubes, ...tubes.map((tube, index) => this.#tube(tube, index)));
    this.#amounts.forEach((amount, colour) => {
      amount.textContent = String(tubes.flat().filter((other) => other === colour).length || "");
    });
  }

  #tube(tube: number[], index: number): HTMLElement {
    const cells = Array.from({ length: sizesOf(this.#level)[index] }, (_, level) => {
      const paint = level < tube.length ? this.#paints[tube[level]] : null;
      return painted(element("i", {}, paint?.[0] ?? ""), paint);
    });
    const [label, input] = choice(
      this.#tubeGroup,
      () => this.#choose(index),
      box("glass", ...cells),
      String(index + 1),
    );
    input.addEventListener("click", ({ clientY }) => {
      const level = cells.findIndex((cell) => cell.getBoundingClientRect().top < clientY);
      this.#mending = level >= 0 && level < tube.length ? level : null;
      for (const cell of this.#tubes.querySelectorAll("i"))
        cell.classList.toggle("mending", cell === cells[this.#mending ?? -1]);
    });
    input.checked = index === this.#current;
    return label;
  }

  #swatch(paint: Paint, colour: number): HTMLElement {
    const swatch = painted(
      button(element("span", { class: "swatch-name" }, paint[0]), () => this.#pour(colour)),
      paint,
    );
    swatch.firstElementChild?.append(this.#amounts[colour]);
    return swatch;
  }

  #rules(): HTMLElement {
    const group = groupName();
    const option = (rule: Level["rule"], name: string) => {
      const choose = () => {
        this.#level.rule = rule;
        this.#change();
      };
      const [label, input] = choice(group, choose, name);
      input.checked = rule === this.#level.rule;
      return label;
    };
    const options = [option("pouring", say("Water", "倒水")), option("matching", say("Balls", "彩球"))];
    return segments(say("Game", "游戏"), ...options);
  }
}

function painted(part: HTMLElement, paint: Paint | null): HTMLElement {
  if (paint) Object.assign(part.style, { background: paint[1], color: paint[2] });
  return part;
}

function stepper(label: string, value: HTMLElement, step: (change: number) => void): HTMLElement {
  const less = iconButton("remove", say(`${label}: less`, `${label}：减少`), () => step(-1));
  const more = iconButton("add", say(`${label}: more`, `${label}：增加`), () => step(1));
  return box("row stepper", label, less, value, more);
}
