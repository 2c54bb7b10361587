import { h } from "./dom.js";

/**
 * Saves a file among the browser's downloads.
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} type its media type
 */
export function download(name, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
