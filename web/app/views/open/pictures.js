import { h } from "../../ui/dom.js";

/** Of the cropped picture, in pixels. */
const SIDE = 900;

/**
 * The board's part of the picture, with enough around it to show a row that was missed.
 * @param {Blob} file
 * @param {import("../../engine/api.js").PictureReport["frame"]} frame
 */
export async function cropped(file, { x, y, width, height }) {
  const whole = await createImageBitmap(file).catch(() => null);
  if (!whole) return h("p", { class: "open-note" }, "This browser cannot show the picture.");
  const margin = width * 0.04;
  const canvas = h("canvas", {
    width: SIDE,
    height: SIDE,
    role: "img",
    "aria-label": "The board in your picture",
  });
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  const [across, down] = [width + 2 * margin, height + 2 * margin];
  context?.drawImage(whole, x - margin, y - margin, across, down, 0, 0, SIDE, SIDE);
  whole.close();
  return canvas;
}
