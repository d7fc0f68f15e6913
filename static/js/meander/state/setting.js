// Changing the clues.
/** @import { MeanderState } from "./state.js" */
import { extended } from "../../state/history.js";
import { startEntry } from "../../state/page.js";
import { fromText, pastedOver, resized, spell } from "../rules/board.js";
import { blankLike, cluesIn, isBlank, isStarted, unplayed } from "./game.js";
import { starting, withCluesInBox, withHistory } from "./library.js";
import { isSolved, layersOf } from "./state.js";

/**
 * Give the game other clues. Only a puzzle that its setter is still working on changes in place: any other is copied
 * first, so that it stays as it was. The copy can undo this change, and nothing before it.
 * @param {MeanderState} state @param {string} clues
 * @param {{uncut?: string, isFreshStart?: boolean}} [how]
 * @returns {MeanderState}
 */
export function withClues(state, clues, { uncut, isFreshStart } = {}) {
  const before = layersOf(state);
  if (clues === before.clues) return state;
  const isOwn = state.isSetting || (["set", "typed"].includes(state.game.origin) && !isStarted(before));
  // A player who mends a clue keeps their drawing, but that of a finished or reshaped board would give it away.
  const keepsDrawing = !isFreshStart && blankLike(clues) === blankLike(before.clues) && !isSolved(state);
  const copied = keepsDrawing ? before : unplayed(before.clues);
  const base = isOwn && !isFreshStart ? state : startEntry(starting(state, "set", copied));
  const layers = { ...(keepsDrawing ? { ...before, clues } : unplayed(clues)), ...(uncut && { uncut }) };
  return { ...withHistory(base, extended(base.game.history, layers)), isSetting: true };
}

/** The same for a change on the board, which the text box follows. @type {typeof withClues} */
export function editClues(state, clues, how) {
  const next = withClues(state, clues, { uncut: how?.isFreshStart ? "" : layersOf(state).uncut, ...how });
  return next === state ? state : withCluesInBox(next);
}

/** @param {MeanderState} state @param {{rows?: number, cols?: number}} size */
export function resize(state, size) {
  const layers = layersOf(state);
  const whole = layers.uncut ? pastedOver(cluesIn(layers), fromText(layers.uncut)) : cluesIn(layers);
  const uncut = isBlank(spell(whole)) ? "" : spell(whole);
  return editClues(state, spell(resized(whole, { ...cluesIn(layers), ...size })), { uncut });
}
