import { isBlank, packSketch, readDraft, shelfKey } from "../drafts.js";

/** @import { Merge } from "./kinds.js" */

/**
 * The editor has one draft in hand, so of two different ones the file's goes on the shelf.
 * @param {Merge} merge
 */
export function mergeDraft(merge) {
  const { key, data, ours, theirs, put, report } = merge;
  const [own, other] = [ours, theirs].map(readDraft).map((draft) => draft?.steps[draft.at]);
  if (!own) {
    put(key, data);
    report.drafts++;
  } else if (other && !isBlank(other) && shelfKey(other) !== shelfKey(own)) {
    const shelved = shelfKey(other);
    // One that is on the file's shelf too is counted there.
    if (!theirs.read(shelved, Boolean))
      mergeShelved({ ...merge, key: shelved, data: packSketch(other) });
  }
}

/** @param {Merge} merge */
export function mergeShelved({ key, data, ours, put, report }) {
  if (ours.read(key, Boolean)) return;
  put(key, data);
  report.drafts++;
}
