// The maze's picture.
/** @import { Pen } from "../../draw/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Walk } from "../rules/walk.js" */

import { snapToPixels } from "../../draw/pen.js";
import { clamp, ease, mix } from "../../lib/maths.js";
import { formatNumber, say } from "../../lib/words.js";
import { SENTENCES } from "../sentences.js";
import { ABOVE_ROWS, LINE_PITCH, ROW_PITCH } from "./layout.js";
import { drawSymbol } from "./symbols.js";
import { drawGhost, drawMarker, drawTrail } from "./trail.js";

/** @typedef {{row: number, col: number}} Cell */

/**
 * @typedef {object} Moment
 * @property {number} shown A position, or somewhere between two.
 * @property {boolean} route Whether to draw the way ahead too.
 * @property {Cell} [change] The cell that was changed, where the old route and the new one part.
 * @property {Walk | null} [ghost] The walk before that change.
 * @property {Cell[]} [lit]
 */

/** A token shrinks in so many stages, each of which is one stamp. It begins slowly, while the walker covers it. */
const STAGES = 8;
/** A stamp's side in cells: under one, so that it leaves the floor's edge alone. */
const STAMP = 0.96;
/** Every column has its number where few are in view; elsewhere, every fifth. */
const FEW_COLUMNS = 30;
/** In cells: how far the floor reaches above and below the middles of the rows. */
const FLOOR = 0.54;

/**
 * The column that the walker is over, between two positions too.
 * @param {Walk} walk
 * @param {number} shown
 */
export function getWalkerColumn({ stops }, shown) {
  return mix(stops[Math.floor(shown)].col, stops[Math.ceil(shown)].col, ease(shown % 1));
}

/**
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 * @param {Moment & {cursor?: Cell | null, miss?: Cell | null}} state `miss` is a wrong guess.
 */
export function drawMaze(pen, walk, layout, { cursor, miss, ...moment }) {
  const { shown } = moment;
  const { cell } = layout;
  const position = Math.ceil(shown);
  drawWalk(pen, walk, layout, moment);
  if (cursor) {
    const [x, y] = layout.centre(cursor);
    pen.rect(x - cell / 2, y - cell / 2, cell, cell, 0.16 * cell, { stroke: "ink", width: 3 });
  }
  if (miss && layout.shows(miss.col)) drawMarker(pen, layout, miss, { label: say("you said"), colour: "bad" });
  const heading = say("Step");
  pen.text(heading, 16, 30, 16, "soft");
  pen.text(formatNumber(walk.stops[position].step), 24 + pen.measure(heading, 16), 24, 40, "accent", "bold");
  pen.text(say("move {number}", { number: position }), pen.width - 16, 30, 16, "soft", "end");
  if (layout.scrolls) drawStrip(pen, walk, layout, getWalkerColumn(walk, shown));
}

/**
 * The maze, the trail and the walker.
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 * @param {Moment} moment
 */
export function drawWalk(pen, walk, layout, moment) {
  for (let line = 0; line < layout.lines; line++) drawFloor(pen, layout, line);
  drawCells(pen, walk, layout, moment.shown);
  drawEnds(pen, walk, layout);
  const { lit = [], ghost, change } = moment;
  const { cell } = layout;
  for (const place of lit) {
    const [x, y] = layout.centre(place);
    pen.rect(x - 0.48 * cell, y - 0.48 * cell, 0.96 * cell, 0.96 * cell, 0.16 * cell, { fill: "lit", opacity: 0.45 });
  }
  if (ghost && change) drawGhost(pen, ghost, layout, ghost.arrival(change.row, change.col));
  drawTrail(pen, walk, layout, moment);
  if (change && layout.shows(change.col))
    pen.circle(...layout.centre(change), 0.47 * cell, { stroke: "ink", width: 0.05 * cell });
}

/**
 * One floor holds a line's two rows together. It is torn off where the maze goes on, and a lead runs to the next line.
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {number} line
 */
function drawFloor(pen, layout, line) {
  const { cell, left, seen, perLine, columns } = layout;
  const first = left + line * perLine;
  const count = Math.min(perLine, left + seen - first);
  const [x, y] = layout.centre({ row: 0, col: first });
  /**
   * An end, from the top down, in cells from the line's first.
   * @type {(at: number, tooth: number) => string[]}
   */
  const edge = (at, tooth) =>
    Array.from({ length: 9 }, (_, n) => `${at + (n % 2) * tooth} ${mix(-FLOOR, ROW_PITCH + FLOOR, n / 8)}`);
  const start = first ? edge(-0.75, -0.18) : edge(-1.5, 0);
  const end = first + count < columns ? edge(count - 0.25, 0.18) : edge(count - 0.3, 0);
  const middle = ROW_PITCH / 2;
  const below = LINE_PITCH - ABOVE_ROWS;
  const next = LINE_PITCH + ROW_PITCH / 2;
  const turnDown = `M${count + 0.05} ${middle}h0.2q0.3 0 0.3 0.3V${below - 0.3}q0 0.3 -0.3 0.3`;
  const turnIn = `H-1.3q-0.3 0 -0.3 0.3V${next - 0.3}q0 0.3 0.3 0.3h0.28l-0.18 -0.15l0.18 0.15l-0.18 0.15`;
  /** @param {Pen} inCells */
  function draw(inCells) {
    inCells.path(`M${[...start, ...end.reverse()].join("L")}z`, { fill: "cell", stroke: "line", width: 0.03 });
    if (line < layout.lines - 1) inCells.path(turnDown + turnIn, { stroke: "soft", width: 0.04 });
  }
  pen.box({ x, y }, draw, cell);
}

/**
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 * @param {number} shown
 */
function drawCells(pen, walk, layout, shown) {
  const { cell, left, seen, perLine } = layout;
  const { density } = pen;
  const side = snapToPixels(STAMP * cell, density);
  for (let col = left; col < left + seen; col++) {
    for (const row of [0, 1]) {
      const symbol = walk.rows[row][col];
      const spent = Math.round(STAGES * clamp(shown - walk.arrival(row, col)) ** 2) / STAGES;
      const [x, y] = layout.centre({ row, col }).map((middle) => Math.round((middle - side / 2) * density) / density);
      /** @param {Pen} square */
      const draw = (square) => {
        square.rect(-1, -1, square.width + 2, square.width + 2, 0, { fill: "cell" });
        drawSymbol(square, [square.width / 2, square.width / 2], square.width / STAMP, { symbol, row, spent });
      };
      pen.stamp({ name: symbol + row + spent, draw }, x, y, side);
    }
    if (seen <= FEW_COLUMNS || (col + 1) % 5 === 0 || (col - left) % perLine === 0)
      drawLabel(pen, layout, col, String(col + 1), "soft");
  }
}

/**
 * A column's label hangs below the numbers of the steps.
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {number} col
 * @param {string} text
 * @param {string} fill
 */
function drawLabel(pen, layout, col, text, fill) {
  const { cell } = layout;
  const [x, y] = layout.centre({ row: 1, col });
  const size = Math.max(Math.min(11, 0.32 * cell), 0.2 * cell);
  pen.text(text, x, y + 0.88 * cell + 0.5 * size, size, fill, "middle");
}

/**
 * The spot where the walker starts, and the chequered line that it leaves by.
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 */
function drawEnds(pen, walk, layout) {
  const { cell, left, seen } = layout;
  if (!left) {
    pen.circle(...layout.centre(walk.stops[0]), 0.16 * cell, { stroke: "accent", width: 0.06 * cell });
    drawLabel(pen, layout, -1, say("Start"), "ink");
  }
  if (left + seen < walk.width) return;
  const [x, y] = layout.centre({ row: 0, col: walk.width - 1 });
  const side = ((2 * FLOOR + ROW_PITCH) * cell) / 20;
  const across = x + 0.7 * cell - side / 2;
  const top = y - FLOOR * cell;
  const chequers = `M${across} ${top}v${19 * side}M${across - side} ${top + side}v${19 * side}`;
  pen.path(chequers, { stroke: "ink", width: side, opacity: 0.45, dash: [side, side], flatEnds: true });
  drawLabel(pen, layout, walk.width, SENTENCES.exitLabel, "ink");
}

/**
 * The whole maze as a bar: how far the trace goes, how far the walker has got, and what is in view.
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 * @param {number} walker
 */
function drawStrip(pen, walk, layout, walker) {
  const start = layout.stripX(0);
  const y = layout.stripTop + 28;
  const { left, seen } = layout;
  /** @type {(col: number, fill: string) => void} */
  const barTo = (col, fill) => pen.rect(start, y - 4, layout.stripX(col) - start, 8, 4, { fill });
  barTo(walk.width, "cell");
  barTo((walk.stops.at(-1)?.col ?? 0) + 1, "line");
  barTo(walker + 0.5, "accent");
  const from = layout.stripX(left);
  const to = layout.stripX(left + seen);
  pen.rect(from - 4, y - 10, to - from + 8, 20, 6, { stroke: "ink", width: 2 });
  const inView = say("Columns {from} to {to} of {width}", { from: left + 1, to: left + seen, width: walk.width });
  pen.text(inView, layout.stripX(walk.width), y - 20, 12, "soft", "end");
}
