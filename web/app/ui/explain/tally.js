import { h } from "../dom.js";
import { totals } from "./pictures.js";

/** @typedef {(string | HTMLElement)[]} Term */

/** A phone's line holds so many badges and factors. */
const ONE_LINE = 5;

/** @type {(side: string, count: number) => HTMLElement} */
const badge = (side, count) => h("b", { class: `count ${side}` }, String(count));

/**
 * A count's sums, in the same badges as on the board, so that they are their key too.
 * @param {import("./pictures.js").Tally} tally
 */
export function drawTally(tally) {
  const { need, room, blocks, loose, isPartial } = tally;
  const { needed, fitting } = totals(tally);
  const roomTerms = [
    ...terms("room", room),
    ...terms("room", blocks.filter(Boolean)),
    ...terms("loose", loose > 0 ? [loose] : []),
  ];
  const needTerms = need.map((count) => [badge("need", count)]);
  // Beside a long room, the need's total will do.
  const isCrowded = !isPartial && [...needTerms, ...roomTerms].flat().length > ONE_LINE;
  return h(
    "span",
    { class: "sums" },
    sum("Need", isCrowded ? [[badge("need", needed)]] : needTerms, needed),
    !isPartial && sum("Room", roomTerms, fitting),
  );
}

/** @type {(side: string, counts: number[]) => Term[]} three or more alike are a product */
const terms = (side, counts) =>
  [...new Set(counts)].flatMap((count) => {
    const alike = counts.filter((other) => other === count);
    return alike.length > 2
      ? [[`${alike.length}×`, badge(side, count)]]
      : alike.map(() => [badge(side, count)]);
  });

/** @type {(label: string, terms: Term[], total: number) => HTMLElement} */
function sum(label, terms, total) {
  const written = terms.flatMap((term, at) => (at > 0 ? ["+ ", ...term] : term));
  const result = written.length === 0 ? "0" : written.length > 1 && `= ${total}`;
  return h("span", { class: "sum" }, h("span", {}, `${label} `), written, result, " ");
}
