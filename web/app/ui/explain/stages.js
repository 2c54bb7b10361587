import { cellsNamed, changesOf } from "../../game/hint.js";

/** @import { StepReport } from "../../engine/api.js" */
/** @import { Evidence, Ghost } from "../../board/evidence.js" */

/**
 * @typedef {object} Stage one picture, and the words that go with it
 * @property {"look" | "reason" | "supposition" | "link" | "dead-end"} kind
 * @property {string} title
 * @property {string} [detail] stands beside the title
 * @property {string} text
 * @property {Evidence} evidence
 */

/**
 * Where to look, with nothing of the conclusion.
 * @param {StepReport} step
 * @param {number} size
 * @returns {Stage}
 */
export function lookStage(step, size) {
  const { units, counterUnits, cells, supposed } = evidenceOf(step, size);
  const place = { units, counterUnits, spotlight: true };
  const hasUnits = step.units.length + step.counter_units.length > 0;
  const evidence = step.chain ? { ...place, supposed } : hasUnits ? place : { ...place, cells };
  return { kind: "look", title: step.name, text: step.look, evidence };
}

/**
 * Why a step holds: one stage, or for a contradiction its supposition, links and dead end.
 * @param {StepReport} step
 * @param {number} size
 * @returns {Stage[]}
 */
export function reasonStages(step, size) {
  const { name: title, text, chain } = step;
  const evidence = evidenceOf(step, size);
  if (!chain) return [{ kind: "reason", title, text, evidence }];

  const { supposed, units } = evidence;
  /** @param {number} links how many have been played */
  const ghostsAfter = (links) => chain.slice(0, links).flatMap((link) => ghostsOf(link, size));
  /** @type {Stage[]} */
  const links = chain.map((link, index) => {
    const own = evidenceOf(link, size);
    return {
      kind: "link",
      title: `Link ${index + 1} of ${chain.length}`,
      detail: link.name,
      text: link.text,
      evidence: {
        ...own,
        supposed: [...supposed, ...own.supposed],
        ghosts: ghostsAfter(index),
      },
    };
  });
  return [
    { kind: "supposition", title, text, evidence: { supposed, units, spotlight: true } },
    ...links,
    {
      kind: "dead-end",
      title: "Dead end",
      text: step.dead_end ?? text,
      evidence: { ...evidence, ghosts: ghostsAfter(chain.length), impossible: true },
    },
  ];
}

/** @type {(step: StepReport, size: number) => Ghost[]} */
const ghostsOf = (step, size) =>
  changesOf(step, size).flatMap(([cell, mark]) => (mark === "empty" ? [] : { cell, mark }));

/**
 * @param {StepReport} step
 * @param {number} size
 */
function evidenceOf(step, size) {
  return {
    units: step.units,
    counterUnits: step.counter_units,
    cells: cellsNamed(step.cells, size),
    blocks: step.blocks.map((block) => cellsNamed(block, size)),
    marked: ghostsOf(step, size),
    supposed: cellsNamed(step.supposed ? [step.supposed] : [], size),
    spotlight: true,
  };
}
