import { createBoard } from "../../../board/board.js";
import { pictureOf } from "../../../board/chess-picture.js";
import { latestOnly } from "../../../engine/latest.js";
import { attackersOf, fileOf, rankOf, squaresOf } from "../../../game/eight-queens/chess.js";
import { button, setEnabled, tool } from "../../../ui/buttons.js";
import { differenceText, notSafe } from "../remarks.js";
import { createCaption, createScale, footnote, many } from "./parts.js";

/**
 * A heat map of how many completions pass through each square, of a position that can be changed.
 * @type {import("./frame.js").MakeScene}
 */
export function completionsScene({ engine, signal, size, detail, setDetail }) {
  const squares = squaresOf(size);
  let queens = detail ? detail.split(",") : [];
  /** @type {string[][]} */
  const earlier = [];
  /** @type {string | undefined} The empty square on the most completions, once that is known. */
  let hottest;
  const requests = latestOnly(signal);

  const label = `Completions through each square, ${size} by ${size}`;
  const board = createBoard({ size, piece: "queen", chess: true, label, input: { onTap: tap } });
  const caption = createCaption();
  const scale = createScale();
  const retry = button("Try again", () => {
    board.cursor.focus();
    count();
  });
  const tools = {
    undo: tool("undo", "Undo", undo, "Z"),
    hottest: tool("wand", "Best square", takeHottest, "B"),
    clear: tool("close", "Clear", () => change([])),
  };

  /** @param {number} cell */
  function tap(cell) {
    const square = squares[cell];
    if (queens.includes(square)) return change(queens.filter((queen) => queen !== square));
    if (attackersOf(square, queens).length === 0) return change([...queens, square]);
    const refusal = notSafe(size, queens, square);
    board.update({ evidence: refusal.evidence });
    caption.show(refusal);
  }

  function takeHottest() {
    if (hottest) change([...queens, hottest]);
  }

  /** @param {string[]} next */
  function change(next) {
    earlier.push(queens);
    moveTo(next);
  }

  function undo() {
    const last = earlier.pop();
    if (last) moveTo(last);
  }

  /** @param {string[]} next */
  function moveTo(next) {
    const news = differenceText(size, queens, next);
    queens = next;
    setDetail(queens.join());
    count(news);
  }

  /** The queens move at once, and the figures follow when the engine has counted. */
  function count(news = "") {
    hottest = undefined;
    retry.hidden = true;
    board.update({ ...pictureOf(size, queens), evidence: null, solved: queens.length === size });
    board.element.classList.add("counting");
    setEnabled(tools.undo, earlier.length > 0);
    setEnabled(tools.clear, queens.length > 0);
    requests.run({
      work: (signal) => engine.call({ op: "nqueens-heat", size, given: queens }, { signal }),
      done({ completions, through }) {
        showHeat(squares.map((square) => through[fileOf(square)][rankOf(square)]));
        caption.show(words(completions, size - queens.length), news);
      },
      failed({ message }) {
        showHeat([]);
        caption.show({ title: "Not counted", text: message, tone: "fault" }, news);
        retry.hidden = false;
      },
    });
  }

  /** @param {number[]} counts In reading order, or none if they are not known. */
  function showHeat(counts) {
    const isOpen = squares.map(
      (square) => !queens.includes(square) && attackersOf(square, queens).length === 0,
    );
    const open = counts.filter((_, cell) => isOpen[cell]);
    const most = Math.max(0, ...open);
    // The colours span only the figures that occur, which on a large board are close together.
    const least = open.every((figure) => figure === most) ? 0 : Math.min(...open);
    hottest = squares.find((_, cell) => isOpen[cell] && most > 0 && counts[cell] === most);
    const gauges = counts.map((figure, cell) => {
      const heat = figure && (figure - least) / (most - least);
      return isOpen[cell] ? { figure, heat, meaning: many(figure, "completion") } : undefined;
    });
    board.update({ gauges });
    scale.show(least, most, most === 1 ? "completion" : "completions");
    scale.element.hidden = most === 0;
    board.element.classList.remove("counting");
    setEnabled(tools.hottest, hottest !== undefined);
  }

  caption.show({ title: "Counting…", text: "" }, null);
  scale.element.hidden = true;
  count();
  return {
    board: board.element,
    panel: [
      caption.element,
      scale.element,
      retry,
      footnote(
        "Every completion has one queen on each rank and file, so the numbers along any empty line add up to the total. A square marked 0 is safe for now, but leads nowhere.",
      ),
    ],
    tools: Object.values(tools),
    keys: {
      ...board.cursor.keys,
      q: board.cursor.act(tap),
      z: undo,
      "mod+z": undo,
      b: takeHottest,
    },
  };
}

/**
 * @param {number} completions
 * @param {number} missing How many queens are still to be placed.
 */
function words(completions, missing) {
  if (missing === 0)
    return { title: "A solution", text: "Lift some queens to see what else fits." };
  if (completions === 0)
    return {
      title: "No way to finish",
      text: "No solution has all of these queens in it. Tap one to lift her.",
      tone: "fault",
    };
  return {
    title: `${many(completions, "way")} to finish`,
    text:
      completions === 1
        ? "The squares marked 1 are the rest of the solution."
        : "Each number counts those with a queen on that square. Tap to place or lift a queen.",
  };
}
