/** Days are calendar dates such as "2026-12-25". They sort as text and know no time zone. */

/** @import { Level, Variant } from "./variants.js" */

const HOUR = 3_600_000;

export const FIRST_DAY = "2000-01-01";

/** @type {Record<Variant["id"], [size: number, stars: number, level: Level][]>} from Monday */
const WEEKS = {
  queens: [
    [7, 1, "easy"],
    [7, 1, "medium"],
    [8, 1, "medium"],
    [8, 1, "hard"],
    [9, 1, "hard"],
    [9, 1, "expert"],
    [10, 1, "master"],
  ],
  "star-battle": [
    [6, 1, "easy"],
    [8, 1, "medium"],
    [9, 2, "medium"],
    [9, 2, "hard"],
    [10, 2, "hard"],
    [10, 2, "expert"],
    [10, 2, "master"],
  ],
};

/** @type {(time: number) => string} */
const dayInGreenwich = (time) => new Date(time).toISOString().slice(0, 10);

/** What the player's wall clock reads, such as "2026-12-25T07:30:00". */
export const localTime = (now = new Date()) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);

export const today = (now = new Date()) => localTime(now).slice(0, 10);

/** The latest day that has begun anywhere, so that a link from a friend further east opens. */
export const latestDay = (now = new Date()) => dayInGreenwich(now.getTime() + 14 * HOUR);

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => dayInGreenwich(Date.parse(day) + count * 24 * HOUR);

/** @type {(text: string) => boolean} */
export const isDay = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** @type {(day: string) => number} 0 is Monday */
export const weekday = (day) => (new Date(day).getUTCDay() + 6) % 7;

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dayText = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });

/** @type {(game: Variant["id"], day: string) => string} */
export const dailyAddress = (game, day) => `#/daily/${game}/${day}`;

/**
 * What to ask of the generator. The seed is the game's digit and then the date's digits.
 * @param {Variant["id"]} game
 * @param {string} day
 */
export function dailyRecipe(game, day) {
  const [size, stars, level] = WEEKS[game][weekday(day)];
  return { size, stars, level, seed: `${game === "queens" ? 1 : 2}${day.replaceAll("-", "")}` };
}
