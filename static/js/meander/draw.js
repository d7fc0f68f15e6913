// The meander's picture; webviz/meander/picture.py is its still twin.
/** @import { Pen } from "../draw/pen.js" */
/** @import { Board, Move } from "./board.js" */
/** @import { Review } from "./review.js" */
/** @import { Arc } from "./strands.js" */
import { ease } from "../draw/maths.js";
import { ARCS, isEntered, TILES } from "./board.js";
import { drawLit, drawMarks, squareOf, THICKNESS } from "./marks.js";
import { arcsOf, middleOf, ONE_CELL, pathOf } from "./shapes.js";
import { spritesFor } from "./sprites.js";

/**
 * @typedef {object} Reason The parts of an event or hint that show on the board.
 * @property {string} kind
 * @property {string} text
 * @property {string | null} [rule]
 * @property {number[][]} [cells]
 * @property {number[][]} [set]
 * @property {number[]} [corners]
 * @property {number[]} [stuck]
 * @property {{set: number[][], stuck: number[]}[]} [tries]
 */

/**
 * @typedef {object} Scene
 * @property {Board} clues
 * @property {Board} board Every tile, the clues too.
 * @property {string[]} [colours] For each arc's slot; without them clues are ink and the rest accent.
 * @property {Reason} [reason]
 * @property {number} [focus] The cell that the reason is about.
 * @property {number[]} [guesses]
 * @property {{growing: Move[], fading: Move[], t: number}} [change]
 * @property {Pick<Review, "badEnds" | "earlyLoops">} [mistakes]
 * @property {{arcs: Arc[], t: number}} [loop] The finished loop, and how far the run round it has got.
 * @property {number[][]} [shares] For each cell, each tile's share of all completions.
 */

/** Below this many pixels a cell has no room for details. */
const DETAILED_CELL = 18;
const RUNNER_ARCS = 6;

/** @param {Pen} pen @param {Scene} scene @param {{cell: number, x: number, y: number}} frame */
export function drawBoard(pen, scene, frame) {
  const { clues, board, loop, shares } = scene;
  const sprite = spritesFor(pen, frame.cell);
  const cells = cellsInView(pen, board, frame);
  const isDetailed = frame.cell >= DETAILED_CELL;
  const growing = new Set(scene.change?.growing.map(([cell]) => cell));
  /** @type {(cell: number, arc: number) => string} */
  const colourOf = (cell, arc) =>
    loop ? "accent" : (scene.colours?.[2 * cell + arc] ?? (clues.tiles[cell] ? "ink" : "accent"));

  /** @param {Pen} inCells */
  function drawLayers(inCells) {
    /** @type {(cell: number, image: HTMLCanvasElement) => void} */
    const stamp = (cell, image) =>
      inCells.context.drawImage(image, cell % board.cols, Math.floor(cell / board.cols), 1, 1);
    const [free, clue] = [false, true].map((isClue) =>
      sprite(`cell ${isClue}`, (small) => drawCell(small, isClue, isDetailed)),
    );
    tile(inCells, board, free);
    for (const cell of cells) if (clues.tiles[cell]) stamp(cell, clue);
    drawLit(inCells, scene);
    if (shares) return drawShares(inCells, clues, shares);
    if (loop) inCells.path(outlineOf(board, loop.arcs), { fill: "accent", opacity: 0.2 * ease(loop.t) });
    const standing = cells.filter((cell) => board.tiles[cell] && !growing.has(cell));
    for (const cell of standing) {
      const [number, colours] = [board.tiles[cell], [colourOf(cell, 0), colourOf(cell, 1)]];
      stamp(
        cell,
        sprite(number + colours[0] + colours[1], (small) => drawTile(small, number, colours)),
      );
    }
    if (isDetailed && !loop) drawLooseEnds(inCells, board, standing, growing, colourOf);
    drawChange(inCells, scene);
    if (loop && loop.t < 1) drawRunner(inCells, board, loop.arcs, ease(loop.t));
    drawMarks(inCells, scene, frame.cell);
  }
  pen.box({ ...frame, width: pen.width, height: pen.height }, drawLayers, frame.cell);
}

/** @param {Pen} pen @param {Board} board @param {{cell: number, x: number, y: number}} frame */
function cellsInView({ width, height }, { rows, cols }, { cell, x, y }) {
  const cells = [];
  for (let row = Math.max(0, Math.floor(-y / cell)); row < Math.min(rows, (height - y) / cell); row++) {
    for (let col = Math.max(0, Math.floor(-x / cell)); col < Math.min(cols, (width - x) / cell); col++)
      cells.push(row * cols + col);
  }
  return cells;
}

/** Cover the board with one picture for each cell. @param {Pen} pen @param {Board} board @param {HTMLCanvasElement} image */
function tile({ context }, { rows, cols }, image) {
  const pattern = /** @type {CanvasPattern} */ (context.createPattern(image, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / image.width));
  context.fillStyle = pattern;
  context.fillRect(0, 0, cols, rows);
}

/** @param {Pen} pen @param {boolean} isClue @param {boolean} isDetailed */
function drawCell(pen, isClue, isDetailed) {
  pen.rect(...squareOf([0, 0]), { fill: isClue ? "clue" : "cell" });
  if (!isClue || !isDetailed) return;
  pen.rect(0.09, 0.135, 0.11, 0.085, 0.015, { fill: "soft" });
  pen.path("M.115 .135v-.025a.03 .03 0 0 1 .06 0v.025", { stroke: "soft", width: 0.018 });
}

/** @param {Pen} pen @param {number} number @param {string[]} colours */
function drawTile(pen, number, colours) {
  for (const [index, arc] of arcsOf(0, number).entries())
    pen.path(pathOf(ONE_CELL, [arc]), { stroke: colours[index], width: THICKNESS });
}

/**
 * Round off the ends that join nothing.
 * @param {Pen} pen @param {Board} board @param {number[]} cells @param {Set<number>} growing
 * @param {(cell: number, arc: number) => string} colourOf
 */
function drawLooseEnds(pen, board, cells, growing, colourOf) {
  const standing = growing.size
    ? { ...board, tiles: board.tiles.map((number, cell) => (growing.has(cell) ? 0 : number)) }
    : board;
  for (const cell of cells) {
    for (const [index, arc] of ARCS[board.tiles[cell]].entries()) {
      for (const side of arc) {
        if (!isEntered(standing, cell, side))
          pen.circle(...middleOf(board, cell, side), THICKNESS / 2, { fill: colourOf(cell, index) });
      }
    }
  }
}

/** New tiles grow out of an end that is there already; those taken back fade. @param {Pen} pen @param {Scene} scene */
function drawChange(pen, { board, change }) {
  if (!change) return;
  const [t, style] = [ease(change.t), { stroke: "accent", width: THICKNESS }];
  pen.path(
    pathOf(
      board,
      change.fading.flatMap((move) => arcsOf(...move)),
    ),
    { ...style, opacity: 1 - t },
  );
  for (const [cell, wayIn, wayOut] of change.growing.flatMap((move) => arcsOf(...move))) {
    const length = (wayIn + wayOut) % 2 ? Math.PI / 4 : 1;
    const arc = /** @type {Arc} */ (isEntered(board, cell, wayIn) ? [cell, wayIn, wayOut] : [cell, wayOut, wayIn]);
    pen.path(pathOf(board, [arc]), { ...style, dash: [t * length, 2] });
  }
}

/** @type {WeakMap<Arc[], Path2D>} */
const outlines = new WeakMap();

/** @param {Board} board @param {Arc[]} arcs */
function outlineOf(board, arcs) {
  const outline = outlines.get(arcs) ?? new Path2D(pathOf(board, arcs, true));
  outlines.set(arcs, outline);
  return outline;
}

/** A light that runs once round the finished loop. @param {Pen} pen @param {Board} board @param {Arc[]} arcs @param {number} t */
function drawRunner(pen, board, arcs, t) {
  const tail = Math.max(2, Math.min(arcs.length / 4, RUNNER_ARCS + arcs.length / 20));
  const head = t * (arcs.length + tail);
  for (let at = Math.max(0, Math.ceil(head - tail - 1)); at < Math.min(arcs.length, head); at++) {
    const strength = Math.max(0, Math.min(1, 1 - (head - at - 1) / tail));
    const dash = [Math.min(1, head - at), 2];
    pen.path(pathOf(board, [arcs[at]]), { stroke: "spark", width: THICKNESS * 1.25 * strength + 0.001, dash });
  }
}

/** @param {Pen} pen @param {Board} clues @param {number[][]} shares */
function drawShares(pen, clues, shares) {
  for (const [cell, ofTile] of shares.entries()) {
    for (const [arc] of ARCS.filter((arcs) => arcs.length === 1)) {
      const holders = TILES.filter((number) => ARCS[number].some((own) => String(own) === String(arc)));
      const share = holders.reduce((sum, number) => sum + ofTile[number - 1], 0);
      const style = {
        width: THICKNESS * (0.15 + 0.85 * share),
        opacity: Math.min(1, 0.12 + 0.88 * share),
        flatEnds: true,
      };
      if (share)
        pen.path(pathOf(clues, [[cell, arc[0], arc[1]]]), { ...style, stroke: clues.tiles[cell] ? "ink" : "accent" });
    }
  }
}
