import { recordFirstMinute } from "../../storage/progress.js";
import { iconButton } from "../../ui/buttons.js";
import { byId, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { counted } from "../../ui/words.js";

/** @param {ReturnType<typeof import("../../storage/daily-summary.js").dailySummary>} daily */
export function homeLinks({ streak, todayDone }) {
  const waiting = Object.values(todayDone).includes(false) ? "Today’s boards" : "Done today";
  return h(
    "nav",
    { class: "home-links", "aria-label": "More" },
    homeLink(
      "daily",
      "Daily",
      streak > 0 ? `${counted(streak, "day")} in a row` : waiting,
      streak > 0 && String(streak),
    ),
    homeLink("learn", "Learn", "Lessons, drills"),
    homeLink("records", "Records", "Your times"),
    homeLink("open", "Open", "Pictures, links"),
    homeLink("editor", "Editor", "Draw a board"),
    homeLink("print", "Print", "Sheets, books"),
  );
}

/** @type {(route: import("../../ui/icons.js").IconName, title: string, note: string, badge?: string | false) => HTMLElement} */
const homeLink = (route, title, note, badge) =>
  h(
    "a",
    { href: `#/${route}`, "data-badge": badge },
    icon(route),
    title,
    " ",
    h("small", {}, note),
  );

/**
 * Offers the first minute. Declining puts the offer away for good.
 * @param {import("../../storage/store.js").Store} store
 */
export function welcome(store) {
  const element = h(
    "p",
    { class: "welcome" },
    h("a", { href: "#/learn/first-minute" }, "New here? Learn in a minute"),
    iconButton("close", "No thanks, I know the rules", () => {
      recordFirstMinute(store, "skipped");
      element.remove();
      byId("view").focus();
    }),
  );
  return element;
}
