import { h } from "../../../ui/dom.js";
import { explorerAddress, explorerList } from "../../../ui/eight-queens/explore-links.js";
import { EIGHT_QUEENS } from "../diagrams/eight-queens.js";
import { figures } from "../figure.js";
import { controls, questions, section, topic } from "../parts.js";
import { solutionList } from "../solutions.js";
import { COMMON_CONTROLS } from "./shared.js";

const show = figures("eight-queens");

/** @type {(label: string, ...place: Parameters<typeof explorerAddress>) => HTMLElement} */
const explore = (label, ...place) => h("p", {}, h("a", { href: explorerAddress(...place) }, label));

const rules = () =>
  section(
    "Rules",
    "Place as many queens as the board has rows, so that none attacks another. A queen attacks along her row, her column and both diagonals, all the way to the edge.",
    "Squares have their chess names. Columns are files, lettered from the left. Rows are ranks, numbered from the bottom.",
    show(EIGHT_QUEENS.reach),
    "Attacked squares are striped and will not take a queen: tap one to see who attacks it. Given queens wear a padlock and stay put. If a rank or file that needs a queen has no safe square left, the game points it out, and you can step back.",
    topic(
      "Moves and stars",
      "Placing a queen is a move, and so is lifting one. Undo is free but does not give the move back, redo costs a move, and restart returns to zero. A restart can be undone until your next move.",
      "Par is the number of queens that you have to place. Make par without a hint for three stars. Stay within twice par for two. Any other solution earns one, and the level list remembers your best.",
    ),
    topic(
      "Fresh levels",
      "After the seven levels come as many more as you like, from 8×8 to 12×12. The given queens leave exactly one way to finish, and every one of them is needed for that. Each size keeps its own game and its best result. New deals another board, and until your next move Undo brings the old one back.",
    ),
  );

const waysToThink = () =>
  section(
    "Ways to think",
    topic(
      "Backtracking",
      "Begin on the top rank and put a queen on its first safe square from the left. Do the same on the rank below. When a rank has no safe square, back up: move the previous queen to her next safe square, or lift her and back up again if she has none.",
      show(EIGHT_QUEENS.stuck, EIGHT_QUEENS.stuckAgain, EIGHT_QUEENS.backtracked),
      "It never fails, but it is no way to make par. On 8×8 it places 113 queens and takes 105 back before it reaches a solution.",
      explore("Watch it happen", "watch"),
    ),
    topic(
      "Knight’s moves",
      "A knight’s move, two squares one way and one across, is the closest that two queens can stand in peace. Many solutions are built from chains of them.",
      show(EIGHT_QUEENS.knights),
    ),
    topic(
      "The crowded middle",
      "Diagonals are longest through the centre, so a queen there takes away the most squares, and the middle tends to run out of room first. Spread out: no 8×8 solution has more than three queens on the middle sixteen squares.",
      show(EIGHT_QUEENS.middle, EIGHT_QUEENS.edge),
      explore("See how far a queen reaches from each square", "attacks"),
    ),
    topic(
      "Symmetry",
      "Turn or mirror a solution and it is still a solution. The 92 on a chessboard are only 12 patterns seen from different sides. Failures mirror too: on an empty board, a first queen that leads nowhere will do no better on the matching square opposite.",
      show(
        { ...EIGHT_QUEENS.backtracked, caption: "The solution that backtracking found." },
        EIGHT_QUEENS.mirrored,
      ),
      explore("Turn and mirror all twelve", "solutions"),
    ),
    topic(
      "Evens, then odds",
      "Going through the files from a, put queens on the even ranks in rising order, then on the odd ranks in rising order. Divide the board’s size by 6: the recipe works if the remainder is 0, 1, 4 or 5. That covers sizes 4 to 7, but not 8.",
      show(EIGHT_QUEENS.recipe, EIGHT_QUEENS.recipeFails),
      explore("Try any size, and mend the ones that fail", "recipe"),
    ),
    topic(
      "With given queens, start where it is tight",
      "Do not start at the top. Count the safe squares on each empty rank and take the rank with the fewest, then count again. There is less to choose from, and a wrong choice shows up sooner.",
      show(EIGHT_QUEENS.tightest),
      explore("Compare the two ways to search", "watch", 8, "fewest"),
    ),
    topic(
      "Why 6×6 is awkward",
      "A larger board ought to have more solutions, yet 5×5 has 10 and 6×6 has only 4. They are one pattern turned and mirrored, and none uses a corner, so the most natural first move is already a wrong one.",
      explore("See which squares lead anywhere", "completions", 6),
    ),
  );

/** @param {import("../../../ui/view.js").ViewContext} context */
export const eightQueensHelp = (context) => [
  rules(),
  waysToThink(),
  section(
    "Explore",
    "Five views of the problem, to play with or to show to a class. Each has an address of its own, which keeps the size of the board.",
    explorerList(),
  ),
  section(
    "Controls",
    controls([
      { does: "Place or lift a queen", gesture: "Tap or click", keys: ["Space", "Enter", "Q"] },
      { does: "Lift a queen", keys: ["Backspace"] },
      ...COMMON_CONTROLS,
      { does: "Deal a new fresh level", keys: ["N"] },
      { does: "Explore", keys: ["E"] },
    ]),
  ),
  section(
    "Questions",
    ...questions([
      [
        "Must I guess?",
        "Here, yes, a little. Most levels have several solutions, and trying a square and backing up is part of the game. Looking ahead before you place is what saves moves.",
      ],
      [
        "May two queens share a diagonal?",
        "No, however far apart they are. That is the great difference from Queens, where only touching counts.",
      ],
      [
        "What does a hint tell me?",
        "First, whether your queens can still be completed, and in how many ways. Ask again to learn which queens to lift or which line to look at, and once more for a square on that line. A hint costs no move, but it gives up the third star until you restart. Opening your own position under Explore counts as a hint too.",
      ],
      [
        "Is my game saved?",
        "Yes, after every move, in this browser. Each level keeps its own position and its best result.",
      ],
    ]),
  ),
  section(
    "Solutions",
    "Open a level to see one way to solve it. Looking does not cost you a star.",
    solutionList(context),
  ),
  section(
    "Where it comes from",
    "Max Bezzel, a chess composer, set the problem in 1848, and this program is named after him. By 1850 Franz Nauck had found all 92 solutions, and Carl Friedrich Gauss had puzzled over it too.",
    "Every board from 4×4 up has a solution, and the search for one has become the classic first lesson in backtracking.",
  ),
];
