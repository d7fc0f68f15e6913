// How each cell looks, and its picture.
/** @import { Pen, Stamp } from "../../draw/pen.js" */
/** @import { Scene } from "./board.js" */
import { ease } from "../../lib/maths.js";
import { ARCS, getCell, getOppositeSide, hasEnd, SIDES } from "../rules/board.js";
import { CORNERS, getSquare, listArcs, ONE_CELL, THICKNESS, writeArcsPath } from "./paths.js";

/**
 * @typedef {object} Look
 * @property {number} tile
 * @property {"clue" | "placed" | "cell"} ground A whole tile of the player's differs from a line that may have company.
 * @property {"" | "lit" | "bad"} light
 * @property {number} shade How strongly the loop's inside is shaded, from 0 to 1.
 * @property {number} fade How far the cell itself has faded, from 0 to 1.
 * @property {boolean} startsInside Whether its top left corner is inside the loop.
 */

const SHADES = 12;
const CROSSES_TOP = ARCS.map((_, tile) => hasEnd(tile, 0));

/**
 * @param {Scene} scene
 * @param {number[]} tiles Those that stand still.
 * @returns {(cell: number) => Stamp}
 */
export function makeStamps(scene, tiles) {
  const { clues, board, drawing, loop } = scene;
  const lit = new Set(scene.lit?.map((place) => getCell(board, place)));
  const shade = loop ? Math.round(SHADES * ease(loop.t)) / SHADES : 0;
  // A player's win shows nothing but the loop.
  const fade = scene.isPlain ? shade : 0;
  const insides = loop ? findCornersInside(tiles) : [];
  /** @type {(cell: number) => Stamp} */
  const makeStamp = (cell) => {
    const tile = tiles[cell];
    const startsInside = insides[cell] ?? false;
    // Tints would muddy the loop's fill.
    const ground = shade === 1 ? "cell" : clues.tiles[cell] ? "clue" : drawing?.tiles[cell] ? "placed" : "cell";
    const light = lit.has(cell) ? (scene.isBad ? "bad" : "lit") : "";
    const name = `${tile}${ground}${light}${loop ? `${shade}${fade}${startsInside}` : ""}`;
    /** @param {Pen} inCells */
    const draw = (inCells) => drawCell(inCells, { tile, ground, light, shade, fade, startsInside });
    return { name, draw: (square) => square.box({}, draw, square.width) };
  };
  // Thousands of cells have a few dozen looks between them, so each is made once.
  /** @type {Stamp[]} */
  const stamps = [];
  return (cell) => {
    const owner = clues.tiles[cell] ? 2 : drawing?.tiles[cell] ? 1 : 0;
    const key = 12 * tiles[cell] + 4 * owner + (lit.has(cell) ? 2 : 0) + (insides[cell] ? 1 : 0);
    stamps[key] ??= makeStamp(cell);
    return stamps[key];
  };
}

/**
 * Each row's top edge starts and ends outside, and changes side wherever the curve crosses it.
 * @param {number[]} tiles
 */
function findCornersInside(tiles) {
  const insides = [false];
  for (const [cell, tile] of tiles.entries()) insides.push(CROSSES_TOP[tile] ? !insides[cell] : insides[cell]);
  return insides;
}

/**
 * @param {Pen} pen
 * @param {Look} look
 */
function drawCell(pen, { tile, ground, light, shade, fade, startsInside }) {
  const square = getSquare([0, 0]);
  pen.rect(...square, { fill: ground, stroke: "grid", width: 0.02, opacity: 1 - fade });
  if (light) pen.rect(...square, { fill: light, opacity: light === "bad" ? 0.25 : ground === "clue" ? 0.4 : 0.55 });
  if (light === "bad") pen.rect(...square, { stroke: "bad", width: 0.04 });
  if (shade) pen.path(writeInsidePath(tile, startsInside), { fill: "accent", opacity: 0.28 * shade });
  pen.path(writeArcsPath(ONE_CELL, listArcs(0, tile)), { stroke: "accent", width: THICKNESS });
}

/**
 * The part of a cell that is inside the loop: what its arcs cut off, or all but that.
 * @param {number} tile
 * @param {boolean} startsInside
 */
function writeInsidePath(tile, startsInside) {
  const parts = listArcs(0, tile).map((arc) => {
    const [, wayIn, wayOut] = arc;
    // Going clockwise from one side to the other passes these corners.
    const isStraight = wayOut === getOppositeSide(wayIn);
    const corners = isStraight ? [(wayOut + 1) % 4, wayIn] : [(wayOut + 1) % 4 === wayIn ? wayIn : wayOut];
    const crossings = SIDES.filter((side) => side < corners[0] && hasEnd(tile, side)).length;
    const path = `${writeArcsPath(ONE_CELL, [arc])}${corners.map((corner) => `L${CORNERS[corner]}`).join("")}Z`;
    return { path, isInside: startsInside !== (crossings % 2 === 1) };
  });
  return parts.map(({ path }) => path).join("") + (parts[0].isInside ? "" : "M0 0H1V1H0Z");
}
