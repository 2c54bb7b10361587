import { addDays, dailyAddress, dayText, FIRST_DAY, weekday } from "../../game/daily.js";
import { range } from "../../game/geometry.js";
import { VARIANTS } from "../../game/variants.js";
import { iconButton, setEnabled } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { choiceField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";

/** @import { Variant } from "../../game/variants.js" */

/**
 * @typedef {object} Standing how far the player is with one daily board
 * @property {import("../../storage/solves.js").Solve | undefined} solve
 * @property {boolean} begun
 */

/** It outlives the view, so that coming back from a past day shows that day's month. */
const place = { variant: VARIANTS[0], month: "" };

/** @type {(day: string) => string} a month is named by its first day */
const monthOf = (day) => `${day.slice(0, 8)}01`;

/** A month of one game's dailies, in which every day up to today is a link to its board. */
export function createCalendar() {
  let today = "";
  /** @type {(variant: Variant, day: string) => Standing} */
  let standing;
  const title = h("h2", { id: "month", "aria-live": "polite" });
  const table = h("table", { "aria-labelledby": "month" });
  const earlier = iconButton("back", "Earlier month", () => turnTo(addDays(place.month, -1)));
  const later = iconButton("forward", "Later month", () => turnTo(addDays(place.month, 31)));
  const games = choiceField(
    "Past days",
    VARIANTS.map(({ id, title }) => ({ value: id, label: title })),
    place.variant.id,
    (chosen) => {
      place.variant = VARIANTS.find(({ id }) => id === chosen) ?? VARIANTS[0];
      render();
    },
  );

  /** @param {string} day */
  function turnTo(day) {
    if (day < FIRST_DAY || monthOf(day) > today) return;
    place.month = monthOf(day);
    render();
  }

  function render() {
    const monday = addDays(place.month, -weekday(place.month));
    const weeks = range(6)
      .map((week) => range(7).map((day) => addDays(monday, week * 7 + day)))
      .filter((days) => days.some((day) => monthOf(day) === place.month));
    const names = weeks[0].map((day) =>
      h("th", { scope: "col", class: "eyebrow" }, dayText(day, { weekday: "short" })),
    );
    const rows = weeks.map((days) => h("tr", {}, days.map(dayCell)));
    fill(title, dayText(place.month, { month: "long", year: "numeric" }));
    fill(table, h("thead", {}, h("tr", {}, names)), h("tbody", {}, rows));
    setEnabled(earlier, place.month > FIRST_DAY);
    setEnabled(later, place.month < monthOf(today));
  }

  /** @param {string} day */
  function dayCell(day) {
    if (monthOf(day) !== place.month) return h("td");
    const number = String(Number(day.slice(8)));
    if (day > today) return h("td", {}, h("span", { class: "day" }, number));
    const { solve, begun } = standing(place.variant, day);
    const state = solve ? "solved" : begun ? "unfinished" : "unplayed";
    const link = h(
      "a",
      {
        class: `day ${state}`,
        href: dailyAddress(place.variant.id, day),
        "aria-label": `${dayText(day, { day: "numeric", month: "long" })}, ${state}`,
        "aria-current": day === today && "date",
      },
      number,
      solve ? icon("check") : begun && icon("pause"),
    );
    return h("td", {}, link);
  }

  return {
    element: h(
      "section",
      { class: "calendar" },
      games,
      h("div", { class: "calendar-head" }, earlier, title, later),
      table,
    ),

    /**
     * @param {string} day today
     * @param {typeof standing} standingOf
     */
    show(day, standingOf) {
      if (!place.month || place.month === monthOf(today)) place.month = monthOf(day);
      today = day;
      standing = standingOf;
      render();
    },
  };
}
