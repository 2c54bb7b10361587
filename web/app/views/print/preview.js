import { fill, h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";

/** The pages as they will be printed. Each is an image, so no title can become markup. */
export function createPreview() {
  const element = h(
    "section",
    { class: "print-preview", "aria-label": "Preview" },
    h("p", { class: "print-blank" }, "The pages will appear here."),
  );
  /** @type {string[]} */
  let addresses = [];

  function release() {
    for (const address of addresses) URL.revokeObjectURL(address);
  }

  return {
    element,
    release,

    /** @param {import("../../engine/api.js").Printed} printed */
    show({ shown, pages }) {
      release();
      addresses = shown.map(({ svg }) =>
        URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
      );
      const sheets = shown.map(({ number }, index) => {
        const skipped = (shown[index + 1]?.number ?? pages + 1) - number - 1;
        return h(
          "figure",
          {},
          h("img", { src: addresses[index], alt: `Preview of page ${number}` }),
          h(
            "figcaption",
            {},
            `Page ${number}`,
            skipped > 0 && `, then ${counted(skipped, "page")} not shown`,
          ),
        );
      });
      fill(element, sheets);
      element.classList.remove("stale");
    },

    /** Until the next `show`, these pages are not what the form says. */
    markStale: () => element.classList.add("stale"),
    isStale: () => element.classList.contains("stale"),
  };
}
