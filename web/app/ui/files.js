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

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(new Error("the file could not be read"));
    reader.readAsDataURL(file);
  });
}
