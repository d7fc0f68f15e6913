// What is drawn over a board's tiles. The pen's unit is one cell.
/** @import { Pen } from "../../draw/pen.js" */
/** @import { Board } from "../rules/board.js" */
/** @import { Drawing, Mark } from "../rules/drawing.js" */
/** @import { Arc } from "../rules/strands.js" */
/** @import { Scene } from "./board.js" */
import { clamp } from "../../lib/maths.js";
import { getCell, getNeighbour, getOppositeSide, getPlace, hasEnd } from "../rules/board.js";
import { isMet } from "../rules/drawing.js";
import { getSideMiddle, getSquare, getStubTip, listArcs, THICKNESS, writeArcsPath, writeStubPath } from "./paths.js";

/**
 * @typedef {{ink: keyof typeof INKS, marks: Mark[]}} Overlay Marks of one standing: the player's, a hint's, supposed or
 *   wrong.
 */

const INKS = { own: "accent", argued: "argued", supposed: "supposed", wrong: "bad" };
const BADGE = 0.17;
const SMALLEST_BADGED_CELL = 24;

/**
 * Everything that lies over the curve.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} pixels In a cell.
 */
export function drawMarks(
  pen,
  { board, standing = board, drawing, overlays, inHand, pointer, focus, asked, isBad, stuck, guesses, mistakes },
  pixels,
) {
  for (const overlay of overlays ?? []) drawOverlay(pen, overlay, standing);
  if (pointer) drawPointer(pen, board, pointer, pixels);
  if (inHand && drawing) drawInHand(pen, board, drawing, inHand);
  if (focus) pen.rect(...getSquare(focus), { stroke: isBad ? "bad" : "ink", width: Math.max(0.05, 2 / pixels) });
  if (asked) drawQuestion(pen, asked, pixels);
  if (stuck) {
    pen.rect(...getSquare(stuck), { stroke: "bad", width: Math.max(0.06, 2 / pixels) });
    drawBadge(pen, stuck[1] + 0.5, stuck[0] + 0.5);
  }
  if (pixels >= SMALLEST_BADGED_CELL) {
    const corners = (guesses ?? []).map((cell) => getPlace(board, cell)).map(([row, col]) => [row + 0.16, col + 0.86]);
    drawSigns(pen, pixels, corners, 0.24, "soft", "?");
  }
  for (const { arcs } of mistakes?.earlyLoops ?? []) {
    const path = writeArcsPath(board, arcs, true);
    pen.path(path, { stroke: "card", width: THICKNESS * 0.5, dash: [0.01, 0.25] });
    pen.path(path, { stroke: "bad", width: THICKNESS * 0.3, dash: [0.01, 0.25] });
  }
  // Kept inside the board, which may reach the canvas's edge.
  const badges = (mistakes?.badEnds ?? []).map(([cell, side]) => getSideMiddle(board, cell, side));
  pen.scatter(
    "badge",
    badges.map(([x, y]) => [clamp(x, BADGE, board.cols - BADGE), clamp(y, BADGE, board.rows - BADGE)]),
    drawBadge,
  );
}

/**
 * A strand that glows from end to end, and a wall or the way of a count, with its crossings numbered.
 * @param {Pen} pen
 * @param {Board} board
 * @param {NonNullable<Scene["pointer"]>} pointer
 * @param {number} pixels
 */
function drawPointer(pen, board, { glow = [], path = [], crossings = [] }, pixels) {
  /** @type {Arc[]} */
  const arcs = glow.map(([row, col, wayIn, wayOut]) => [getCell(board, [row, col]), wayIn, wayOut]);
  pen.path(writeArcsPath(board, arcs), { stroke: "spark", width: THICKNESS * 0.55 });
  pen.path(path.map((ends) => `M${ends.map(([row, col]) => [col, row]).join("L")}`).join(""), {
    stroke: "ink",
    width: 0.06,
    dash: [0.12, 0.13],
  });
  for (const [row, col] of crossings) pen.circle(col, row, 0.2, { fill: "ink" });
  drawSigns(pen, pixels, crossings, 0.3, "card");
}

/**
 * A bright thread along a strand, with a bead on each end.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Drawing} drawing
 * @param {Arc[]} arcs
 */
function drawInHand(pen, board, drawing, arcs) {
  const [first, wayIn] = arcs[0];
  const [last, , wayOut] = arcs[arcs.length - 1];
  pen.path(writeArcsPath(board, arcs, true), { stroke: "spark", width: 0.06 });
  for (const [cell, side] of [
    [first, wayIn],
    [last, wayOut],
  ]) {
    const end = getSideMiddle(board, cell, side);
    const next = getNeighbour(board, cell, side);
    const tip = isMet(drawing, cell, side)
      ? getStubTip(board, next, getOppositeSide(side), board.tiles[next] > 0)
      : end;
    pen.line([end, tip], { stroke: "spark", width: 0.06 });
    pen.circle(...tip, 0.12, { fill: "spark", stroke: "ink", width: 0.03 });
  }
}

/**
 * Supposed lines are hollow, so that they differ by more than colour.
 * @param {Pen} pen
 * @param {Overlay} overlay
 * @param {Board} standing
 */
function drawOverlay(pen, { ink, marks }, standing) {
  const colour = INKS[ink];
  const curve = marks.map((mark) => writeMarkPath(mark, standing, ink === "wrong")).join("");
  pen.path(curve, { stroke: colour, width: THICKNESS });
  if (ink === "supposed") pen.path(curve, { stroke: "card", width: THICKNESS * 0.45 });
  for (const [kind, row, col, side = 0] of marks) {
    const dash = ink === "supposed" ? [0.05, 0.09] : [];
    if (kind === "cross") {
      const [x, y] = getSideMiddle(standing, getCell(standing, [row, col]), side);
      if (ink === "supposed") pen.circle(x, y, 0.17, { fill: "card", stroke: colour, width: 0.025 });
      pen.path(writeCrossPath(x, y, 0.085), { stroke: ink === "own" ? "soft" : colour, width: 0.05 });
    } else if (kind === "inside") {
      pen.circle(col, row, 0.26, { fill: colour, opacity: 0.35 });
      pen.circle(col, row, 0.1, { fill: colour });
      if (ink === "supposed") pen.circle(col, row, 0.26, { stroke: colour, width: 0.035, dash });
    } else if (kind === "outside") {
      pen.circle(col, row, 0.13, { fill: "card", stroke: ink === "own" ? "soft" : colour, width: 0.045, dash });
    }
  }
}

/**
 * The piece of curve that a mark adds to the tiles, or all of it.
 * @param {Mark} mark
 * @param {Board} board
 * @param {boolean} isWhole
 */
function writeMarkPath([kind, row, col, which = 0], board, isWhole) {
  const cell = getCell(board, [row, col]);
  if (kind === "tile" || kind === "arc") return writeArcsPath(board, listArcs(cell, which));
  if (kind === "end") return writeStubPath(board, cell, which, board.tiles[cell] > 0);
  if (kind !== "line") return "";
  /** @type {(at: number, side: number) => string} */
  const writeHalf = (at, side) =>
    at >= 0 && (isWhole || !hasEnd(board.tiles[at], side)) ? writeStubPath(board, at, side, true) : "";
  return writeHalf(cell, which) + writeHalf(getNeighbour(board, cell, which), getOppositeSide(which));
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 */
function drawBadge(pen, x, y) {
  pen.circle(x, y, BADGE, { fill: "bad", stroke: "card", width: 0.03 });
  pen.path(writeCrossPath(x, y, 0.065), { stroke: "card", width: 0.045 });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} arm
 */
const writeCrossPath = (x, y, arm) =>
  `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;

/**
 * @param {Pen} pen
 * @param {number[]} place
 * @param {number} pixels
 */
function drawQuestion(pen, [row, col], pixels) {
  pen.rect(...getSquare([row, col]), { fill: "lit", opacity: 0.6 });
  pen.rect(...getSquare([row, col]), { stroke: "ink", width: Math.max(0.05, 2 / pixels) });
  drawSigns(pen, pixels, [[row + 0.5, col + 0.5]], 0.55, "ink", "?");
}

/**
 * Write a sign at each of some points, or else number them. Some browsers refuse fonts under a pixel high, so this is
 * done in pixels.
 * @param {Pen} pen
 * @param {number} pixels To a cell.
 * @param {number[][]} points Each as row and column.
 * @param {number} size
 * @param {string} colour
 * @param {string} [sign]
 */
function drawSigns(pen, pixels, points, size, colour, sign) {
  /** @param {Pen} inPixels */
  function draw(inPixels) {
    for (const [index, [row, col]] of points.entries())
      inPixels.text(sign ?? `${index + 1}`, col * pixels, row * pixels, size * pixels, colour, "bold middle");
  }
  pen.box({}, draw, 1 / pixels);
}
