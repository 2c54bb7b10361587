/** Bezzel's own data nests eight deep at most. Writing JSON overflows the stack at a few thousand. */
const MOST_NESTING = 32;

/** Data that is too large rather than damaged. The message is fit to follow "it". */
export class PastLimit extends Error {}

/**
 * Looks at the text alone, since parsing millions of levels would take seconds.
 * @param {string} text JSON, or what claims to be
 * @throws {PastLimit}
 */
export function expectShallow(text) {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length && depth <= MOST_NESTING; at++) {
    const sign = text[at];
    if (sign === '"') quoted = !quoted;
    else if (quoted) at += sign === "\\" ? 1 : 0;
    else if (sign === "[" || sign === "{") depth++;
    else if (sign === "]" || sign === "}") depth--;
  }
  if (depth > MOST_NESTING) throw new PastLimit(`is nested over ${MOST_NESTING} deep`);
}

/**
 * Whether a value was `{…}` in JSON. Its `constructor` cannot tell, since that may be one of its keys.
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => boolean} whether it could be the id of a level or a technique */
export const isName = (value) => typeof value === "string" && value.length <= 40;

/** @type {(value: any) => boolean} whether it could be a clock's milliseconds */
export const isTime = (value) =>
  Number.isFinite(value) && value >= 0 && value <= Number.MAX_SAFE_INTEGER;
