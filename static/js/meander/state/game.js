// One game: its clues, what the player drew, and its own undo history. Games don't know of each other.
/** @import { History } from "../../state/history.js" */
/** @import { Board } from "../rules/board.js" */
import { memo } from "../../lib/memo.js";
import { startingAt } from "../../state/history.js";
import { fromText, overlaid } from "../rules/board.js";

/**
 * @typedef {object} Layers All that Undo restores. Each layer is a grid of digits, spelled as in links.
 * @property {string} clues
 * @property {string} tiles The player's.
 * @property {string} [uncut] The clues before the board was made smaller, so that they return when it grows again.
 */

/**
 * @typedef {object} Game Plain JSON, saved just as it is.
 * @property {string} id
 * @property {string} origin One of those in the page's sentences.
 * @property {string | null} level
 * @property {number} changedAt
 * @property {number} hints How many were shown.
 * @property {History<Layers>} history
 */

/** @param {string} spelling */
export const blankLike = (spelling) => spelling.replace(/[1-9]/g, "0");

/** @param {string} spelling */
export const isBlank = (spelling) => !/[1-9]/.test(spelling);

/** @param {string} clues @returns {Layers} */
export const unplayed = (clues) => ({ clues, tiles: blankLike(clues) });

/** @param {Layers} layers */
export const isStarted = ({ tiles }) => !isBlank(tiles);

/** Whether two boards look the same to their player. @param {Layers} a @param {Layers} b */
export const isSameBoard = (a, b) => a.clues === b.clues && a.tiles === b.tiles;

/** @param {string} id @param {string} origin @param {Layers} layers @param {number} changedAt @returns {Game} */
export const newGame = (id, origin, layers, changedAt) => ({
  id,
  origin,
  level: null,
  changedAt,
  hints: 0,
  history: startingAt(layers),
});

const [parsedClues, parsedTiles, bothOf] = [memo(fromText), memo(fromText), memo(overlaid)];

/** @param {Layers} layers */
export const cluesIn = ({ clues }) => parsedClues(clues);

/** @param {Layers} layers */
export const tilesIn = ({ tiles }) => parsedTiles(tiles);

/** The clues and the player's tiles together. @param {Layers} layers @returns {Board} */
export const boardIn = (layers) => bothOf(cluesIn(layers), tilesIn(layers));
