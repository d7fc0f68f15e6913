// What a player is told at once, with no help from the server.
/** @import { Board } from "./board.js" */
/** @import { Strand } from "./strands.js" */
import { beside, hasEnd, isEntered, SIDES } from "./board.js";
import { strandsOf } from "./strands.js";

/**
 * @typedef {object} Review
 * @property {Strand[]} strands
 * @property {[cell: number, side: number][]} badEnds Ends that leave the board, or face a tile with no end there.
 * @property {Strand[]} earlyLoops
 * @property {number} empty
 * @property {boolean} isSolved
 */

/** @param {Board} board @returns {Review} */
export function review(board) {
  const strands = strandsOf(board);
  const empty = board.tiles.filter((tile) => !tile).length;
  const isSolved = !empty && strands.length === 1 && strands[0].isClosed;
  /** @type {Review["badEnds"]} */
  const badEnds = [];
  for (const [cell, tile] of board.tiles.entries()) {
    for (const side of SIDES) {
      const facesFreeCell = board.tiles[beside(board, cell, side)] === 0;
      if (hasEnd(tile, side) && !facesFreeCell && !isEntered(board, cell, side)) badEnds.push([cell, side]);
    }
  }
  return { strands, badEnds, earlyLoops: isSolved ? [] : strands.filter((strand) => strand.isClosed), empty, isSolved };
}

/** The review without the mistakes that a cell takes part in. @param {Board} board @param {Review} full @param {number} cell */
export const sparing = (board, full, cell) => ({
  ...full,
  badEnds: full.badEnds.filter(([at, side]) => at !== cell && beside(board, at, side) !== cell),
  earlyLoops: full.earlyLoops.filter(({ arcs }) => arcs.every(([at]) => at !== cell)),
});
