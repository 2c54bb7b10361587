/**
 * The stripes are not drawn here: they follow from the queens, as in the game.
 * @satisfies {Record<string, import("../notation.js").Diagram>}
 */
export const EIGHT_QUEENS = {
  reach: {
    caption: "A queen on c3 attacks every striped square.",
    board: `
      . . . . .
      . . . . .
      . . Q . .
      . . . . .
      . . . . .`,
  },
  stuck: {
    caption: "After a4 and c3, rank 2 has no safe square. Move the last queen on.",
    outline: ["rank 2"],
    board: `
      Q . . .
      . . Q .
      . . . .
      . . . .`,
  },
  stuckAgain: {
    caption: "With d3 and then b2, rank 1 is shut. Nothing else is left to try under a4.",
    outline: ["rank 1"],
    board: `
      Q . . .
      . . . Q
      . Q . .
      . . . .`,
  },
  backtracked: {
    caption: "Back at the top, b4 leads straight through d3 and a2 to c1.",
    board: `
      . Q . .
      . . . Q
      Q . . .
      . . Q .`,
  },
  knights: {
    caption: "Two chains of knight’s moves, from a1 through b3 to c5 and from d2 to e4, solve 5×5.",
    board: `
      . . Q . .
      . . . . Q
      . Q . . .
      . . . Q .
      Q . . . .`,
  },
  middle: {
    caption: "From d4 a queen attacks 27 squares.",
    board: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . Q . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
  },
  edge: {
    caption: "From a4, or anywhere else on the edge, only 21.",
    board: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      Q . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
  },
  mirrored: {
    caption: "Mirrored from left to right, it becomes the only other 4×4 solution.",
    board: `
      . . Q .
      Q . . .
      . . . Q
      . Q . .`,
  },
  recipe: {
    caption: "On 7×7, ranks 2, 4, 6 and then 1, 3, 5, 7 make a solution.",
    board: `
      . . . . . . Q
      . . Q . . . .
      . . . . . Q .
      . Q . . . . .
      . . . . Q . .
      Q . . . . . .
      . . . Q . . .`,
  },
  recipeFails: {
    caption: "On 8×8 the fifth queen would go on e1, which shares a diagonal with b4.",
    board: `
      . . . Q . . . .
      . . . . . . . .
      . . Q . . . . .
      . . . . . . . .
      . Q . . . . . .
      . . . . . . . .
      Q . . . . . . .
      . . . . ? . . .`,
  },
  tightest: {
    caption: "With c5 and g4 given, rank 3 has just two safe squares, b3 and d3.",
    outline: ["rank 3"],
    board: `
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . Q . . . . .
      . . . . . . Q .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
  },
};
