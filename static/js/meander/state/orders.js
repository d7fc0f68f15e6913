// Puzzles from the server. The next new one is fetched ahead, so that it is there when it is ordered.
/** @import { Need } from "../../state/replies.js" */
/** @import { MeanderState, Options } from "./state.js" */
import { getLocalDay } from "../../lib/dates.js";
import { say } from "../../lib/words.js";
import { forgetFailures, getOutcome, getReply, isOffline } from "../../state/replies.js";
import { findGameOfDay, pickOwnGame } from "../games/daily.js";
import { mergeEfforts } from "../games/effort.js";
import { makeUnplayedLayers } from "../games/game.js";
import { findWinOfDay } from "../games/wins.js";
import { readBoard, spellBoard } from "../rules/board.js";
import { describeResult, SENTENCES } from "../sentences.js";
import { resumeGame, saveGame, startGame, turnToPlay, writeCluesInBox } from "./library.js";
import { chooseOptions, getLayers, listGamesOnBoard } from "./state.js";

/** Somebody who is only passing by, or still choosing a size, should cost the server nothing. */
const FETCH_AHEAD_AFTER_MS = 1000;
/** Small boards have few puzzles, so seeds can agree. After so many repeats in a row, a repeat will do. */
const MOST_REPEATS = 12;

/**
 * The levels that the chosen size has.
 * @param {MeanderState} state
 * @returns {string[]}
 */
export const listLevels = ({ site, options }) => site.tables.levelsBySize[options.size];

/**
 * The chosen level or, where the size doesn't have it, the nearest easier one.
 * @param {MeanderState} state
 * @returns {string}
 */
export function getChosenLevel(state) {
  /** @type {string[]} */
  const all = state.site.tables.levels;
  return (
    listLevels(state).findLast((level) => all.indexOf(level) <= all.indexOf(state.options.level)) ??
    listLevels(state)[0]
  );
}

/**
 * @param {MeanderState} state
 * @param {NonNullable<MeanderState["ordered"]>} ordered
 * @returns {MeanderState}
 */
const orderPuzzle = (state, ordered) => ({
  ...forgetFailures(state.box.unread ? writeCluesInBox(state) : state),
  ordered,
  dialog: null,
});

/** @param {MeanderState} state */
const getNextRoute = (state) =>
  `meander/new?size=${state.options.size}&level=${getChosenLevel(state)}` +
  `&seed=${state.ids.tab}-${state.ids.puzzles}&quiet=1`;

/** @param {MeanderState} state */
export const orderNewPuzzle = (state) => orderPuzzle(state, { route: getNextRoute(state) });

/**
 * @param {MeanderState} state
 * @param {string} size
 * @param {string} level
 */
export const orderSizeAndLevel = (state, size, level) => orderNewPuzzle(chooseOptions(state, { size, level }));

/**
 * Whether a new puzzle is on screen untouched, and so its size and level are still open.
 * @param {MeanderState} state
 */
export const isChoosing = (state) =>
  state.mode === "play" && state.game.origin === "new" && !state.game.history.past.length && !state.help;

/**
 * Choose a size or a level. Beside a new puzzle, that asks for another at once.
 * @param {MeanderState} state
 * @param {Partial<Options>} change
 */
export const chooseKind = (state, change) =>
  isChoosing(state) && !state.dialog ? orderNewPuzzle(chooseOptions(state, change)) : chooseOptions(state, change);

/**
 * A day's puzzle goes on where it was left, with the board that it had then.
 * @param {MeanderState} state
 * @param {string} [chosen] Else today.
 */
export function orderDaily(state, chosen) {
  const date = chosen ?? getLocalDay(state.now);
  const asked = { ...state, askedToday: chosen ? null : date };
  const begun = findGameOfDay(state.saved, date);
  return begun ? resumeGame(asked, begun.id) : orderPuzzle(asked, { route: `meander/daily?date=${date}`, date });
}

/**
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export function getOrderNeed(state) {
  if (state.ordered) return { route: state.ordered.route, hasSpare: !state.ordered.date };
  const isWanted = state.mode === "play" && !state.site.embed && !state.site.carried;
  return isWanted
    ? { route: getNextRoute(state), hasSpare: true, isBackground: true, delayMs: FETCH_AHEAD_AFTER_MS }
    : null;
}

/**
 * While the server can't be reached, ask the service worker which puzzles it has in stock.
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export const getStockNeed = (state) =>
  isOffline(state) ? { route: `meander/stock?after=${state.ids.puzzles}&quiet=1`, isBackground: true } : null;

/**
 * The puzzles that can be had offline, each as `7 easy` or as a date. Null while any can be had.
 * @param {MeanderState} state
 * @returns {string[] | null}
 */
export function listStock(state) {
  if (!isOffline(state)) return null;
  const ahead = getReply(state, { route: getNextRoute(state) })
    ? [`${state.options.size} ${getChosenLevel(state)}`]
    : [];
  const days = [...state.saved.values()].flatMap(({ date }) => date ?? []);
  return [...ahead, ...(getReply(state, getStockNeed(state))?.stock ?? []), ...days];
}

/**
 * Turn to the puzzle that was ordered, once it has come.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function takeInOrder(state) {
  if (!state.ordered) return state;
  const { reply, failure, isDismissed } = getOutcome(state, getOrderNeed(state)) ?? {};
  // Whoever enters a puzzle meanwhile has changed their mind, and so has whoever dismisses a failure and has a board.
  if (state.box.unread || (isDismissed && getLayers(state).clues)) return { ...state, ordered: null };
  const { date, hasFailed } = state.ordered;
  const next = { ...state, ids: { ...state.ids, puzzles: state.ids.puzzles + 1 } };
  // The seed may be what failed. So once Retry has cleared the failure, the next seed is asked for.
  if (failure) return { ...(date || hasFailed ? state : next), ordered: { ...state.ordered, hasFailed: true } };
  if (!reply) return hasFailed && !date ? orderNewPuzzle(state) : state;
  const board = readBoard(reply.input);
  const clues = spellBoard(board);
  const begun = pickOwnGame(listGamesOnBoard(state, clues));
  if (!date) {
    const { repeats = 0 } = state.ordered;
    if (begun && repeats < MOST_REPEATS)
      return { ...next, ordered: { route: getNextRoute(next), repeats: repeats + 1 } };
    const started = saveGame(startGame(next, "new", makeUnplayedLayers(clues)), { level: reply.level });
    return { ...turnToPlay(started), remark: reply.note ?? SENTENCES.newPuzzle(board, reply) };
  }
  // It may have come by a friend's link already.
  const daily = begun ? resumeGame(state, begun.id) : turnToPlay(startGame(state, "daily", makeUnplayedLayers(clues)));
  const dated = saveGame(daily, { origin: "daily", level: reply.level, date });
  if (begun) return dated;
  const win = findWinOfDay(state.results, date);
  if (win?.clues !== clues) return { ...dated, remark: SENTENCES.daily(date, reply) };
  // Its game was deleted, but its result stands.
  const result = { ...mergeEfforts([win]), hadHeadStart: win.hadHeadStart ?? false };
  const remark = say("You solved this one in {result}.", { result: describeResult(result) });
  return { ...saveGame(dated, { result }), remark };
}
