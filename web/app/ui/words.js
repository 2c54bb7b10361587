/**
 * "1 hint", "2 hints".
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) => capitalised(text).replace(/[^.!?]$/, "$&.");

/**
 * "0:07", "12:30", "1:02:03".
 * @param {number} milliseconds
 */
export function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  /** @param {number} value */
  const part = (value) => String(value % 60).padStart(2, "0");
  if (minutes < 60) return `${minutes}:${part(seconds)}`;
  return `${Math.floor(minutes / 60)}:${part(minutes)}:${part(seconds)}`;
}

/**
 * "8×8 · Hard".
 * @param {{ size: number }} shape
 * @param {string | null} level
 */
export function boardLabel({ size }, level) {
  return level && level !== "beyond"
    ? `${size}×${size} · ${capitalised(level)}`
    : `${size}×${size}`;
}

/** @param {number | null} rating */
export const ratingText = (rating) =>
  rating === null ? "" : `This board is rated ${rating}: the more there is to find, the higher.`;
