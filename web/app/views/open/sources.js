import { MAX_PICTURE_BYTES, MAX_TEXT_BYTES } from "../../engine/limits.js";
import { encodingOf } from "../../storage/encoding.js";

/**
 * @typedef {{ name: string | null } & ({ text: string } | { image: Blob } | { refusal: string })} Source
 *   Something that was brought to the box. Only a file has a name.
 */

const TOO_LONG = `This is more than ${MAX_TEXT_BYTES >> 10} KiB of text. Open a part of it at a time.`;

/** How PNG, JPEG and WebP begin, since a file's name may say nothing or lie. */
const IMAGE_START = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

/**
 * @param {string} text
 * @param {string | null} [name]
 * @returns {Source}
 */
export function textSource(text, name = null) {
  if (new Blob([text]).size > MAX_TEXT_BYTES) return { name, refusal: TOO_LONG };
  return { name, text: text.replace(/\r\n?/g, "\n") };
}

/**
 * @param {Blob} file
 * @param {string | null} name
 * @returns {Promise<Source>}
 */
export async function fileSource(file, name) {
  // UTF-16 takes two bytes for each one that is sent on.
  const mostBytes = 2 * MAX_TEXT_BYTES;
  const start = await file
    .slice(0, mostBytes)
    .arrayBuffer()
    .catch(() => null);
  if (!start) return { name, refusal: "This could not be read. Is it a folder?" };

  const bytes = new Uint8Array(start);
  if (IMAGE_START.test(String.fromCharCode(...bytes.subarray(0, 12))))
    return file.size > MAX_PICTURE_BYTES
      ? {
          name,
          refusal: `This picture is over ${MAX_PICTURE_BYTES >> 20} MiB. Crop it to the board.`,
        }
      : { name, image: file };

  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (file.type.startsWith("image/") || text.includes("\0"))
    return { name, refusal: "This is neither text nor a PNG, JPEG or WebP picture." };
  return file.size > mostBytes ? { name, refusal: TOO_LONG } : textSource(text, name);
}
