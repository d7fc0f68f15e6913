// The walker and its trail: an arrow for each move, and a numbered marker wherever a step ended.
/** @import { Point } from "../../lib/maths.js" */
/** @import { Pen } from "../../draw/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Walk } from "../rules/walk.js" */
import { clamp, ease, mix } from "../../lib/maths.js";
import { BEAD, drawSymbol } from "./symbols.js";

/** Lengths in cells. An arrow stops short of the middle of a cell, and shorter where the walker stands. */
const CLEAR_OF_BEAD = BEAD + 0.06;
const CLEAR_OF_WALKER = 0.42;
const HEAD_LENGTH = 0.13;
const HEAD_HALF_WIDTH = 0.08;
const MARKER_DISTANCE = 0.64;
/** The opacity of the route that is yet to be walked. */
const AHEAD = 0.35;
/** For this part of a move, at each end, the walker covers a cell. */
const COVERING = 0.25;

/**
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 * @param {{shown: number, route: boolean}} moment
 */
export function drawTrail(pen, walk, layout, { shown, route }) {
  const { stops } = walk;
  const { cell, left, seen } = layout;
  const position = Math.ceil(shown);
  const last = Math.min(walk.firstAt(left + seen), stops.length - 1, route ? Infinity : position);
  /**
   * The arrows of each colour and opacity, so that a frame has few strokes.
   * @type {Record<string, string>}
   */
  const paths = {};
  for (let at = Math.max(1, walk.firstAt(left)); at <= last; at++) {
    const from = stops[at - 1];
    const to = stops[at];
    const isAhead = at > position;
    const isInView = to.col < left + seen || to.col === walk.width;
    if (to.summary && isInView && (isAhead || at <= shown))
      drawMarker(pen, layout, to, { label: String(to.step), colour: "accent", isAhead });
    // A push has the colour of the symbol that was spent on it.
    const look = `${to.kind === "step" ? "accent" : to.kind} ${isAhead ? AHEAD : 1}`;
    // A move that wraps leaves one line's end, and comes in again at the next one's start.
    for (const line of new Set([layout.lineOf(from.col), layout.lineOf(to.col)])) {
      const curve = getMoveCurve(walk, at, layout, line);
      const span = measureDistance(curve[0], curve[2]) / cell;
      const end = at === position ? ease(clamp(shown - at + 1)) - CLEAR_OF_WALKER / span : 1 - CLEAR_OF_BEAD / span;
      const length = end * span - CLEAR_OF_BEAD;
      if (length > HEAD_LENGTH)
        paths[look] = (paths[look] ?? "") + writeArrowPath(cutCurve(curve, CLEAR_OF_BEAD / span, end), length, cell);
    }
  }
  for (const [look, path] of Object.entries(paths)) {
    const [stroke, opacity] = look.split(" ");
    pen.path(path, { stroke, width: 0.075 * cell, opacity: Number(opacity) });
  }
  drawWalker(pen, walk, layout, shown);
}

/**
 * The route before a change, from where the two part.
 * @param {Pen} pen
 * @param {Walk} ghost
 * @param {Layout} layout
 * @param {number} parting The position at which it lands on the changed cell.
 */
export function drawGhost(pen, ghost, layout, parting) {
  const { cell, left, seen } = layout;
  const last = Math.min(ghost.firstAt(left + seen), ghost.stops.length - 1);
  let path = "";
  for (let at = Math.max(parting + 1, ghost.firstAt(left)); at <= last; at++) {
    const curve = getMoveCurve(ghost, at, layout, layout.lineOf(ghost.stops[at].col));
    // It runs a little low, so that it shows beside the new route where the two agree.
    const [start, control, end] = curve.map(([x, y]) => [x, y + 0.18 * cell]);
    path += `M${start}Q${control} ${end}`;
  }
  pen.path(path, { stroke: "soft", width: 0.06 * cell, opacity: 0.7, dash: [0.01, 0.13 * cell] });
}

/**
 * The move to a position, as a quadratic curve between the middles of two cells.
 * @param {Walk} walk
 * @param {number} at
 * @param {Layout} layout
 * @param {number} line
 * @returns {Point[]}
 */
function getMoveCurve({ stops }, at, layout, line) {
  const from = stops[Math.max(0, at - 1)];
  const to = stops[at];
  const start = layout.centre(from, line);
  const end = layout.centre(to, line);
  const [x, y] = mixPoints(start, end, 0.5);
  // Only the way back from an x that faced an x bends, to keep clear of the way there.
  const isWayBack = from.kind === "cross" && to.kind === "cross";
  return [start, [x + (isWayBack ? 0.8 * layout.cell : 0), y], end];
}

/** @type {(a: Point, b: Point) => number} */
const measureDistance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(a: Point, b: Point, t: number) => Point} */
const mixPoints = (a, b, t) => [mix(a[0], b[0], t), mix(a[1], b[1], t)];

/**
 * A curve's point at `t`. With a second fraction, the control point of the part between the two.
 * @type {(curve: Point[], t: number, u?: number) => Point}
 */
const getCurvePoint = ([start, control, end], t, u = t) =>
  mixPoints(mixPoints(start, control, t), mixPoints(control, end, t), u);

/** @type {(curve: Point[], from: number, to: number) => Point[]} */
const cutCurve = (curve, from, to) => [
  getCurvePoint(curve, from),
  getCurvePoint(curve, from, to),
  getCurvePoint(curve, to),
];

/**
 * A path whose stroke fills the head too.
 * @param {Point[]} curve
 * @param {number} length In cells.
 * @param {number} cell
 */
function writeArrowPath(curve, length, cell) {
  const [start, control, tip] = curve;
  const neck = getCurvePoint(curve, 1 - HEAD_LENGTH / length);
  const reach = (HEAD_HALF_WIDTH * cell) / measureDistance(neck, tip);
  const x = (neck[1] - tip[1]) * reach;
  const y = (tip[0] - neck[0]) * reach;
  return `M${start}Q${control} ${tip}L${neck[0] + x} ${neck[1] + y}L${neck[0] - x} ${neck[1] - y}L${tip}`;
}

/**
 * A tinted pad under a cell, with a label on its outer end.
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {{row: number, col: number}} place
 * @param {{label: string, colour: string, isAhead?: boolean}} look
 */
export function drawMarker(pen, layout, place, { label, colour, isAhead }) {
  const [x, y] = layout.centre(place);
  const { cell } = layout;
  const middle = y + (place.row ? MARKER_DISTANCE : -MARKER_DISTANCE) * cell;
  const size = clamp(1.3 / label.length, 0.26, 0.32) * cell;
  const width = Math.max(0.72 * cell, pen.measure(label, size, "bold") + 0.4 * size);
  const height = 0.4 * cell;
  const top = place.row ? y - 0.36 * cell : middle;
  const pad = { fill: colour, opacity: isAhead ? 0.08 : 0.25 };
  if (place.col < layout.columns) pen.rect(x - 0.36 * cell, top, 0.72 * cell, cell, 0.14 * cell, pad);
  const plate = isAhead ? { fill: "card", stroke: colour } : { fill: colour };
  pen.rect(x - width / 2, middle - height / 2, width, height, 0.14 * cell, plate);
  pen.text(label, x, middle, size, isAhead ? colour : "card", "bold middle");
}

/**
 * It hops when it steps, looks where it is pushed, and cheers once it is out.
 * @param {Pen} pen
 * @param {Walk} walk
 * @param {Layout} layout
 * @param {number} shown
 */
function drawWalker(pen, walk, layout, shown) {
  const { cell, left, seen } = layout;
  const position = Math.ceil(shown);
  const t = ease(shown % 1 || 1);
  const nearest = Math.round(shown);
  const move = walk.stops[position];
  const { row, col } = walk.stops[nearest];
  const isOutside = col < 0 || col === walk.width;
  if (col < left - Number(isOutside) || col >= left + seen + Number(isOutside)) return;
  const curve = getMoveCurve(walk, position, layout, layout.lineOf(col));
  const swing = Math.sin(Math.PI * t);
  const [x, level] = getCurvePoint(curve, t);
  const y = level - (move.kind === "step" ? 0.3 * swing * cell : 0);
  const glance = 0.05 * swing * Math.sign(curve[2][1] - curve[0][1]);
  const pose = { swing, glance, cheers: col === walk.width };
  pen.box({ x, y }, (inCells) => drawBody(inCells, pose), cell);

  // The symbol that it covers shows on its belly, in place of a smile.
  const symbol = isOutside || Math.abs(shown - nearest) > COVERING ? "*" : walk.rows[row][col];
  const spent = Number(nearest > walk.arrival(row, col));
  if (symbol !== "*") return drawSymbol(pen, [x, y + 0.1 * cell], 0.72 * cell, { symbol, row, spent });
  const smile = `M${x - 0.13 * cell} ${y + 0.06 * cell}a${0.15 * cell} ${0.15 * cell} 0 0 0 ${0.3 * cell} 0z`;
  pen.path(smile, { fill: "card", stroke: "ink", width: 0.03 * cell });
}

/**
 * @param {Pen} pen In cells, from the walker's middle.
 * @param {{swing: number, glance: number, cheers: boolean}} pose
 */
function drawBody(pen, { swing, glance, cheers }) {
  const limb = { stroke: "ink", width: 0.07 };
  for (const side of [-1, 1]) {
    pen.path(`M${0.13 * side} 0.3L${(0.15 + 0.15 * swing) * side} 0.42h${0.08 * side}`, limb);
    if (cheers) pen.path(`M${0.3 * side} 0Q${0.48 * side} -0.05 ${0.48 * side} -0.3`, limb);
  }
  pen.circle(0, 0, 0.36, { fill: "spark", stroke: "ink", width: 0.035 });
  for (const x of [-0.11, 0.15]) {
    pen.circle(x, -0.26, 0.125, { fill: "card", stroke: "ink", width: 0.03 });
    pen.circle(x + 0.04, -0.26 + glance, 0.055, { fill: "ink" });
  }
}
