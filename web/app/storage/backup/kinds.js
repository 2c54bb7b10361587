import { betterScore } from "../../game/eight-queens/game.js";
import { DRAFT, SHELF } from "../drafts.js";
import { ATTEMPTS, BEST_SCORES, LAST_LEVEL } from "../eight-queens.js";
import { GAMES } from "../games.js";
import { mergeProgress, PROGRESS } from "../progress.js";
import { SETTINGS } from "../settings.js";
import { SOLVES } from "../solves.js";
import { addDraft, mergeAttempt, mergeDraft, mergeGame, mergeSolves } from "./merges.js";

/** @import { Kind } from "../kind.js" */
/** @import { Merge } from "./merges.js" */

/** @type {<Value>(kind: Kind<Value>, merge: Merge<Value>) => { kind: Kind<any>, merge: Merge<any> }} */
const exported = (kind, merge) => ({ kind, merge });

/** Every kind but the spare boards, which hold no work, and how an import merges it. */
const EXPORTED = [
  exported(SETTINGS, (ours, theirs) => ({ ...ours, ...theirs, ...ours })),
  exported(PROGRESS, (ours, theirs) => mergeProgress(ours ?? theirs, theirs)),
  exported(SOLVES, mergeSolves),
  exported(GAMES, mergeGame),
  exported(DRAFT, mergeDraft),
  exported(SHELF, addDraft),
  exported(LAST_LEVEL, (ours, theirs) => ours ?? theirs),
  exported(BEST_SCORES, betterScore),
  exported(ATTEMPTS, mergeAttempt),
];

/** @param {string} key */
export const exportedAs = (key) => EXPORTED.find(({ kind }) => kind.keys.test(key));
