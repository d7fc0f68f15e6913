// The record of wins. It is kept apart from the games and only grows, so that no deletion cuts a streak.
/** @import { Game, Result } from "./game.js" */

import { addDays } from "../../lib/dates.js";
import { isHelped, judgeGame } from "./effort.js";
import { getSize } from "./game.js";

/** @typedef {Result & Pick<Game, "level" | "date" | "lesson"> & {clues: string, size: string | null}} Win */
/** @typedef {Map<string, Win>} Results */

/**
 * Every copy of a game has the same win, whatever its id.
 * @param {Win} win
 */
const getWinKey = ({ clues, seconds, date = "" }) => `${clues} ${seconds} ${date}`;

/**
 * The wins of these games, but for those that are known in full: judging an old game means going through its history.
 * @param {Game[]} games
 * @param {Results} known
 * @returns {Win[]}
 */
export const listWins = (games, known = new Map()) =>
  games.flatMap((game) => {
    const { result, level, date, lesson } = game;
    const { clues } = game.history.present;
    if (!result) return [];
    const win = { ...result, size: getSize(clues), clues, level, ...(date && { date }), ...(lesson && { lesson }) };
    const stored = known.get(getWinKey(win));
    return stored?.hadHeadStart === undefined || isNewsTo(stored, win) ? { ...win, ...judgeGame(game) } : [];
  });

/**
 * Whether a win says more than its stored copy. It may learn its level late, and where it began.
 * @param {Win} stored
 * @param {Win} win
 */
const isNewsTo = (stored, win) =>
  (win.level && !stored.level) || ("hadHeadStart" in win && !("hadHeadStart" in stored));

/**
 * The results with more wins, or the same results if none is news. A win may learn its date late too.
 * @param {Results} results
 * @param {Win[]} wins
 * @returns {Results}
 */
export function addWins(results, wins) {
  let next = results;
  for (const win of wins) {
    const known = next.get(getWinKey(win));
    const undated = getWinKey({ ...win, date: undefined });
    if (known && !isNewsTo(known, win)) continue;
    if (next === results) next = new Map(results);
    const earlier = known ?? next.get(undated);
    next.delete(undated);
    next.set(getWinKey(win), { ...earlier, ...win, level: win.level ?? earlier?.level ?? null });
  }
  return next;
}

/**
 * A day's first win or, if that had a head start, its first from the clues.
 * @param {Results} results
 * @param {string} date
 */
export function findWinOfDay(results, date) {
  const wins = [...results.values()].filter((win) => win.date === date);
  return wins.find((win) => win.clues && !win.hadHeadStart) ?? wins.at(0);
}

/**
 * The earliest first.
 * @param {Results} results
 */
export const listSolvedDays = (results) => [...results.values()].flatMap(({ date }) => date ?? []).sort();

/**
 * How many days in a row are solved, up to today or, while that is still open, yesterday.
 * @param {Results} results
 * @param {string} today
 */
export function countStreak(results, today) {
  const solved = new Set(listSolvedDays(results));
  const last = solved.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (solved.has(addDays(last, -streak))) streak++;
  return streak;
}

/** @param {Results} results */
export function countLongestStreak(results) {
  let longest = 0;
  /** @type {Map<string, number>} The streak that ends on each solved day. */
  const streaks = new Map();
  for (const date of listSolvedDays(results)) {
    const streak = 1 + (streaks.get(addDays(date, -1)) ?? 0);
    streaks.set(date, streak);
    longest = Math.max(longest, streak);
  }
  return longest;
}

/**
 * Whether a win can set a best: it was unhelped, on a board that is at most half clues.
 * @param {Win} win
 */
export const isFairWin = (win) =>
  !isHelped(win) && win.clues.replace(/[1-8.]/g, "").length >= win.clues.replace(/[0.]/g, "").length;

/**
 * The wins of each size and level, smallest and easiest first, and within each the quickest first.
 * @param {Results} results
 * @param {string[]} levels Easiest first.
 */
export function groupWins(results, levels) {
  const rank = (/** @type {Win} */ { clues, level }) => levels.length * clues.length + levels.indexOf(level ?? "");
  const wins = [...results.values()].filter(({ level, lesson }) => !lesson && levels.includes(level ?? ""));
  /** @type {Map<string, Win[]>} */
  const groups = new Map();
  for (const win of wins.sort((a, b) => rank(a) - rank(b) || a.seconds - b.seconds))
    groups.set(`${win.size} ${win.level}`, [...(groups.get(`${win.size} ${win.level}`) ?? []), win]);
  return groups;
}
