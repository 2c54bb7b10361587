import { dismissNotice, showNotice } from "../../ui/notice.js";

const READING_TIME = 6000;
let timer = 0;

/**
 * A notice that goes by itself, since on a phone it lies over some of the controls.
 * @param {string} message
 */
export function showBriefNotice(message) {
  clearTimeout(timer);
  showNotice("editor", message);
  timer = setTimeout(dropBriefNotice, READING_TIME);
}

export const dropBriefNotice = () => dismissNotice("editor");
