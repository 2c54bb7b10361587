import { byId, h, plainText } from "./dom.js";

/**
 * Tells screen readers. Each message is a new node, so a repeated one is spoken again.
 * @param {string} message
 */
export function announce(message) {
  byId("announcer").replaceChildren(h("p", {}, message));
}

/** @param {import("./play-layout.js").Message} message */
export const announceMessage = ({ title, detail, text }) =>
  announce(`${[title, detail].filter(Boolean).join(", ")}. ${plainText(text)}`);

// Whoever reads on to the end of a view should not find the last one's news there.
export const forgetAnnouncements = () => byId("announcer").replaceChildren();
