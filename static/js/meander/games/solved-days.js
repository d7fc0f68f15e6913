// The solved days as the server keeps them in a cookie: the latest, a dot, and in hexadecimal a bit for each day back.
/** @import { Results } from "./wins.js" */
import { addDays, countDaysBetween, isDay } from "../../lib/dates.js";
import { addWins, listSolvedDays } from "./wins.js";

const MOST_DAYS = 2000;

/**
 * @param {Results} results
 * @returns {string} Empty if no day is solved.
 */
export function spellSolvedDays(results) {
  const days = listSolvedDays(results);
  const latest = days.at(-1);
  if (!latest) return "";
  const ages = days.map((day) => countDaysBetween(day, latest)).filter((age) => age < MOST_DAYS);
  return `${latest}.${ages.reduce((bits, age) => bits | (1n << BigInt(age)), 0n).toString(16)}`;
}

/**
 * The results with the days that only the cookie remembers. Their wins have a date, and no board or time.
 * @param {Results} results
 * @param {string} spelled
 */
export function restoreSolvedDays(results, spelled) {
  const [latest, digits] = spelled.split(".");
  if (!isDay(latest)) return results;
  const known = new Set(listSolvedDays(results));
  const bits = [...BigInt(`0x${digits}`).toString(2)].reverse();
  const lost = bits.flatMap((bit, age) => (bit === "1" ? addDays(latest, -age) : [])).filter((day) => !known.has(day));
  return addWins(
    results,
    lost.map((date) => ({ date, clues: "", size: null, level: null, seconds: 0, hints: 0 })),
  );
}
