// What is drawn over a board's tiles. The pen's unit is one cell.
/** @import { Pen } from "../../draw/pen.js" */
/** @import { Scene } from "./board.js" */
import { clamp } from "../../draw/maths.js";
import { cellAt, placeOf } from "../rules/board.js";
import { arcsOf, CORNERS, middleOf, pathOf, squareOf, THICKNESS } from "./shapes.js";

const BADGE = 0.17;
const SMALLEST_BADGED_CELL = 24;

/** Everything that lies over the curve. @param {Pen} pen @param {Scene} scene @param {number} pixels In a cell. */
export function drawMarks(pen, { board, reason, focus, guesses, mistakes }, pixels) {
  for (const { set } of reason?.tries ?? []) {
    const arcs = set.flatMap((move) => arcsOf(cellAt(board, move), move[2]));
    pen.path(pathOf(board, arcs), { stroke: "bad", width: 0.08, opacity: 0.6 });
  }
  for (const { stuck } of reason ? [reason, ...(reason.tries ?? [])] : []) {
    if (stuck) pen.path(crossAt(stuck[1] + 0.5, stuck[0] + 0.5, 0.18), { stroke: "bad", width: 0.09 });
  }
  if (focus !== undefined) {
    const [row, col] = placeOf(board, focus);
    const stroke = reason?.kind === "remove" ? "bad" : "accent";
    pen.rect(...squareOf([row, col]), { stroke, width: Math.max(stroke === "bad" ? 0.1 : 0.05, 2 / pixels) });
    for (const [x, y] of reason?.corners?.map((corner) => CORNERS[corner]) ?? []) {
      pen.circle(col + x, row + y, 0.11, { fill: "spark", stroke: "ink", width: 0.03 });
    }
  }
  if (pixels >= SMALLEST_BADGED_CELL) drawGuesses(pen, board, guesses ?? [], pixels);
  for (const { arcs } of mistakes?.earlyLoops ?? []) {
    const path = pathOf(board, arcs, true);
    pen.path(path, { stroke: "card", width: THICKNESS * 0.5, dash: [0.01, 0.25] });
    pen.path(path, { stroke: "bad", width: THICKNESS * 0.3, dash: [0.01, 0.25] });
  }
  for (const [cell, side] of mistakes?.badEnds ?? []) {
    // Kept inside the board, which may reach the canvas's edge.
    const [x, y] = middleOf(board, cell, side).map((at, axis) =>
      clamp(at, BADGE, (axis ? board.rows : board.cols) - BADGE),
    );
    pen.circle(x, y, BADGE, { fill: "bad", stroke: "card", width: 0.03 });
    pen.path(crossAt(x, y, 0.065), { stroke: "card", width: 0.045 });
  }
}

/** @param {number} x @param {number} y @param {number} arm */
const crossAt = (x, y, arm) =>
  `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;

/** @param {Pen} pen @param {Scene["board"]} board @param {number[]} cells @param {number} pixels */
function drawGuesses(pen, board, cells, pixels) {
  // Some browsers refuse fonts under a pixel high, so the text is drawn in pixels.
  const draw = (/** @type {Pen} */ inPixels) => {
    for (const [row, col] of cells.map((cell) => placeOf(board, cell))) {
      inPixels.text("?", (col + 0.86) * pixels, (row + 0.16) * pixels, 0.24 * pixels, "soft", "bold middle");
    }
  };
  pen.box({ x: 0, y: 0, width: pen.width, height: pen.height }, draw, 1 / pixels);
}
