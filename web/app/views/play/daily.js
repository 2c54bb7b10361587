import {
  dailyAddress,
  dailyRecipe,
  dayText,
  FIRST_DAY,
  isDay,
  latestDay,
  today,
} from "../../game/daily.js";
import { freshSave } from "../../game/save.js";
import { VARIANTS } from "../../game/variants.js";
import { tidyDailies } from "../../storage/dailies.js";
import { dailySummary } from "../../storage/daily-summary.js";
import { dailyKey, openGameSlot } from "../../storage/games.js";
import { deadEnd, wayOn } from "../../ui/dead-end.js";
import { h } from "../../ui/dom.js";
import { mountGame } from "./index.js";

/** @import { Variant } from "../../game/variants.js" */

/** @type {import("../../ui/view.js").View["mount"]} */
export function mount(container, context) {
  const [game, ...date] = context.rest.split("/");
  const day = date.join("/") || today();
  const variant = VARIANTS.find(({ id }) => id === game);
  if (!variant) return refuse(container, `There is no daily game called “${game}”.`);
  if (!isDay(day)) return refuse(container, `“${day}” is not a date such as ${today()}.`);
  if (day < FIRST_DAY) return refuse(container, `The dailies begin on ${FIRST_DAY}.`);
  if (day > latestDay()) return refuse(container, "That day has not begun yet.");

  // With the date in the address, a reload after midnight shows the same board.
  history.replaceState(null, "", dailyAddress(variant.id, day));
  const heading = h(
    "p",
    { class: "daily-heading" },
    h("span", {}, variant.title),
    h(
      "time",
      { datetime: day },
      dayText(day, { weekday: "short", day: "numeric", month: "short" }),
    ),
  );
  mountGame(container, variant, context, dailyBoard(variant, day, context));
  container.querySelector(".play-title")?.after(heading);
}

/**
 * The board is saved as soon as it is made, so no later release can change it under the player.
 * @param {Variant} variant
 * @param {string} day
 * @param {import("../../ui/view.js").Services} services
 * @returns {import("./games.js").FixedBoard}
 */
function dailyBoard({ id }, day, { engine, store }) {
  const key = dailyKey(id, day);
  function news() {
    const { streak } = dailySummary(store);
    return day === today() && streak > 0 ? `${streak}-day streak.` : "";
  }
  return {
    key,
    afterWin: { label: "More dailies", news },
    doing: "Making the day's board",
    failure: "No daily board",
    choose: () => location.assign("#/daily"),
    async work(options) {
      const board = await engine.call({ op: "generate", ...dailyRecipe(id, day) }, options);
      tidyDailies(store, today());
      const slot = openGameSlot(store, key);
      const save =
        slot.load() ?? freshSave({ ...board, verdict: "unique" }, { from: "daily", day });
      slot.save(save);
      return { slot, save };
    },
  };
}

/**
 * @param {HTMLElement} container
 * @param {string} reason
 */
function refuse(container, reason) {
  container.append(deadEnd("No such daily", reason, wayOn("#/daily", "See the calendar")));
}
