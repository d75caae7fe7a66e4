// The changes that can be made to a level, each of which is stored and can be undone.
import { keepLevel, MOST_HEIGHT, MOST_TUBES, sizesOf, storedLevel, type Level } from "./level.ts";

export class Painting {
  level: Level;
  /** The level before each change, as JSON. */
  readonly #earlier: string[] = [];
  readonly #onChange: () => void;

  constructor(colours: number, onChange: () => void) {
    this.level = storedLevel(colours);
    this.#onChange = onChange;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  undo(): void {
    const earlier = this.#earlier.pop();
    if (earlier !== undefined) this.level = JSON.parse(earlier) as Level;
    this.#publish();
  }

  /** Choosing a tube is no change to undo. */
  select(tube: number): void {
    this.level.selected = tube;
    keepLevel(this.level);
  }

  setRule(rule: Level["rule"]): void {
    this.#change((level) => (level.rule = rule));
  }

  /** Adds a colour to the selected tube or, if that is full, to the next one with room. */
  pour(colour: number): void {
    this.#change((level) => {
      const sizes = sizesOf(level);
      const withRoom = () =>
        level.tubes.findIndex((tube, index) => index >= level.selected && tube.length < sizes[index]);
      level.tubes[withRoom()]?.push(colour);
      level.selected = Math.max(level.selected, withRoom());
    });
  }

  /** Replaces the colour at a place in the selected tube. */
  repaint(place: number, colour: number): void {
    this.#change(({ tubes, selected }) => (tubes[selected][place] = colour));
  }

  /** Takes out the top of the selected tube, or else of the last one before it that has any. */
  takeOut(): void {
    this.#change((level) => {
      const last = level.tubes.findLastIndex((tube, index) => index <= level.selected && tube.length > 0);
      level.selected = Math.max(0, last);
      level.tubes[level.selected].pop();
    });
  }

  empty(): void {
    this.#change((level) => Object.assign(level, { tubes: level.tubes.map(() => []), selected: 0 }));
  }

  /** Only an empty tube is taken away. */
  changeTubes(change: number): void {
    this.#change((level) => {
      const { tubes, sizes } = level;
      const empty = tubes.findLastIndex((tube) => tube.length === 0);
      if (change > 0 && tubes.length < MOST_TUBES) tubes.push([]);
      if (change < 0 && tubes.length > 2 && empty >= 0) {
        tubes.splice(empty, 1);
        sizes.splice(empty, 1);
      }
      level.selected = Math.min(level.selected, tubes.length - 1);
    });
  }

  changeHeight(change: number): void {
    this.#change((level) => {
      const usual = level.tubes.filter((_, index) => (level.sizes.at(index) ?? null) === null);
      level.height = Math.min(MOST_HEIGHT, Math.max(2, level.height + change, ...usual.map((tube) => tube.length)));
    });
  }

  /** Gives the selected tube a size of its own. */
  changeSize(change: number): void {
    this.#change((level) => {
      const { tubes, height, sizes, selected } = level;
      const size = Math.min(MOST_HEIGHT, Math.max(1, tubes[selected].length, sizesOf(level)[selected] + change));
      sizes[selected] = size === height ? null : size;
    });
  }

  #change(edit: (level: Level) => unknown): void {
    const before = JSON.stringify(this.level);
    edit(this.level);
    if (JSON.stringify(this.level) !== before) this.#earlier.push(before);
    this.#publish();
  }

  #publish(): void {
    keepLevel(this.level);
    this.#onChange();
  }
}
