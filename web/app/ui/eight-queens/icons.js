import { svg } from "../dom.js";

/** Strokes on a 24 by 24 grid, to go with those in `ui/icons.js`. */
const PATHS = {
  explore: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM15.5 8.5l-2 5-5 2 2-5z",
  watch: "M12 4v4M12 8l-6 5v6M12 8l6 5M18 13l-3.5 6M18 13l3 6",
  solutions: "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
  attacks: "M12 3v6M12 15v6M3 12h6M15 12h6M5.5 5.5l4 4M14.5 14.5l4 4M18.5 5.5l-4 4M9.5 14.5l-4 4",
  completions: "M9.5 4l-2 16M16.5 4l-2 16M5 9h15M4 15h15",
  recipe: "M4 17l6-12M14 19l6-12",
  turn: "M19.5 13a7.5 7.5 0 1 1-2-6.1l2 2.1M19.5 4.5V9H15",
  mirror: "M12 3v18M8.5 7v10H3zM15.5 7v10H21z",
  corner: "M4 4h16v16H4zM4 14h6v6",
  middle: "M4 4h16v16H4zM9 9h6v6H9z",
};

/** @typedef {keyof typeof PATHS} ChessIcon */

/** @param {ChessIcon} name */
export function chessIcon(name) {
  const strokes = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, strokes);
}
