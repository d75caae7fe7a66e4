// Draws a board with the replay's code, and flies each move that leads to the next one.
import { prefersStillness } from "../../../src/view/page/player.js";
import { Drawing } from "../../../src/view/page/drawing.js";
import type { Layout } from "../../../src/view/page/layout.js";
import { Replay, type Flight } from "../../../src/view/page/replay.js";
import type { BoardData, BoardScene, Button } from "../core/protocol.ts";
import { say } from "../language.ts";
import { theme } from "../theme.ts";
import { element, listen } from "../widgets/dom.ts";

/** A board of more pieces is not read out. */
const MOST_SPOKEN = 200;
const PREVIEW_MILLISECONDS = 350;

interface Motion {
  replay: Replay;
  flights: Flight[];
  started: number;
  milliseconds: number;
}

export class Board {
  readonly canvas = element("canvas", { role: "img", "aria-label": say("The board", "局面") });
  readonly #drawing = new Drawing(this.canvas, say("goal", "目标"));
  readonly #onLayout: (replay: Replay | null, layout: Layout | null) => void;
  #scene: BoardScene | null = null;
  #replay: Replay | null = null;
  #motion: Motion | null = null;
  /** A move that is only being considered. It stays at its end until it is dropped. */
  #preview: Motion | null = null;
  #frame = 0;

  constructor(lifetime: AbortSignal, onLayout: (replay: Replay | null, layout: Layout | null) => void) {
    this.#onLayout = onLayout;
    new ResizeObserver(() => this.#draw()).observe(this.canvas);
    listen(theme, "change", lifetime, () => this.#draw());
  }

  /** If it is one move on from the last, or one back, that move takes so long. */
  show(scene: BoardScene | null, milliseconds: number): void {
    const old = this.#scene;
    const isSameGame = scene && old && isAlike(scene, old);
    // The scale holds still while towers come and go.
    if (isSameGame && scene.moves > 0) scene.data.levels = Math.max(scene.data.levels, old.data.levels);
    this.#scene = scene;
    this.#preview = null;
    this.canvas.removeAttribute("data-preview");
    this.#replay = scene && new Replay(scene.data);
    const stride = isSameGame ? scene.moves - old.moves : NaN;
    const flown = stride === 1 ? scene : stride === -1 ? old : null;
    if (stride !== 0 || scene?.lastMove !== old?.lastMove || scene?.moves === 0) {
      this.#motion = flown && milliseconds > 0 && !prefersStillness() ? motion(flown, stride, milliseconds) : null;
    }
    this.canvas.setAttribute("aria-label", spoken(this.#replay));
    this.#draw();
  }

  /** Shows what a button's move would do, or else the board as it is. */
  preview(button: Button | null): void {
    this.#preview = this.#scene && button && previewed(this.#scene.data, button);
    this.canvas.toggleAttribute("data-preview", this.#preview !== null);
    this.#draw();
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    if (!this.#replay || this.canvas.clientWidth === 0) {
      this.#drawing.clear();
      this.#onLayout(null, null);
      return;
    }
    if (progressOf(this.#motion) === 1) this.#motion = null;
    const shown = this.#motion ?? this.#preview;
    const progress = progressOf(shown);
    const isPreview = shown !== null && shown === this.#preview;
    const layout = this.#drawing.draw(shown?.replay ?? this.#replay, shown?.flights ?? [], progress, isPreview);
    this.#onLayout(this.#replay, layout);
    if (progress < 1 || this.#motion) this.#frame = requestAnimationFrame(() => this.#draw());
  }
}

function progressOf(motion: Motion | null): number {
  if (!motion || motion.milliseconds === 0) return 1;
  return Math.min(1, (performance.now() - motion.started) / motion.milliseconds);
}

function previewed(data: BoardData, { preview, kinds }: Button): Motion | null {
  if (!preview) return null;
  const replay = new Replay({
    ...data,
    ...kinds,
    actions: [preview],
    length: 1,
    played: 0,
  });
  const flights = replay.seek(1);
  replay.data.levels = Math.max(data.levels, ...replay.rows.map((row) => row.length));
  return { replay, flights, started: performance.now(), milliseconds: prefersStillness() ? 0 : PREVIEW_MILLISECONDS };
}

function isAlike({ data: one }: BoardScene, { data: other }: BoardScene): boolean {
  // Classic towers take more places as they need them.
  const size = (data: typeof one) => (data.rowKind === "towers" ? data.labels : data.rows).length;
  return one.look === other.look && one.rowKind === other.rowKind && size(one) === size(other);
}

/** A scene's last move, forwards or backwards. */
function motion({ data }: BoardScene, direction: number, milliseconds: number): Motion {
  const replay = new Replay(data);
  const backwards = replay.seek(0);
  return { replay, flights: direction > 0 ? replay.seek(1) : backwards, started: performance.now(), milliseconds };
}

function spoken(replay: Replay | null): string {
  const isBrief = replay && replay.rows.reduce((sum, row) => sum + row.length + 1, 0) <= MOST_SPOKEN;
  const rows = isBrief ? replay.rowsText().trim().replaceAll("\n", "; ") : null;
  return rows === null
    ? say("The board", "局面")
    : say(`The board, from the bottom up: ${rows}`, `局面，从下到上：${rows}`);
}
