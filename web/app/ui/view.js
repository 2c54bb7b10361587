/**
 * @typedef {object} Services
 * @property {import("../engine/client.js").Engine} engine
 * @property {import("../storage/store.js").Store} store
 * @property {import("../storage/settings.js").Settings} settings
 *
 * @typedef {object} Visit
 * @property {string} name in `#/help/queens`, "help"
 * @property {string} rest and "queens"
 * @property {AbortSignal} signal aborts when the view is left
 * @property {Map<string, any>} memory what views keep between visits, until a reload
 *
 * @typedef {Services & Visit} ViewContext
 *
 * @typedef {object} View
 * @property {(container: HTMLElement, context: ViewContext) => (() => void) | void} mount
 *   Fills the container. It may return a clean-up, for what `signal` does not end.
 */

export {};
