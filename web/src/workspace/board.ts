// Draws a board with the replay's code, and flies each move that leads to the next one.
import { prefersStillness } from "../../../src/view/page/player.js";
import { Drawing } from "../../../src/view/page/drawing.js";
import type { Layout } from "../../../src/view/page/layout.js";
import { Replay, type Flight } from "../../../src/view/page/replay.js";
import type { BoardScene } from "../core/protocol.ts";
import { say } from "../language.ts";
import { theme } from "../theme.ts";
import { element } from "../widgets/dom.ts";

/** A board of more pieces is not read out. */
const MOST_SPOKEN = 200;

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
  #frame = 0;

  constructor(lifetime: AbortSignal, onLayout: (replay: Replay | null, layout: Layout | null) => void) {
    this.#onLayout = onLayout;
    new ResizeObserver(() => this.#draw()).observe(this.canvas);
    theme.addEventListener("change", () => this.#draw(), { signal: lifetime });
  }

  /** If it is one move on from the last, or one back, that move takes so long. */
  show(scene: BoardScene | null, milliseconds: number): void {
    const old = this.#scene;
    const isSameGame = scene && old && isAlike(scene, old);
    // The scale holds still while towers come and go.
    if (isSameGame && scene.moves > 0) scene.data.levels = Math.max(scene.data.levels, old.data.levels);
    this.#scene = scene;
    this.#replay = scene && new Replay(scene.data);
    const stride = isSameGame ? scene.moves - old.moves : NaN;
    const flown = stride === 1 ? scene : stride === -1 ? old : null;
    if (stride !== 0 || scene?.lastMove !== old?.lastMove || scene?.moves === 0) {
      this.#motion = flown && milliseconds > 0 && !prefersStillness() ? motion(flown, stride, milliseconds) : null;
    }
    this.canvas.setAttribute("aria-label", spoken(this.#replay));
    this.#draw();
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    if (!this.#replay || this.canvas.clientWidth === 0) {
      this.#drawing.clear();
      this.#onLayout(null, null);
      return;
    }
    const progress = this.#motion ? (performance.now() - this.#motion.started) / this.#motion.milliseconds : 1;
    if (progress >= 1) this.#motion = null;
    const layout = this.#drawing.draw(this.#motion?.replay ?? this.#replay, this.#motion?.flights ?? [], progress);
    this.#onLayout(this.#replay, layout);
    if (this.#motion) this.#frame = requestAnimationFrame(() => this.#draw());
  }
}

function isAlike({ data: one }: BoardScene, { data: other }: BoardScene): boolean {
  // Classic towers take more places as they need them.
  const size = (data: typeof one) => (data.look === "towers" ? data.labels : data.rows).length;
  return one.look === other.look && size(one) === size(other);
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
