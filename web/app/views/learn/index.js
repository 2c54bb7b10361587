import { EngineError } from "../../engine/client.js";
import { button } from "../../ui/buttons.js";
import { deadEnd, wayOn } from "../../ui/dead-end.js";
import { fill } from "../../ui/dom.js";
import { sentence } from "../../ui/words.js";
import { contents } from "./contents.js";
import { loadCourse } from "./course.js";
import { openDrills } from "./drill.js";
import { openFirstMinute } from "./first-minute.js";
import { openLesson } from "./lesson.js";

/** @typedef {import("../../ui/view.js").Services & { signal: AbortSignal }} Visit ends on leaving */

/** @type {import("../../ui/view.js").View["mount"]} */
export function mount(container, context) {
  const leaving = new AbortController();
  const visit = { ...context, signal: leaving.signal };
  const path = context.rest.toLowerCase();

  async function open() {
    try {
      if (path === "first-minute") openFirstMinute(container, visit);
      else openPage(container, await loadCourse(visit), path, visit);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (visit.signal.aborted) return;
      const retry = button("Try again", open, "primary");
      fill(container, deadEnd("The lessons did not load", sentence(error.message), retry));
    }
  }

  open();
  return () => leaving.abort();
}

/**
 * @param {HTMLElement} container
 * @param {import("./course.js").Topic[]} course
 * @param {string} path
 * @param {Visit} visit
 */
function openPage(container, course, path, visit) {
  if (path === "") return fill(container, contents(course, visit.store));
  for (const [index, topic] of course.entries()) {
    if (path === topic.id) return openLesson(container, topic, visit);
    if (path === `${topic.id}/drill`) return openDrills(container, topic, course[index + 1], visit);
  }
  const all = wayOn("#/learn", "See the lessons");
  fill(container, deadEnd("No such lesson", `No technique is called “${path}”.`, all));
}
