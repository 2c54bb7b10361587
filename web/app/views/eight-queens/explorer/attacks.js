import { createBoard } from "../../../board/board.js";
import { pictureOf } from "../../../board/chess-picture.js";
import { squareAt, squaresOf } from "../../../game/eight-queens/chess.js";
import { setEnabled, tool } from "../../../ui/buttons.js";
import { chessIcon } from "../../../ui/eight-queens/icons.js";
import { createCaption, createScale, footnote } from "./parts.js";
import { reachOf } from "./reach.js";

/** The coolest ring keeps a little colour, so that it is seen to be part of the map. */
const COOLEST = 0.1;

/**
 * A heat map of how many squares a queen attacks, with one queen to try it out.
 * @type {import("./frame.js").MakeScene}
 */
export function attacksScene({ size, detail, setDetail }) {
  const squares = squaresOf(size);
  const half = Math.floor((size - 1) / 2);
  const [corner, middle] = [squareAt(0, 0), squareAt(half, half)];
  const [least, most] = [corner, middle].map((square) => reachOf(square, size).total);
  let queen = detail;

  const gauges = squares.map((square) => {
    const { total } = reachOf(square, size);
    const heat = COOLEST + ((1 - COOLEST) * (total - least)) / (most - least);
    return { figure: total, heat, meaning: `attacks ${total} squares` };
  });
  const board = createBoard(
    {
      size,
      piece: "queen",
      chess: true,
      label: `Squares attacked from each square, ${size} by ${size}`,
      input: { onTap: (cell) => moveTo(squares[cell] === queen ? "" : squares[cell]) },
    },
    { gauges, patterns: false },
  );
  const caption = createCaption();
  const scale = createScale();
  scale.show(least, most, "squares");
  const clear = tool("close", "Clear", () => moveTo(""), "Esc");

  /** @param {string} square */
  function moveTo(square) {
    queen = square;
    setDetail(queen);
    render();
  }

  function words() {
    if (!queen)
      return {
        title: `${least} at the edge, ${most} in the middle`,
        text: "Each number is how many squares a queen would attack from there. Tap one to see them.",
      };
    const { eachLine, diagonally, total } = reachOf(queen, size);
    return {
      title: `From ${queen} she attacks ${total} squares`,
      text: `${eachLine} on her rank, ${eachLine} on her file and ${diagonally} on her diagonals. That leaves ${size * size - total - 1} for the other queens.`,
    };
  }

  function render() {
    const { marks, striped } = pictureOf(size, queen ? [queen] : []);
    board.update({ marks, evidence: { cells: striped } });
    setEnabled(clear, queen !== "");
    caption.show(words());
  }

  render();
  return {
    board: board.element,
    panel: [
      caption.element,
      scale.element,
      footnote(
        "Ranks and files are as long everywhere. Only the diagonals differ, and each ring nearer the middle adds two squares to them.",
      ),
    ],
    tools: [
      tool(chessIcon("corner"), "Corner", () => moveTo(corner)),
      tool(chessIcon("middle"), "Middle", () => moveTo(middle)),
      clear,
    ],
    keys: { ...board.cursor.keys, escape: () => moveTo("") },
  };
}
