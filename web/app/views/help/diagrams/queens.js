/** @satisfies {Record<string, import("../notation.js").Diagram>} */
export const QUEENS = {
  solved: {
    caption:
      "A solved board. The queens in rows 1 and 4 share a long diagonal, and that is allowed.",
    board: `
      A. AQ A. B. B.
      C. A. B. BQ B.
      CQ C. C. B. D.
      C. E. E. D. DQ
      E. E. EQ E. D.`,
  },
  reach: {
    caption: "The dots show all that one queen rules out: her row, column, region and neighbours.",
    board: `
      A. A. Ao Bo Bo
      Co Ao Bo BQ Bo
      C. C. Co Bo Do
      C. E. E. Do D.
      E. E. E. Eo D.`,
  },
  smallestRegion: {
    caption: "A region of one cell gives you a queen, and with her a whole row and column.",
    outline: ["region C"],
    board: `
      Ax A. A. B. B.
      Ax Ax B. B. B.
      C! Ax Bx Bx Dx
      Ex Ex E. D. D.
      Ex E. E. E. D.`,
  },
  regionInLine: {
    caption: "The outlined region lies wholly in the top row, so the rest of that row is crossed.",
    outline: ["region A"],
    board: `
      A. A. A. Bx Bx
      C. C. B. B. B.
      C. C. C. B. D.
      C. E. E. D. D.
      E. E. E. E. D.`,
  },
  regionsInLines: {
    caption: "Two regions inside the top two rows leave nothing there for a third.",
    outline: ["region A", "region B"],
    board: `
      A. A. B. B. Cx
      A. A. B. B. Cx
      D. D. D. C. C.
      D. E. E. E. C.
      E. E. E. E. E.`,
  },
  linesInRegions: {
    caption: "The top two rows meet only two regions, so those regions are empty lower down.",
    outline: ["row 1", "row 2"],
    board: `
      A. A. A. B. B.
      A. A. B. B. B.
      C. Ax Bx Bx D.
      C. C. E. D. D.
      C. E. E. E. D.`,
  },
  domino: {
    caption: "Two cells side by side: the four cells along their long sides touch both.",
    outline: ["region C"],
    board: `
      A. A. Ax Ax D.
      B. A. C. C. D.
      B. B. Bx Dx D.
      B. B. E. D. D.
      E. E. E. E. D.`,
  },
  threeInLine: {
    caption: "Three in a line: the two cells beside the middle one touch all three.",
    outline: ["region C"],
    board: `
      A. A. Ax A. D.
      B. C. C. C. D.
      B. B. Bx D. D.
      B. B. E. D. D.
      E. E. E. E. D.`,
  },
  block: {
    caption:
      "Row 1 has only two cells left. Its queen fills that 2×2 block, so the two cells below are out.",
    outline: ["row 1"],
    block: ["r1c2", "r1c3", "r2c2", "r2c3"],
    board: `
      A- A. A. B- B-
      C. Ax Bx B. B.
      C. C. C. B. D.
      C. E. E. D. D.
      E. E. E. E. D.`,
  },
  trial: {
    caption: "Suppose a queen in row 1, column 4. She rules out every cell of the outlined region.",
    outline: ["region A"],
    board: `
      Ao Ao Ao B? B.
      C. C. Ao B. B.
      C. C. C. B. D.
      C. E. E. D. D.
      E. E. E. E. D.`,
  },
  afterTrial: {
    caption: "So take her back and cross the cell. That cross is certain.",
    outline: ["region A"],
    board: `
      A. A. A. Bx B.
      C. C. A. B. B.
      C. C. C. B. D.
      C. E. E. D. D.
      E. E. E. E. D.`,
  },
};
