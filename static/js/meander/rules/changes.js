// The smallest changes to a drawing. Each is made in place, on the copy that `changeDrawing` hands out.
/** @import { Drawing, Mark } from "./drawing.js" */
import { ARCS, ENDS, getCell, getNeighbour, getOppositeSide, hasEnd, SIDES } from "./board.js";
import {
  findTile,
  getClaimedTile,
  getEnds,
  isSameArc,
  isTurn,
  locateCorner,
  locateCross,
  reachesSide,
  SHADES,
} from "./drawing.js";

/**
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} arcs
 * @param {number} ends All of them, the arcs' too.
 */
function setLines(drawing, cell, arcs, ends) {
  const bend = drawing.arcs[cell] || ENDS.indexOf(drawing.ends[cell]);
  const staysShown = isTurn(bend) && ends !== ENDS[bend] && (ends & ENDS[bend]) === ENDS[bend];
  drawing.tiles[cell] = 0;
  drawing.arcs[cell] = arcs || (staysShown ? bend : 0);
  drawing.ends[cell] = ends & ~ENDS[arcs];
}

/**
 * Put a whole tile in place of all that a cell holds; 0 empties it.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} tile
 */
export function placeTile(drawing, cell, tile) {
  setLines(drawing, cell, 0, 0);
  drawing.tiles[cell] = tile;
}

/**
 * A straight line has no room for another end, so it gives way.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} side
 */
function addEnd(drawing, cell, side) {
  if (drawing.clues[cell] || reachesSide(drawing, cell, side)) return;
  const tile = getClaimedTile(drawing, cell);
  if (tile && !isTurn(tile)) setLines(drawing, cell, 0, 1 << side);
  else setLines(drawing, cell, tile, getEnds(drawing, cell) | (1 << side));
}

/**
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} side
 */
export function removeEnd(drawing, cell, side) {
  if (drawing.clues[cell] || !reachesSide(drawing, cell, side)) return;
  const others = ARCS[getClaimedTile(drawing, cell)].filter((arc) => !arc.includes(side));
  setLines(drawing, cell, findTile(others), getEnds(drawing, cell) & ~(1 << side));
}

/**
 * Draw the curve through a cell. An arc that can't share the cell with the new one gives way.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number[]} arc
 */
export function addArc(drawing, cell, arc) {
  const earlier = getClaimedTile(drawing, cell);
  if (drawing.clues[cell] || ARCS[earlier].some((drawnArc) => isSameArc(drawnArc, arc))) return;
  const tile = Math.max(findTile([arc]), findTile([...ARCS[earlier], arc]));
  const kept = ARCS[earlier].length === 2 ? ENDS[earlier] : drawing.tiles[cell] ? 0 : drawing.ends[cell];
  setLines(drawing, cell, tile, isTurn(tile) ? kept : 0);
}

/**
 * Draw the curve across an inner side, and take any cross off it.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} side
 */
export function addLine(drawing, cell, side) {
  addEnd(drawing, cell, side);
  addEnd(drawing, getNeighbour(drawing, cell, side), getOppositeSide(side));
  setCross(drawing, cell, side, false);
}

/**
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} side
 */
export function removeLine(drawing, cell, side) {
  removeEnd(drawing, cell, side);
  removeEnd(drawing, getNeighbour(drawing, cell, side), getOppositeSide(side));
}

/**
 * Cross out an inner side, which erases the line there, or take the cross off.
 * @param {Drawing} drawing
 * @param {number} cell
 * @param {number} side
 * @param {boolean} isOn
 */
export function setCross(drawing, cell, side, isOn) {
  const { cell: keeper, bit } = locateCross(drawing, cell, side);
  drawing.pencil[keeper] = isOn ? drawing.pencil[keeper] | bit : drawing.pencil[keeper] & ~bit;
  if (isOn) removeLine(drawing, cell, side);
}

/**
 * @param {Drawing} drawing
 * @param {number[]} point
 * @param {number} shade
 */
export function setShade(drawing, point, shade) {
  const cell = locateCorner(drawing, point);
  if (cell >= 0) drawing.pencil[cell] = (drawing.pencil[cell] & 3) | (shade << 2);
}

/**
 * Draw what a hint has shown.
 * @param {Drawing} drawing
 * @param {Mark} mark
 */
export function addMark(drawing, [kind, row, col, which = 0]) {
  const cell = getCell(drawing, [row, col]);
  if (kind === "tile") placeTile(drawing, cell, which);
  else if (kind === "arc") addArc(drawing, cell, ARCS[which][0]);
  else if (kind === "line") addLine(drawing, cell, which);
  else if (kind === "cross") setCross(drawing, cell, which, true);
  else setShade(drawing, [row, col], SHADES.indexOf(kind));
}

/**
 * Take back what a hint has found wrong.
 * @param {Drawing} drawing
 * @param {Mark} mark
 */
export function removeMark(drawing, [kind, row, col, which = 0]) {
  const cell = getCell(drawing, [row, col]);
  if (kind === "tile") placeTile(drawing, cell, 0);
  else if (kind === "arc")
    for (const side of SIDES.filter((each) => hasEnd(which, each))) removeEnd(drawing, cell, side);
  else if (kind === "line") removeLine(drawing, cell, which);
  else if (kind === "cross") setCross(drawing, cell, which, false);
  else setShade(drawing, [row, col], 0);
}
