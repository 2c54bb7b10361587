import { QUEENS } from "../diagrams/queens.js";
import { figures } from "../figure.js";
import { section, topic } from "../parts.js";
import { regionControls, regionQuestions } from "./shared.js";

const TERMS = {
  piece: "queen",
  note: "cross",
  notes: "crosses",
  taps: "cross, queen and empty",
  slot: "size",
};

const show = figures("queens");

export const queensHelp = () => [
  section(
    "Rules",
    "The heavy borders cut the board into regions. Place one queen in every row, one in every column and one in every region.",
    "No two queens may touch, not even at a corner. Unlike chess queens, they may share a diagonal as long as they are not neighbours.",
    show(QUEENS.solved, QUEENS.reach),
    "Crosses are your own notes for cells that you have ruled out, and they never count for or against you. Queens that break a rule are flagged at once. The clock stops as the last queen goes down.",
  ),
  section(
    "Ways to think",
    "You will place far more crosses than queens. Keep ruling cells out, and sooner or later a row, a column or a region has only one left.",
    topic(
      "Start with the smallest region",
      "The fewer cells a region has, the more it tells you. After each queen, cross what she rules out and ask which region is smallest now.",
      show(QUEENS.smallestRegion),
    ),
    topic(
      "A region inside one line",
      "When all that is left of a region lies in one row, its queen is that row’s queen, wherever she ends up. The same goes for a column.",
      show(QUEENS.regionInLine),
    ),
    topic(
      "Count regions against lines",
      "Two regions that fit inside two rows use up both rows’ queens. So do three regions in three rows, or any equal number, and the rows need not be neighbours.",
      "It works backwards too. If two rows are covered by just two regions, both regions spend their queens there and have none for anywhere else. Try columns as well.",
      show(QUEENS.regionsInLines, QUEENS.linesInRegions),
    ),
    topic(
      "Cells that touch a whole region",
      "A cell that touches everything left of a region cannot hold a queen, because she would leave that region nowhere to go. Learn these two shapes by sight.",
      show(QUEENS.domino, QUEENS.threeInLine),
    ),
    topic(
      "One queen to a 2×2 block",
      "The four cells of a 2×2 block all touch, so it holds one queen at most. This ties neighbouring rows together: their queens stand at least two columns apart, and narrowing one row narrows the next.",
      show(QUEENS.block),
    ),
    topic(
      "Try a cell",
      "When nothing else stirs, imagine a queen on a cell next to a cramped region. If some row, column or region then runs out of room, she cannot be there. If nothing breaks, you have learned nothing yet: take her back all the same.",
      show(QUEENS.trial, QUEENS.afterTrial),
    ),
  ),
  regionControls(TERMS),
  regionQuestions(TERMS),
  section(
    "Where it comes from",
    "Queens descends from Eight Queens, the chess problem of 1848. It keeps one queen to each row and column, shortens the diagonals to a single step, and adds regions to single out one answer.",
    "The result is exactly Star Battle with one star, so all that you learn here carries over.",
  ),
];
