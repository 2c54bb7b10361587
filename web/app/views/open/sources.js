/**
 * @typedef {{ name: string | null } & ({ text: string } | { image: Blob } | { refusal: string })} Source
 *   Something that was brought to the box. Only a file has a name.
 */

/** Even with its line ends escaped, this much fits in one request to the server. */
const MOST_TEXT_KIB = 120;
const MOST_IMAGE_MIB = 20;
const TOO_LONG = `This is more than ${MOST_TEXT_KIB} KiB of text. Open a part of it at a time.`;

/** How PNG, JPEG and WebP begin, since a file's name may say nothing or lie. */
const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/**
 * @param {string} text
 * @param {string | null} [name]
 * @returns {Source}
 */
export function textSource(text, name = null) {
  if (new Blob([text]).size > MOST_TEXT_KIB * 1024) return { name, refusal: TOO_LONG };
  return { name, text: text.replace(/\r\n?/g, "\n") };
}

/**
 * @param {Blob} file
 * @param {string | null} name
 * @returns {Promise<Source>}
 */
export async function fileSource(file, name) {
  // UTF-16 takes two bytes for each one that is sent on.
  const mostBytes = 2 * MOST_TEXT_KIB * 1024;
  const start = await file
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => null);
  if (!start) return { name, refusal: "This could not be read. Is it a folder?" };

  const bytes = new Uint8Array(start);
  if (IMAGE_START.test(String.fromCharCode(...bytes.subarray(0, 12))))
    return file.size > MOST_IMAGE_MIB * 1024 * 1024
      ? { name, refusal: `This picture is over ${MOST_IMAGE_MIB} MiB. Crop it to the board.` }
      : { name, image: file };

  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (file.type.startsWith("image/") || text.includes("\0"))
    return { name, refusal: "This is neither text nor a PNG, JPEG or WebP picture." };
  return file.size > mostBytes ? { name, refusal: TOO_LONG } : textSource(text, name);
}

/**
 * UTF-16 shows by its byte-order mark, or by the zero half of its first character.
 * @param {Uint8Array} bytes
 */
function encodingOf([first, second]) {
  /** @type {(low: number, high: number) => boolean} */
  const isUtf16 = (low, high) =>
    (low === 0xff && high === 0xfe) || (low > 0 && low < 0x80 && high === 0);
  if (isUtf16(first, second)) return "utf-16le";
  return isUtf16(second, first) ? "utf-16be" : "utf-8";
}
