/** @import { Board } from "./board.js" */
import { blank, isSame } from "./board.js";
import { savedGame, savedGames, savedHistory } from "./storage.js";

/**
 * @typedef {object} Game One state of one game. It is never changed: a move makes a new one.
 * @property {string} id The same for all states of a game, and the key that it is saved under.
 * @property {Board} clues
 * @property {Board} tiles The player's.
 */

/** @param {Board} clues @returns {Game} */
export const newGame = (clues, tiles = blank(clues)) => ({
  id: Date.now().toString(36) + Math.random().toString(36).slice(2, 8),
  clues,
  tiles,
});

/** @param {Game} a @param {Game} b */
export const isSameState = (a, b) => isSame(a.clues, b.clues) && isSame(a.tiles, b.tiles);

/**
 * The undo history to open a link with. Somebody else's link starts a game of its own, so it overwrites nothing.
 * @param {Game} linked
 * @param {unknown} ownId The game that this browser entry was showing. Its save is newer than its address can be.
 */
export function historyFor(linked, ownId) {
  const game = savedGame(ownId) ?? savedGames().find((saved) => isSameState(saved, linked)) ?? linked;
  const history = savedHistory();
  return history && isSameState(history.states[history.index], game) ? history : { states: [game], index: 0 };
}
