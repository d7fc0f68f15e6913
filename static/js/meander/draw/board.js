// The meander's picture.
/** @import { Pen, Placement } from "../../draw/pen.js" */
/** @import { Point } from "../../lib/maths.js" */
/** @import { Board, Move } from "../rules/board.js" */
/** @import { Drawing } from "../rules/drawing.js" */
/** @import { Overlay } from "./marks.js" */
/** @import { Inspection } from "../rules/inspection.js" */
/** @import { Step } from "../state/reasons.js" */
/** @import { Arc } from "../rules/strands.js" */

import { listCellsInView, snapToPixels, stampCells } from "../../draw/pen.js";
import { clamp, ease } from "../../lib/maths.js";
import { ARCS, clearBoard, isEntered, placeTiles, TILES } from "../rules/board.js";
import { splitTile } from "../rules/drawing.js";
import { makeStamps } from "./cells.js";
import { drawMarks } from "./marks.js";
import { drawNumbers, GUTTER } from "./numbers.js";
import { getSideMiddle, listArcs, THICKNESS, writeArcsPath } from "./paths.js";

/**
 * @typedef {object} Scene
 * @property {Board} clues
 * @property {Board} board Every tile, the clues too.
 * @property {Board} [standing] Those of its arcs that are not merely supposed.
 * @property {Set<number>} [supposed] The cells that a supposition has drawn in.
 * @property {Drawing} [drawing] In Play.
 * @property {Overlay[]} [overlays]
 * @property {Arc[]} [inHand] The strand that the player is drawing.
 * @property {number[][]} [lit] The cells that a reason rests on.
 * @property {boolean} [isBad] Whether that reason is against them.
 * @property {number[]} [focus] The cell that it is about.
 * @property {Pick<Step, "glow" | "path" | "crossings">} [pointer] What else it points at.
 * @property {boolean} [isPlain] Whether no caption names rows and columns, so that they need no numbers.
 * @property {number[]} [asked] The cell that Predict asks about.
 * @property {number[]} [stuck] A cell with no way on.
 * @property {number[]} [guesses]
 * @property {{growing: Move[], fading: Move[], t: number}} [change]
 * @property {Pick<Inspection, "badEnds" | "earlyLoops">} [mistakes]
 * @property {{arcs: Arc[], t: number}} [loop] The finished loop, and how far the run round it has got.
 * @property {{label: string[], scene: Scene}[]} [pair] Two players' boards, each with a name and a time.
 * @property {number[][]} [shares] For each cell, each tile's share of all completions.
 */

/** Below this many pixels a cell has no room for details. */
const DETAILED_CELL = 18;
const LONGEST_RUNNER = 60;
const LABEL_HEIGHT = 24;
const GAP = 32;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Placement} placement
 */
export function drawBoard(pen, scene, placement, isOneOfTwo = false) {
  if (scene.pair) return drawPair(pen, scene.pair);
  const { clues, board, loop, shares, change } = scene;
  const isDetailed = placement.cell >= DETAILED_CELL;
  const standing = shares
    ? clearBoard(board)
    : placeTiles(scene.standing ?? board, change?.growing.map(([cell]) => [cell, 0]) ?? []);
  const getStamp = makeStamps(scene, standing.tiles);
  // The mosaic is quicker, but a canvas has only one.
  if (isOneOfTwo) stampCells(pen, board, placement, getStamp);
  else pen.mosaic(board, placement, getStamp);

  /** @param {Pen} inCells */
  function drawOverCells(inCells) {
    if (shares) drawShares(inCells, clues, shares);
    if (isDetailed && !loop) drawLooseEnds(inCells, standing, listCellsInView(pen, board, placement));
    drawChange(inCells, scene);
    if (loop && loop.t < 1) drawRunner(inCells, board, loop.arcs, ease(loop.t));
    drawMarks(inCells, scene, placement.cell);
  }
  pen.box(placement, drawOverCells, placement.cell);
  if (!scene.isPlain) drawNumbers(pen, board, placement, scene.focus ?? scene.asked);
}

/**
 * Two boards under their labels: side by side, or one above the other on an upright screen.
 * @param {Pen} pen
 * @param {NonNullable<Scene["pair"]>} pair
 */
function drawPair(pen, pair) {
  const { rows, cols } = pair[0].scene.board;
  const isStacked = pen.width < 1.15 * pen.height;
  const across = isStacked ? 1 : 2;
  const down = isStacked ? 2 : 1;
  const fitting = Math.min((pen.width / across - GAP) / cols, (pen.height / down - LABEL_HEIGHT - GAP / 8) / rows);
  const cell = Math.max(1, snapToPixels(fitting, pen.density));
  const height = rows * cell + LABEL_HEIGHT;
  for (const [at, { label, scene }] of pair.entries()) {
    const middle = isStacked ? pen.width / 2 : pen.width / 2 + (at - 0.5) * (cols * cell + GAP);
    const x = snapToPixels(middle - (cols * cell) / 2, pen.density);
    const y = snapToPixels(pen.height / 2 - (isStacked ? 1 - at : 0.5) * height + LABEL_HEIGHT, pen.density);
    drawBoard(pen, scene, { cell, x, y }, true);
    const [name, time] = label;
    const room = cols * cell - pen.measure(`${time}  `, 15);
    const size = Math.min(15, (15 * room) / pen.measure(name, 15, "bold"));
    pen.text(name, x, y - LABEL_HEIGHT / 2, Math.max(1, size), "ink", "bold");
    pen.text(time, x + cols * cell, y - LABEL_HEIGHT / 2, 15, "soft", "end");
  }
}

/**
 * All of the board in the middle of the pen's box, as for paper or a file.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} largestCell
 */
export function drawWholeBoard(pen, scene, largestCell) {
  const { width, height, density } = pen;
  const { rows, cols } = scene.board;
  const cell = snapToPixels(Math.min(largestCell, (width - 2 * GUTTER) / cols, (height - 2 * GUTTER) / rows), density);
  const x = snapToPixels((width - cols * cell) / 2 + 1 / density, density);
  const y = snapToPixels((height - rows * cell) / 2 + 1 / density, density);
  drawBoard(pen, scene, { cell, x, y });
}

/**
 * Round off the ends that join nothing.
 * @param {Pen} pen
 * @param {Board} standing
 * @param {number[]} cells
 */
function drawLooseEnds(pen, standing, cells) {
  /** @type {Point[]} */
  const ends = [];
  for (const cell of cells)
    for (const arc of ARCS[standing.tiles[cell]])
      for (const side of arc) if (!isEntered(standing, cell, side)) ends.push(getSideMiddle(standing, cell, side));
  pen.scatter("end", ends, (dotPen, x, y) => dotPen.circle(x, y, THICKNESS / 2, { fill: "accent" }));
}

/**
 * New tiles grow out of an end that is there already; those taken back fade.
 * @param {Pen} pen
 * @param {Scene} scene
 */
function drawChange(pen, { board, change }) {
  if (!change) return;
  const t = ease(change.t);
  const style = { stroke: "accent", width: THICKNESS };
  const fading = change.fading.flatMap((move) => listArcs(...move));
  pen.path(writeArcsPath(board, fading), { ...style, opacity: 1 - t });
  for (const [cell, wayIn, wayOut] of change.growing.flatMap((move) => listArcs(...move))) {
    const length = (wayIn + wayOut) % 2 ? Math.PI / 4 : 1;
    const arc = /** @type {Arc} */ (isEntered(board, cell, wayIn) ? [cell, wayIn, wayOut] : [cell, wayOut, wayIn]);
    pen.path(writeArcsPath(board, [arc]), { ...style, dash: [t * length, 2] });
  }
}

/**
 * A light that runs once round the finished loop.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Arc[]} arcs
 * @param {number} t
 */
function drawRunner(pen, board, arcs, t) {
  const tail = Math.max(2, Math.min(arcs.length / 4, LONGEST_RUNNER));
  const head = t * (arcs.length + tail);
  for (let at = Math.max(0, Math.ceil(head - tail - 1)); at < Math.min(arcs.length, head); at++) {
    const strength = clamp(1 - (head - at - 1) / tail);
    const dash = [Math.min(1, head - at), 2];
    pen.path(writeArcsPath(board, [arcs[at]]), { stroke: "spark", width: THICKNESS * 1.25 * strength + 0.001, dash });
  }
}

/**
 * @param {Pen} pen
 * @param {Board} clues
 * @param {number[][]} shares
 */
function drawShares(pen, clues, shares) {
  const arcs = TILES.filter((tile) => ARCS[tile].length === 1);
  const holders = arcs.map((arc) => TILES.filter((tile) => splitTile(tile).includes(arc)));
  for (const [cell, ofTile] of shares.entries()) {
    for (const [at, arc] of arcs.entries()) {
      const share = holders[at].reduce((sum, tile) => sum + ofTile[tile - 1], 0);
      const width = THICKNESS * (0.15 + 0.85 * share);
      const opacity = Math.min(1, 0.12 + 0.88 * share);
      if (share)
        pen.path(writeArcsPath(clues, listArcs(cell, arc)), { width, opacity, flatEnds: true, stroke: "accent" });
    }
  }
}
