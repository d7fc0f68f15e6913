// How each cell looks, and its picture.
/** @import { Pen } from "../../draw/pen.js" */
/** @import { Scene } from "./board.js" */
import { ease } from "../../draw/maths.js";
import { ARCS, cellAt, hasEnd, opposite, SIDES } from "../rules/board.js";
import { arcsOf, CORNERS, ONE_CELL, pathOf, squareOf, THICKNESS } from "./shapes.js";

/**
 * @typedef {object} Look
 * @property {string} name
 * @property {number} tile
 * @property {string[]} colours Of its arcs.
 * @property {boolean} isClue
 * @property {boolean} isLocked
 * @property {"" | "lit" | "bad"} light
 * @property {number} shade How strongly the loop's inside is shaded, from 0 to 1.
 * @property {boolean} startsInside Whether its top left corner is inside the loop.
 */

const BAD_NEWS = ["impossible", "wrong", "remove"];
const SHADES = 12;
const CROSSES_TOP = ARCS.map((_, tile) => hasEnd(tile, 0));

/** @param {Scene} scene @param {number} cell @param {number} arc */
export const colourOf = ({ loop, colours, clues }, cell, arc) =>
  loop ? "accent" : (colours?.[2 * cell + arc] ?? (clues.tiles[cell] ? "ink" : "accent"));

/** @param {Scene} scene @param {number[]} tiles Those that stand still. @returns {(cell: number) => Look} */
export function looksIn(scene, tiles) {
  const { clues, board, reason, loop } = scene;
  const lit = new Set(reason?.cells?.map((place) => cellAt(board, place)));
  const lightOfReason = BAD_NEWS.includes(reason?.kind ?? "") ? "bad" : "lit";
  const shade = loop ? Math.round(SHADES * ease(loop.t)) / SHADES : 0;
  const insides = loop ? topLeftCornersInside(tiles) : [];
  return (cell) => {
    const [tile, isClue, startsInside] = [tiles[cell], clues.tiles[cell] > 0, insides[cell] ?? false];
    const isLocked = isClue && !scene.isUnlocked;
    const light = lit.has(cell) ? lightOfReason : "";
    const colours = [colourOf(scene, cell, 0), colourOf(scene, cell, 1)];
    const name = `${tile}${colours[0]}${colours[1]}${isClue}${isLocked}${light}${loop ? `${shade}${startsInside}` : ""}`;
    return { name, tile, colours, isClue, isLocked, light, shade, startsInside };
  };
}

/** Each row's top edge starts and ends outside, and changes side wherever the curve crosses it. @param {number[]} tiles */
function topLeftCornersInside(tiles) {
  const insides = [false];
  for (const [cell, tile] of tiles.entries()) insides.push(CROSSES_TOP[tile] ? !insides[cell] : insides[cell]);
  return insides;
}

/** @param {Pen} pen @param {Look} look @param {boolean} isDetailed */
export function drawCell(pen, { tile, colours, isClue, isLocked, light, shade, startsInside }, isDetailed) {
  const square = squareOf([0, 0]);
  pen.rect(...square, { fill: isClue ? "clue" : "cell" });
  if (isLocked && isDetailed) {
    pen.rect(0.09, 0.135, 0.11, 0.085, 0.015, { fill: "soft" });
    pen.path("M.115 .135v-.025a.03 .03 0 0 1 .06 0v.025", { stroke: "soft", width: 0.018 });
  }
  if (light) pen.rect(...square, { fill: light, opacity: light === "bad" ? 0.25 : 0.6 });
  if (light === "bad") pen.rect(...square, { stroke: "bad", width: 0.04 });
  if (shade) pen.path(insideOf(tile, startsInside), { fill: "accent", opacity: 0.2 * shade });
  for (const [index, arc] of arcsOf(0, tile).entries()) {
    pen.path(pathOf(ONE_CELL, [arc]), { stroke: colours[index], width: THICKNESS });
  }
}

/** The part of a cell that is inside the loop: what its arcs cut off, or all but that. @param {number} tile @param {boolean} startsInside */
function insideOf(tile, startsInside) {
  const parts = arcsOf(0, tile).map((arc) => {
    const [, wayIn, wayOut] = arc;
    // Going clockwise from one side to the other passes these corners.
    const isStraight = wayOut === opposite(wayIn);
    const corners = isStraight ? [(wayOut + 1) % 4, wayIn] : [(wayOut + 1) % 4 === wayIn ? wayIn : wayOut];
    const crossings = SIDES.filter((side) => side < corners[0] && hasEnd(tile, side)).length;
    const path = `${pathOf(ONE_CELL, [arc])}${corners.map((corner) => `L${CORNERS[corner]}`).join("")}Z`;
    return { path, isInside: startsInside !== (crossings % 2 === 1) };
  });
  return parts.map(({ path }) => path).join("") + (parts[0].isInside ? "" : "M0 0H1V1H0Z");
}
