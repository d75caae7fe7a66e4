// Icons are drawn, since a school machine's fonts may lack any sign.

const STROKES = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  start: "M6 5v14M18 6l-7 6 7 6",
  end: "M18 5v14M6 6l7 6-7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  down: "M7 10l5 5 5-5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  reset: "M4 4v5h5M4.5 9A8 8 0 114 13",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0112 0c0 3.5-3 4.5-3 6.5z",
  list: "M4 6h16M4 12h16M4 18h16",
  add: "M12 5v14M5 12h14",
  remove: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  enter: "M19 5v7a3 3 0 01-3 3H5M9 11l-4 4 4 4",
  save: "M5 4h11l4 4v12H5zM8 4v5h7V4M8 20v-7h9v7",
  note: "M12 4v10M12 19v.5",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
};

export type IconName = keyof typeof STROKES;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGSVGElement {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", STROKES[name]);
  const figure = document.createElementNS(SVG, "svg");
  figure.setAttribute("viewBox", "0 0 24 24");
  figure.setAttribute("aria-hidden", "true");
  figure.classList.add("icon", name);
  figure.append(path);
  return figure;
}
