// Panes that can be resized, by dragging an edge or with the arrow keys.
import { say } from "../language.ts";
import { store } from "../store/store.ts";
import { box, element, type Child } from "./dom.ts";

/** Percentages of the room that a pane shares with its neighbours. */
const LEAST_SHARE = 10;
const MOST_SHARE = 70;
const KEY_STEP = 4;

/** For each edge that can be dragged: the way it lies, and the keys that shrink and grow its pane. */
const EDGES = {
  left: { orientation: "vertical", keys: ["ArrowRight", "ArrowLeft"] },
  right: { orientation: "vertical", keys: ["ArrowLeft", "ArrowRight"] },
  top: { orientation: "horizontal", keys: ["ArrowDown", "ArrowUp"] },
};

type Edge = keyof typeof EDGES;

/** A pane of the class `name`. The styles size it until the user does, and again after a double click or Enter. */
export function pane(name: string, edge: Edge, title: string, ...content: Child[]): HTMLElement {
  const key = `settings/panes/${name}`;
  const handle = element("div", {
    class: `handle ${edge}`,
    role: "separator",
    tabindex: 0,
    "aria-orientation": EDGES[edge].orientation,
    "aria-label": say(`Size of the ${title}`, `${title}的大小`),
    title: say("Drag to resize. A double click puts it back.", "拖动可以调整大小，双击恢复原样。"),
  });
  const made = box(`column pane ${name}`, ...(edge === "right" ? [...content, handle] : [handle, ...content]));
  const describe = () => handle.setAttribute("aria-valuenow", String(Math.round(shareOf(made, edge))));
  const size = (share: number | null) => {
    made.classList.toggle("resized", share !== null);
    made.style.setProperty("--share", `${share ?? 0}%`);
  };
  const resize = (wanted: number | null) => {
    const share = wanted === null ? null : Math.min(MOST_SHARE, Math.max(LEAST_SHARE, wanted));
    size(share);
    if (share === null) store.remove(key);
    else store.write(key, share.toFixed(1));
  };
  size(Number(store.read(key)) || null);
  describe();
  new ResizeObserver(describe).observe(made);
  followDrags(handle, (event) => resize(shareOf(made, edge, event)));
  handle.addEventListener("dblclick", () => resize(null));
  handle.addEventListener("keydown", ({ key: pressed }) => {
    const index = EDGES[edge].keys.indexOf(pressed);
    if (index >= 0) resize(shareOf(made, edge) + (2 * index - 1) * KEY_STEP);
    if (pressed === "Enter") resize(null);
  });
  return made;
}

function followDrags(handle: HTMLElement, onDrag: (event: PointerEvent) => void): void {
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => {
    if (handle.hasPointerCapture(event.pointerId)) onDrag(event);
  });
}

/** The share that a pane has, or would have with its edge at a pointer. */
function shareOf(made: HTMLElement, edge: Edge, pointer?: PointerEvent): number {
  const { left, right, top, bottom } = made.getBoundingClientRect();
  const lengths = {
    left: right - (pointer?.clientX ?? left),
    right: (pointer?.clientX ?? right) - left,
    top: bottom - (pointer?.clientY ?? top),
  };
  const room = edge === "top" ? made.parentElement?.clientHeight : made.parentElement?.clientWidth;
  return room ? (100 * lengths[edge]) / room : 0;
}
