// The pieces of curve on a board; webviz/meander/strands.py is its twin.
/** @import { Board } from "./board.js" */
import { ARCS, arcAt, beside, opposite } from "./board.js";

/** @typedef {[cell: number, wayIn: number, wayOut: number]} Arc */
/** @typedef {{arcs: Arc[], isClosed: boolean}} Strand */

const COLOURS = 10;
const EVERYWHERE = -2;

/** Where a board's arc is in a list that has room for two a cell. @param {Board} board @param {Arc} arc */
const slotOf = ({ tiles }, [cell, side]) => 2 * cell + arcAt(tiles[cell], side);

/** @param {Board} board @returns {Strand[]} */
export function strandsOf(board) {
  const seen = new Uint8Array(2 * board.tiles.length);
  const strands = [];
  for (const [cell, tile] of board.tiles.entries()) {
    for (const [index, [first, second]] of ARCS[tile].entries()) {
      if (seen[2 * cell + index]) continue;
      const ahead = follow(board, cell, first);
      const behind = ahead.isClosed ? [] : follow(board, cell, second).arcs.slice(1).reverse();
      const arcs = behind.map(([at, wayIn, wayOut]) => /** @type {Arc} */ ([at, wayOut, wayIn])).concat(ahead.arcs);
      for (const arc of arcs) seen[slotOf(board, arc)] = 1;
      strands.push({ arcs, isClosed: ahead.isClosed });
    }
  }
  return strands;
}

/** @param {Board} board @param {number} start @param {number} startSide @returns {Strand} */
function follow(board, start, startSide) {
  /** @type {Arc[]} */
  const arcs = [];
  let [cell, side] = [start, startSide];
  do {
    const arc = ARCS[board.tiles[cell] ?? 0].find((sides) => sides.includes(side));
    if (!arc) return { arcs, isClosed: false };
    const wayOut = arc[0] + arc[1] - side;
    arcs.push([cell, side, wayOut]);
    [cell, side] = [beside(board, cell, wayOut), opposite(wayOut)];
  } while (cell !== start || side !== startSide);
  return { arcs, isClosed: true };
}

/**
 * A colour for each arc's slot. A strand's first clue picks its colour, so that it keeps it as it grows. It gives
 * way to all earlier strands while there are colours enough, and after that to those that it could join.
 * @param {Board} clues @param {Board} board @param {Strand[]} strands
 */
export function strandColours(clues, board, strands) {
  /** @param {Arc} arc */
  const rank = ([cell, wayIn, wayOut]) =>
    (clues.tiles[cell] ? 0 : 10 * board.tiles.length) + 10 * cell + Math.min(wayIn, wayOut);
  const ranked = strands
    .map(({ arcs }) => ({ arcs, anchor: Math.min(...arcs.map(rank)) }))
    .sort((a, b) => a.anchor - b.anchor);
  /** @type {Map<number, number[]>} */
  const takenAt = new Map();
  /** @type {string[]} */
  const colours = Array(2 * board.tiles.length);
  for (const [index, { arcs, anchor }] of ranked.entries()) {
    const [first, last] = [arcs[0], arcs[arcs.length - 1]];
    const places = [beside(board, first[0], first[1]), beside(board, last[0], last[2])];
    if (index < COLOURS) places.push(EVERYWHERE);
    const taken = places.flatMap((place) => takenAt.get(place) ?? []);
    let colour = (3 * Math.floor(anchor / 10) + anchor) % COLOURS;
    for (let tries = 0; tries < COLOURS && taken.includes(colour); tries++) colour = (colour + 1) % COLOURS;
    for (const place of places) takenAt.set(place, [...(takenAt.get(place) ?? []), colour]);
    for (const arc of arcs) colours[slotOf(board, arc)] = `strand-${colour}`;
  }
  return colours;
}
