/**
 * @typedef {Record<string, () => unknown>} KeyBindings
 *   Named in lower case, such as "q", "arrowup", "space", "shift+z" and "mod+z" (Ctrl or Cmd).
 */

const TEXT_FIELDS = "input, textarea, select, [contenteditable]";
const STEERABLE = "[type=radio], [type=range]";
const STEERING = /^(arrow|page|home$|end$|space$|enter$)/;
const PRESSABLE = "button, a, summary";
const REPEATABLE = /arrow|^[wasd]$|[yz]$/;

/**
 * Listens on the whole page, but leaves alone dialogs, text fields and unbound shortcuts.
 * @param {KeyBindings | (() => KeyBindings)} keys or what gives those that apply now
 * @param {AbortSignal} [signal]
 * @returns {() => void} stops listening
 */
export function bindKeys(keys, signal) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const name = keyName(event);
    const bindings = typeof keys === "function" ? keys() : keys;
    if (!Object.hasOwn(bindings, name) || event.defaultPrevented) return;
    if (document.querySelector("dialog[open]") || belongsToTarget(name, event.target)) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.test(name)) bindings[name]();
  }
  document.addEventListener("keydown", onKeyDown, { signal });
  return () => document.removeEventListener("keydown", onKeyDown);
}

/**
 * The usual keys for undo and redo.
 * @param {() => unknown} undo
 * @param {() => unknown} redo
 * @returns {KeyBindings}
 */
export function historyKeys(undo, redo) {
  return { z: undo, "mod+z": undo, y: redo, "mod+y": redo, "shift+z": redo, "mod+shift+z": redo };
}

/**
 * A Latin letter counts as typed. In any other script, the key's place on the keyboard counts.
 * @param {KeyboardEvent} event
 */
export function keyName({ key = "", code, ctrlKey, metaKey, altKey, shiftKey }) {
  const isOtherScript = /^[\p{L}\p{M}]$/u.test(key) && !/^[a-z]$/i.test(key);
  const base = isOtherScript && code.startsWith("Key") ? code.slice(3) : key.replace(" ", "space");
  const parts = [(ctrlKey || metaKey) && "mod", altKey && "alt", shiftKey && "shift", base];
  return parts.filter(Boolean).join("+").toLowerCase();
}

/**
 * @param {string} name
 * @param {EventTarget | null} target
 */
function belongsToTarget(name, target) {
  if (!(target instanceof Element)) return false;
  if (target.matches(STEERABLE)) return STEERING.test(name);
  const presses = name === "space" || name === "enter";
  return Boolean(target.closest(TEXT_FIELDS) || (presses && target.closest(PRESSABLE)));
}

/**
 * @param {import("../board/board.js").Board["zoom"]} zoom
 * @returns {KeyBindings}
 */
export function zoomKeys(zoom) {
  return zoom ? { "+": zoom.in, "shift++": zoom.in, "=": zoom.in, "-": zoom.out } : {};
}
