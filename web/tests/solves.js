import { SIX } from "./samples.js";

/** A solve of SIX with one long pause, one mistake that leads to another, and one hint. */
export function eventfulSolve() {
  const place = (at, cell, mark = "piece") => ({
    at,
    kind: "mark",
    by: "toggle",
    changes: [[cell, mark]],
  });
  const [first, ...rest] = SIX.solution;
  return [
    place(30_000, first),
    place(32_000, 35),
    place(34_000, 18),
    { at: 36_000, kind: "hint", about: "confined" },
    place(56_000, 18, "empty"),
    place(58_000, 35, "empty"),
    ...rest.map((cell, index) => place(60_000 + 2000 * index, cell)),
  ];
}
