/**
 * The encoding of a text file. UTF-16 shows by its byte-order mark, or by the zero half of its first
 * character.
 * @param {Uint8Array} bytes
 */
export function encodingOf([first, second]) {
  /** @type {(low: number, high: number) => boolean} */
  const isUtf16 = (low, high) =>
    (low === 0xff && high === 0xfe) || (low > 0 && low < 0x80 && high === 0);
  if (isUtf16(first, second)) return "utf-16le";
  return isUtf16(second, first) ? "utf-16be" : "utf-8";
}
