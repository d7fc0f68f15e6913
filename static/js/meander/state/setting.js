// Changing the clues.
/** @import { Need } from "../../state/replies.js" */
/** @import { MeanderState } from "./state.js" */

import { startHistoryEntry } from "../../state/page.js";
import { forgetFailures, getReply } from "../../state/replies.js";
import { extendHistory } from "../../state/undo-history.js";
import {
  getClues,
  isBlank,
  isFinished,
  isSetHere,
  isStarted,
  makeBlankLike,
  makeUnplayedLayers,
} from "../games/game.js";
import { pasteBoard, readBoard, resizeBoard, spellBoard, writeBoard } from "../rules/board.js";
import { annotateGame, saveMove, startGame, writeCluesInBox } from "./library.js";
import { clearMessages, getLayers, getShownClues, isSolved, writeClues } from "./state.js";

/**
 * @typedef {{solutions: "none" | "one" | "several", level: string | null, text: string, cells: number[][], date?:
 *   string}} Grade
 */

/**
 * Give the game other clues. Only a puzzle that its setter is still working on changes in place: any other is copied
 * first, so that it stays as it was. The copy can undo this change, and nothing before it.
 * @param {MeanderState} state
 * @param {string} clues
 * @param {{uncut?: string, isFreshStart?: boolean}} [how]
 * @returns {MeanderState}
 */
export function changeClues(state, clues, { uncut, isFreshStart } = {}) {
  const before = getLayers(state);
  if (clues === before.clues) return state;
  const isDraft = isSetHere(state.game) && !isStarted(before);
  const changesInPlace = (state.isSetting || isDraft) && !isFinished(state.game);
  // A player who mends a clue keeps their drawing, but that of a finished or reshaped board would give it away.
  const keepsDrawing = !isFreshStart && makeBlankLike(clues) === makeBlankLike(before.clues) && !isSolved(state);
  const copied = keepsDrawing ? before : makeUnplayedLayers(before.clues);
  const base = changesInPlace && !isFreshStart ? state : startHistoryEntry(startGame(state, "set", copied));
  const layers = { ...(keepsDrawing ? { ...before, clues } : makeUnplayedLayers(clues)), ...(uncut && { uncut }) };
  return { ...saveMove(base, extendHistory(base.game.history, layers)), isSetting: true };
}

/**
 * The same for a change on the board, which the text box follows.
 * @type {typeof changeClues}
 */
export function editClues(state, clues, how) {
  const next = changeClues(state, clues, { uncut: how?.isFreshStart ? "" : getLayers(state).uncut, ...how });
  return next === state ? state : writeCluesInBox(next);
}

/**
 * @param {MeanderState} state
 * @param {{rows?: number, cols?: number}} size
 */
export function resizeClues(state, size) {
  const layers = getLayers(state);
  const whole = layers.uncut ? pasteBoard(getClues(layers), readBoard(layers.uncut)) : getClues(layers);
  const uncut = isBlank(spellBoard(whole)) ? "" : spellBoard(whole);
  return editClues(state, spellBoard(resizeBoard(whole, { ...getClues(layers), ...size })), { uncut });
}

/**
 * The clues are graded for their setter and, unnoticed, for My games.
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export function getGradeNeed(state) {
  const { game, saved, mode } = state;
  const clues = getShownClues(state);
  const lacksLevel =
    saved.has(game.id) &&
    game.level === null &&
    !game.lesson &&
    clues.tiles.length <= state.site.tables.mostThoroughCells;
  if (state.site.carried || (mode !== "edit" && !lacksLevel)) return null;
  return { route: "meander/grade?quiet=1", body: writeBoard(clues), isBackground: mode !== "edit" };
}

/**
 * @param {MeanderState} state
 * @returns {Grade | undefined}
 */
export const getGrade = (state) => getReply(state, getGradeNeed(state));

/**
 * Have the server add clues until the solution is unique, or remove the spare ones.
 * @param {MeanderState} state
 * @param {"add-clues" | "remove-clues"} tuning
 * @returns {MeanderState}
 */
export const askToTune = (state, tuning) => ({ ...clearMessages(forgetFailures(state)), tuning });

/**
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export const getTuningNeed = (state) => state.tuning && { route: `meander/${state.tuning}`, body: writeClues(state) };

/**
 * Take in changed clues, and note the level of those on screen, and their day if they have one.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function takeInGrade(state) {
  const tuned = getReply(state, getTuningNeed(state));
  const next = tuned
    ? { ...clearMessages(editClues(state, spellBoard(readBoard(tuned.input)))), remark: tuned.text }
    : state;
  const grade = next.game.level === null ? getGrade(next) : undefined;
  return grade
    ? annotateGame(next, { level: grade.level ?? grade.solutions, ...(grade.date && { date: grade.date }) })
    : next;
}
