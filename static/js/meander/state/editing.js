// Changing the board by hand: the player's tiles in Play, and the clues in Edit clues.
/** @import { History } from "../../state/history.js" */
/** @import { Board, Move } from "../rules/board.js" */
/** @import { Layers } from "./game.js" */
/** @import { MeanderState } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { extended, travelled } from "../../state/history.js";
import { startEntry } from "../../state/page.js";
import { after, fromText, pastedOver, resized, spell } from "../rules/board.js";
import { nextTile, strokeMoves } from "../rules/moves.js";
import { review, sparing } from "../rules/review.js";
import { SENTENCES } from "../sentences.js";
import { blankLike, boardIn, cluesIn, isBlank, isStarted, tilesIn, unplayed } from "./game.js";
import { kept, starting, withCluesInBox } from "./library.js";
import { boardOf, layersOf, movedOn } from "./state.js";

const reviewOf = memo(review);

/** @param {MeanderState} state */
export const isSolved = (state) => reviewOf(boardIn(layersOf(state))).isSolved;

/** What the player is told of a board, as far as they want to be. @param {MeanderState} state @param {Board} board */
export function shownReview({ options, cycling }, board) {
  const found = reviewOf(board);
  if (!options.marksMistakes) return { ...found, badEnds: [], earlyLoops: [] };
  return cycling ? sparing(board, found, cycling.cell) : found;
}

/** @param {MeanderState} state @param {number} cell */
const isLocked = (state, cell) => state.mode !== "edit" && cluesIn(layersOf(state)).tiles[cell] > 0;

/** What a drag through some cells does. @param {MeanderState} state @param {number[]} path */
export const movesAlong = (state, path) => strokeMoves(boardOf(state), path, (cell) => isLocked(state, cell));

/** @param {MeanderState} state @param {History<Layers>} history @returns {MeanderState} */
function withHistory(state, history) {
  if (history === state.game.history) return state;
  const next = kept(movedOn(state), { history });
  return { ...next, wins: state.wins + Number(state.mode === "play" && isSolved(next)) };
}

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
  // A player who mends a clue keeps their tiles, but those of a finished or reshaped board would give it away.
  const keepsTiles = !isFreshStart && blankLike(clues) === blankLike(before.clues) && !isSolved(state);
  const tiles = keepsTiles ? before.tiles : blankLike(clues);
  const base =
    isOwn && !isFreshStart ? state : startEntry(starting(state, "set", keepsTiles ? before : unplayed(before.clues)));
  const next = withHistory(base, extended(base.game.history, { clues, tiles, ...(uncut && { uncut }) }));
  return { ...next, isSetting: true };
}

/** @param {MeanderState} state @param {Move[]} moves @returns {MeanderState} */
function moved(state, moves) {
  const layers = layersOf(state);
  if (state.mode === "watch") return state;
  if (moves.some(([cell]) => isLocked(state, cell))) return { ...movedOn(state), remark: SENTENCES.lockedClue };
  if (state.mode === "edit") return cluesEdited(state, spell(after(cluesIn(layers), moves)), { uncut: layers.uncut });
  return withHistory(state, extended(state.game.history, { ...layers, tiles: spell(after(tilesIn(layers), moves)) }));
}

/** @type {typeof withClues} */
function cluesEdited(state, clues, how) {
  const next = withClues(state, clues, how);
  return next === state ? state : withCluesInBox(next);
}

/** @param {MeanderState} state @param {number} cell @param {number} tile */
export const put = (state, cell, tile) => moved(state, [[cell, tile]]);

/** Stamp a cell, or cycle its tile. @param {MeanderState} state @param {number} cell @returns {MeanderState} */
export function tap(state, cell) {
  const [board, { stamp }] = [boardOf(state), state];
  if (stamp) return put(state, cell, board.tiles[cell] === stamp ? 0 : stamp);
  return { ...put(state, cell, nextTile(board, cell)), cycling: { cell } };
}

/** @param {MeanderState} state @returns {MeanderState} */
export const stopCycling = (state) => ({ ...state, cycling: null });

/** @param {MeanderState} state @param {number[]} path */
export const drag = (state, path) => moved(state, movesAlong(state, path));

/** Pick a tile to stamp with, or put it down. @param {MeanderState} state @param {number} tile @returns {MeanderState} */
export const pick = (state, tile) => ({ ...state, stamp: state.stamp === tile ? 0 : tile });

/** @param {MeanderState} state */
export function clear(state) {
  const layers = layersOf(state);
  if (state.mode === "edit") return cluesEdited(state, blankLike(layers.clues), { isFreshStart: true });
  return withHistory(state, extended(state.game.history, { ...layers, ...unplayed(layers.clues) }));
}

/** @param {MeanderState} state @param {{rows?: number, cols?: number}} size */
export function resize(state, size) {
  const layers = layersOf(state);
  const whole = layers.uncut ? pastedOver(cluesIn(layers), fromText(layers.uncut)) : cluesIn(layers);
  const uncut = isBlank(spell(whole)) ? undefined : spell(whole);
  return cluesEdited(state, spell(resized(whole, { ...cluesIn(layers), ...size })), { uncut });
}

/** Undo or redo, and turn to the mode in which the change can be seen. @param {MeanderState} state @param {-1 | 1} direction */
export function travel(state, direction) {
  const history = travelled(state.game.history, direction);
  if (history === state.game.history) return state;
  if (history.present.clues === layersOf(state).clues)
    return withHistory({ ...state, mode: "play", isSetting: false }, history);
  return withCluesInBox(withHistory({ ...state, mode: "edit" }, history));
}
