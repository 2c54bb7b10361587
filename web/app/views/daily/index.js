import { markDrawing } from "../../board/marks.js";
import { dailyAddress, dailyRecipe, dayText, today } from "../../game/daily.js";
import { VARIANTS } from "../../game/variants.js";
import { solvedDailies, streaks } from "../../storage/daily-summary.js";
import { dailyKey, peek } from "../../storage/games.js";
import { readSolves, watchSolves } from "../../storage/solves.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { boardLabel, clockTime, counted } from "../../ui/words.js";
import { createCalendar } from "./calendar.js";

/** @import { Variant } from "../../game/variants.js" */
/** @import { Standing } from "./calendar.js" */

/**
 * Today's two boards, the streak and the calendar.
 * @type {import("../../ui/view.js").View["mount"]}
 */
export function mount(container, { store, settings }) {
  const head = h("div", { class: "daily-today" });
  const calendar = createCalendar();
  let shownDay = "";

  function render() {
    shownDay = today();
    const solves = readSolves(store);
    const solved = solvedDailies(solves);
    /** @type {(variant: Variant, day: string) => Standing} */
    const standing = ({ id }, day) => ({
      solve: solved.get(`${id}/${day}`),
      begun: peek(store, dailyKey(id, day))?.game.inProgress ?? false,
    });
    const showClock = settings.get("showClock");
    fill(
      head,
      h(
        "h1",
        { class: "page-title" },
        dayText(shownDay, { weekday: "long", day: "numeric", month: "long" }),
      ),
      VARIANTS.map((variant) => card(variant, shownDay, standing(variant, shownDay), showClock)),
      streakNote(streaks(solves, shownDay)),
    );
    calendar.show(shownDay, standing);
  }

  render();
  container.append(h("div", { class: "page ledger daily" }, head, calendar.element));
  const midnight = setInterval(() => today() !== shownDay && render(), 5000);
  const unwatch = watchSolves(store, render);
  return () => {
    clearInterval(midnight);
    unwatch();
  };
}

/**
 * @param {Variant} variant
 * @param {string} day
 * @param {Standing} standing
 * @param {boolean} showClock
 */
function card(variant, day, { solve, begun }, showClock) {
  const recipe = dailyRecipe(variant.id, day);
  const stars = variant.piece === "star" && ` · ${counted(recipe.stars, "star")}`;
  const state = solve
    ? [icon("check"), "Solved", showClock && h("small", {}, ` ${clockTime(solve.elapsed)}`)]
    : [icon("forward"), begun ? "Resume" : "Play"];
  return h(
    "a",
    { class: "daily-card", href: dailyAddress(variant.id, day) },
    markDrawing(variant.piece),
    h("div", {}, h("h2", {}, variant.title), h("p", {}, boardLabel(recipe, recipe.level), stars)),
    h("span", { class: "daily-state" }, state),
  );
}

/** @param {{ current: number, longest: number }} streak */
function streakNote({ current, longest }) {
  return h(
    "p",
    { class: "streak" },
    h("strong", {}, current > 0 ? `${current}-day streak` : "No streak yet"),
    longest > current && ` · longest ${counted(longest, "day")}`,
    h(
      "small",
      {},
      " Solve either board on its day or the next. Monday is easiest, Sunday hardest.",
    ),
  );
}
