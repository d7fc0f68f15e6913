// The tiles that a drawing looks like. Two ends in a cell are shown joined, though that is only a guess.
/** @import { Board } from "./board.js" */
/** @import { Drawing } from "./drawing.js" */
import { ARCS, ENDS, hasEnd, SIDES } from "./board.js";
import { getClaimedTile, getEnds, getWholeTile, isCrossedOut, isMet, isShut, isTurn } from "./drawing.js";
import { listStrands } from "./strands.js";

const ALL_SIDES = 15;

/**
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} ends
 */
function findShownTile(drawing, cell, ends) {
  const tile = getWholeTile(drawing, cell) || drawing.arcs[cell];
  if (!tile) return Math.max(0, ENDS.indexOf(ends));
  if (ends !== ALL_SIDES || getWholeTile(drawing, cell) || !isTurn(tile)) return tile;
  return tile % 2 ? 7 : 8;
}

/**
 * @param {Drawing} drawing
 * @param {(cell: number) => number} [endsOf]
 * @returns {Board}
 */
export function getShownBoard(drawing, endsOf = (cell) => getEnds(drawing, cell)) {
  const board = {
    rows: drawing.rows,
    cols: drawing.cols,
    tiles: drawing.clues.map((_, cell) => findShownTile(drawing, cell, endsOf(cell))),
  };
  const unpaired = [...board.tiles.keys()].filter((cell) => board.tiles[cell] >= 7 && !getClaimedTile(drawing, cell));
  if (unpaired.length) joinLoops(board, unpaired);
  return board;
}

/**
 * The same, with each line that waits in a cell joined to the ends that come up to it.
 * @param {Drawing} drawing
 */
export const getJoinedUpBoard = (drawing) =>
  getShownBoard(drawing, (cell) =>
    SIDES.reduce((ends, side) => ends | (isMet(drawing, cell, side) ? 1 << side : 0), getEnds(drawing, cell)),
  );

/**
 * Swap a 7 for an 8, or an 8 for a 7, in each of these cells where that takes a loop into another strand.
 * @param {Board} board
 * @param {number[]} cells
 */
function joinLoops(board, cells) {
  const strands = listStrands(board);
  const strandAt = new Map(
    strands.flatMap(({ arcs }, index) =>
      arcs.flatMap(([cell, ...sides]) => sides.map((side) => [4 * cell + side, index])),
    ),
  );
  const mergedInto = [...strands.keys()];
  /** @type {(strand: number) => number} */
  const find = (strand) => (mergedInto[strand] === strand ? strand : find(mergedInto[strand]));
  for (const cell of cells) {
    const upper = find(strandAt.get(4 * cell) ?? 0);
    const lower = find(strandAt.get(4 * cell + 2) ?? 0);
    if (upper === lower) continue;
    if (strands[upper].isClosed) mergedInto[upper] = lower;
    else if (strands[lower].isClosed) mergedInto[lower] = upper;
    else continue;
    board.tiles[cell] = board.tiles[cell] === 7 ? 8 : 7;
  }
}

/**
 * Whether a cell that looks like a tile has no room for a second arc.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} tile
 */
const isHemmedIn = (drawing, cell, tile) => SIDES.some((side) => !hasEnd(tile, side) && isShut(drawing, cell, side));

/**
 * Whether the way that a cell's ends are shown joined is a claim, and no guess.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} tile
 */
export const isJoinSure = (drawing, cell, tile) => getClaimedTile(drawing, cell) > 0 || isHemmedIn(drawing, cell, tile);

/**
 * The tiles that a drawing leaves no doubt about.
 * @param {Drawing} drawing
 * @returns {Board}
 */
export function getSureBoard(drawing) {
  const board = getShownBoard(drawing);
  /** @type {(tile: number, cell: number) => boolean} */
  const isSure = (tile, cell) =>
    getWholeTile(drawing, cell) > 0 ||
    (getClaimedTile(drawing, cell) > 0 && !isTurn(tile)) ||
    (ARCS[tile].length === 1 && isHemmedIn(drawing, cell, tile)) ||
    (ARCS[tile].length === 1 && SIDES.some((side) => !hasEnd(tile, side) && isCrossedOut(drawing, cell, side)));
  return { ...board, tiles: board.tiles.map((tile, cell) => (isSure(tile, cell) ? tile : 0)) };
}
