/** Turns and mirrors. A solution is each file's rank, both counted from 0. */

import { squareAt } from "../../../../game/eight-queens/chess.js";

/** @typedef {(file: number, rank: number, last: number) => [file: number, rank: number]} Motion */

/** @type {Motion} A quarter turn clockwise. */
export const TURN = (file, rank, last) => [rank, last - file];
/** @type {Motion} Left for right. */
export const MIRROR = (file, rank, last) => [last - file, rank];

/**
 * @param {readonly number[]} ranks
 * @param {Motion} motion
 */
export function moved(ranks, motion) {
  const image = [...ranks];
  for (const [file, rank] of ranks.entries()) {
    const [toFile, toRank] = motion(file, rank, ranks.length - 1);
    image[toFile] = toRank;
  }
  return image;
}

const TURNS = ["", "turned a quarter", "turned a half", "turned three quarters"];

/**
 * The different solutions that one becomes, itself first, each with the simplest way to get it.
 * @param {number[]} first
 * @returns {{ ranks: number[], how: string }[]}
 */
export function membersOf(first) {
  const members = new Map();
  for (const mirrored of ["", "mirrored"]) {
    let ranks = mirrored ? moved(first, MIRROR) : first;
    for (const turned of TURNS) {
      const how = [mirrored, turned].filter(Boolean).join(" and ") || "as listed";
      if (!members.has(ranks.join())) members.set(ranks.join(), { ranks, how });
      ranks = moved(ranks, TURN);
    }
  }
  return [...members.values()];
}

/** @param {readonly number[]} ranks */
export const queensOf = (ranks) => ranks.map((rank, file) => squareAt(file, rank));
