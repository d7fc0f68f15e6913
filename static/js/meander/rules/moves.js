// From taps and drags to tiles.
/** @import { Board, Move } from "./board.js" */
import { ARCS, beside, hasEnd, isEntered, SIDES, TILES } from "./board.js";

/**
 * The tile that a tap gives a cell: those that fit the neighbours, then the others inside the border, then none.
 * @param {Board} board @param {number} cell
 */
export function nextTile(board, cell) {
  const across = SIDES.map((side) => board.tiles[beside(board, cell, side)]);
  const inside = TILES.filter((tile) => SIDES.every((side) => across[side] !== undefined || !hasEnd(tile, side)));
  /** @param {number} tile */
  const fits = (tile) => SIDES.every((side) => !across[side] || hasEnd(tile, side) === isEntered(board, cell, side));
  const order = [0, ...inside.filter(fits), ...inside.filter((tile) => !fits(tile))];
  return order[order.indexOf(board.tiles[cell]) + 1] ?? 0;
}

/** @type {(a: number[], b: number[]) => boolean} */
const isSameArc = (a, b) => a.every((side) => b.includes(side));

/** The tile made of just these arcs, if there is one. @param {number[][]} arcs */
function tileOf(arcs) {
  const tile = ARCS.findIndex(
    (own) => own.length === arcs.length && own.every((a) => arcs.some((b) => isSameArc(a, b))),
  );
  return tile < 0 ? undefined : tile;
}

/**
 * The tiles that a drag through neighbouring cells makes. If it only retraces existing curve it erases; else it draws.
 * @param {Board} board @param {number[]} path @param {(cell: number) => boolean} isLocked
 * @returns {Move[]}
 */
export function strokeMoves(board, path, isLocked) {
  /** @type {(from: number, to: number) => number} */
  const sideTo = (from, to) => SIDES.findIndex((side) => beside(board, from, side) === to);
  const isRing = path.length > 4 && path[0] === path.at(-1) && path[1] !== path.at(-2);
  const cells = isRing ? [...path, path[1]] : path;
  const passes = cells
    .slice(1, -1)
    .map((cell, at) => ({ cell, arc: [sideTo(cell, cells[at]), sideTo(cell, cells[at + 2])] }));
  const free = passes.filter(({ cell }) => !isLocked(cell));
  const erases =
    free.length > 0 && free.every(({ cell, arc }) => ARCS[board.tiles[cell]].some((own) => isSameArc(own, arc)));
  const drawn = { ...board, tiles: [...board.tiles] };
  /** @type {(cell: number, arc: number[]) => void} */
  const pass = (cell, arc) => {
    const others = ARCS[drawn.tiles[cell]].filter((own) => !isSameArc(own, arc));
    drawn.tiles[cell] = (erases ? tileOf(others) : (tileOf([...others, arc]) ?? tileOf([arc]))) ?? 0;
  };
  for (const { cell, arc } of free) pass(cell, arc);
  // The first and last cells are only half crossed. Where just one other end waits in one, the two are joined.
  for (const [cell, inner] of erases || isRing || path.length < 2 ? [] : [path.slice(0, 2), path.slice(-2).reverse()]) {
    const side = sideTo(cell, inner);
    const waiting = SIDES.filter(
      (other) => other !== side && isEntered(drawn, cell, other) && !hasEnd(drawn.tiles[cell], other),
    );
    const arc = [side, waiting[0]];
    if (!isLocked(cell) && waiting.length === 1 && tileOf([...ARCS[drawn.tiles[cell]], arc])) pass(cell, arc);
  }
  return [...new Set(path)]
    .filter((cell) => drawn.tiles[cell] !== board.tiles[cell])
    .map((cell) => [cell, drawn.tiles[cell]]);
}
