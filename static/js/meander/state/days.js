// Recording wins, and knowing a day's board however it was opened.
/** @import { Need } from "../../state/replies.js" */
/** @import { MeanderState } from "./state.js" */

import { getLocalDay } from "../../lib/dates.js";
import { memo } from "../../lib/memo.js";
import { findGameOfDay } from "../games/daily.js";
import { isStarted } from "../games/game.js";
import { spellSolvedDays } from "../games/solved-days.js";
import { addWins, findWinOfDay, listWins } from "../games/wins.js";
import { annotateGame } from "./library.js";
import { getLayers, listGamesOnBoard, listWinsOnBoard } from "./state.js";

const getSolvedDays = memo(spellSolvedDays);

/**
 * Have the server's cookie brought up to date with the solved days.
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export function getSolvedDaysNeed({ results, site, daysInCookie }) {
  const days = getSolvedDays(results);
  if (!days || days === daysInCookie || site.embed || site.carried) return null;
  return { route: "meander/solved-days", body: JSON.stringify(days), sendsJson: true, isBackground: true };
}

/**
 * The day that the board on screen is known to belong to.
 * @param {MeanderState} state
 */
const findDayOfBoard = (state) =>
  [...listGamesOnBoard(state), ...listWinsOnBoard(state)].find(({ date }) => date)?.date;

/**
 * Runs after every action. If the board is a daily's, its date goes to the game and to every win on that board.
 * If the game is won, that goes among the results, once.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function recordDateAndAnyWin(state) {
  const date = state.game.date ?? findDayOfBoard(state);
  const next = date === state.game.date ? state : annotateGame(state, { date });
  const undated = listWinsOnBoard(state).filter((win) => date && !win.date);
  const wins = [...undated.map((win) => ({ ...win, date })), ...listWins([next.game], state.results)];
  return { ...next, results: addWins(state.results, wins) };
}

/**
 * Whether `/daily` still leads to what is on screen: today's puzzle was asked for, and is untouched.
 * @param {MeanderState} state
 */
export const isAtDaily = (state) =>
  state.game.date === state.askedToday && state.mode === "play" && !isStarted(getLayers(state)) && !state.title;

/**
 * Whether a day's game was last played on an earlier day, and today's has not been opened.
 * @param {MeanderState} state
 */
export function isLeftOvernight({ game, saved, results, now }) {
  const today = getLocalDay(now);
  const isOld = game.date && game.changedAt < new Date(now).setHours(0, 0, 0, 0);
  return isOld && !findGameOfDay(saved, today) && !findWinOfDay(results, today);
}
