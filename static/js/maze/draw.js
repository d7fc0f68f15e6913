// The maze's picture; webviz/maze/picture.py is its still twin.
/** @import { Point } from "../draw/maths.js" */
/** @import { Pen } from "../draw/pen.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Stop, Walk } from "./walk.js" */
import { clamp, ease, mix } from "../draw/maths.js";
import { stampsFor } from "../draw/stamps.js";
import { grouped } from "../lib/words.js";
import { LANE_PITCH } from "./layout.js";

const FADES = 8;
/** @type {Record<string, {colour: string, turn: number}>} */
const LOOKS = {
  1: { colour: "slide", turn: 0 },
  X: { colour: "leap", turn: Math.PI / 4 },
  x: { colour: "cross", turn: Math.PI / 2 },
};

/** The column that the walker is over, between two positions too. @param {Walk} walk @param {number} shown */
export function walkerColumn({ stops }, shown) {
  return mix(stops[Math.floor(shown)].col, stops[Math.ceil(shown)].col, ease(shown % 1));
}

/**
 * @param {Pen} pen @param {Walk} walk @param {Layout} layout
 * @param {{shown: number, route: boolean, cursor: {row: number, col: number} | null}} state
 */
export function drawMaze(pen, walk, layout, { shown, route, cursor }) {
  const [{ stops }, { cell }, position] = [walk, layout, Math.ceil(shown)];
  drawWalk(pen, walk, layout, { shown, route });
  if (cursor) pen.rect(...squareAt(layout.centre(cursor), cell), { stroke: "ink", width: 3 });
  pen.text("Step", 20, 42, 16, "soft");
  pen.text(grouped(stops[position].step), 62, 36, 44, "accent", "bold");
  pen.text(`move ${grouped(position)}`, pen.width - 20, 42, 16, "soft", "end");
  if (layout.scrolls) drawStrip(pen, walk, layout, walkerColumn(walk, shown));
}

/**
 * The cells, the trail and the walker.
 * @param {Pen} pen @param {Walk} walk @param {Layout} layout @param {{shown: number, route: boolean}} state
 */
export function drawWalk(pen, walk, layout, { shown, route }) {
  const { stops } = walk;
  const { cell, left, seen } = layout;
  drawCells(pen, walk, layout, shown);
  drawEnds(pen, layout.centre(stops[0]), layout.centre({ row: 0, col: walk.width }), cell);
  const position = Math.ceil(shown);
  const last = Math.min(walk.firstAt(left + seen + 1), route ? stops.length - 1 : position);
  for (let at = Math.max(1, walk.firstAt(left - 1)); at <= last; at++) {
    const curve = curveOf(stops[at - 1], stops[at], layout);
    if (route && at > shown) drawMove(pen, stops[at], curve, cell, 1, true);
    if (at <= position) drawMove(pen, stops[at], curve, cell, ease(clamp(shown - at + 1)), false);
  }
  const t = ease(shown - position + 1);
  const walker = position
    ? partOf(curveOf(stops[position - 1], stops[position], layout), t)[2]
    : layout.centre(stops[0]);
  drawWalker(pen, walker, cell, stops[position].kind, Math.sin(Math.PI * t));
}

/** @param {Pen} pen @param {Walk} walk @param {Layout} layout @param {number} shown */
function drawCells(pen, walk, layout, shown) {
  const { cell, left, seen, top } = layout;
  const { density } = pen;
  const side = Math.round(cell * density);
  const stampOf = stampsFor(pen, side);
  for (let col = Math.max(0, Math.floor(left)); col < Math.min(walk.width, left + seen); col++) {
    for (const row of [0, 1]) {
      const [symbol, spent] = [walk.rows[row][col], Math.round(FADES * clamp(shown - walk.arrival(row, col))) / FADES];
      const stamp = stampOf(symbol + row + spent, (small) =>
        drawCell(small, symbol, row, [side / 2, side / 2], side, spent),
      );
      const [x, y] = layout.centre({ row, col }).map((middle) => Math.round((middle - cell / 2) * density));
      pen.context.drawImage(stamp, x / density, y / density, side / density, side / density);
    }
    const x = layout.centre({ row: 0, col })[0];
    if (col < 999 || col % 2) pen.text(String(col + 1), x, top + (1 + LANE_PITCH) * cell + 10, 12, "soft", "middle");
  }
}

/** @param {Point} centre @param {number} cell @returns {[number, number, number, number, number]} */
const squareAt = ([x, y], cell) => [x - 0.46 * cell, y - 0.46 * cell, 0.92 * cell, 0.92 * cell, 0.16 * cell];

/**
 * @param {Pen} pen @param {string} symbol @param {number} row @param {Point} centre @param {number} cell
 * @param {number} spent From 0 to 1.
 */
function drawCell(pen, symbol, row, [x, y], cell, spent) {
  const square = squareAt([x, y], cell);
  pen.rect(...square, { fill: "cell" });
  if (!LOOKS[symbol]) return pen.text(symbol, x - 0.3 * cell, y + 0.33 * cell, 0.28 * cell, "soft", "bold middle");
  const { colour, turn } = LOOKS[symbol];
  pen.rect(...square, { fill: colour, opacity: 0.16 });
  pen.text(symbol, x - 0.3 * cell, y + 0.27 * cell, 0.28 * cell, colour, "bold middle");
  const [cos, sin] = [Math.cos(turn), Math.sin(row ? -turn : turn)].map((part) => part * cell);
  /** @type {(along: number, across: number) => Point} */
  const turned = (along, across) => [
    x + 0.05 * cell + along * cos - across * sin,
    y - 0.03 * cell + along * sin + across * cos,
  ];
  const style = { stroke: colour, width: 0.07 * cell };
  pen.line([turned(-0.22, 0), turned(0.22, 0)], style);
  pen.line([turned(0.08, -0.14), turned(0.22, 0), turned(0.08, 0.14)], style);
  if (spent) pen.rect(...square, { fill: "cell", opacity: 0.72 * spent });
}

/** @param {Pen} pen @param {Point} start @param {Point} outside @param {number} cell */
function drawEnds(pen, start, [x, y], cell) {
  pen.circle(...start, 0.3 * cell, { stroke: "line", width: 0.04 * cell });
  const side = ((0.92 + LANE_PITCH) * cell) / 16;
  for (let row = 0; row < 16 && x < pen.width + cell; row++) {
    pen.rect(x - 0.46 * cell + (row % 2) * side, y - 0.46 * cell + row * side, side, side, 0, {
      fill: "soft",
      opacity: 0.55,
    });
  }
}

/**
 * A move as a quadratic curve. A step hops; a crossing bows, so that the way back is another line.
 * @param {Stop} from @param {Stop} to @param {Layout} layout
 * @returns {Point[]}
 */
function curveOf(from, to, layout) {
  const [start, end] = [layout.centre(from), layout.centre(to)];
  const bowX = to.kind === "cross" ? (to.row ? 0.45 : -0.45) : 0;
  const bowY = to.kind === "step" ? -0.7 : 0;
  return [start, [(start[0] + end[0]) / 2 + bowX * layout.cell, (start[1] + end[1]) / 2 + bowY * layout.cell], end];
}

/** The first part of a curve. @param {Point[]} curve @param {number} t @returns {Point[]} */
function partOf([start, control, end], t) {
  /** @type {(a: Point, b: Point) => Point} */
  const between = (a, b) => [mix(a[0], b[0], t), mix(a[1], b[1], t)];
  return [start, between(start, control), between(between(start, control), between(control, end))];
}

/**
 * @param {Pen} pen @param {Stop} stop @param {Point[]} curve @param {number} cell @param {number} t
 * @param {boolean} isAhead Whether this is the route still to come.
 */
function drawMove(pen, stop, curve, cell, t, isAhead) {
  const [start, control, end] = partOf(curve, t);
  const colour = stop.step % 2 ? "accent" : "other-step";
  pen.path(`M${start}Q${control} ${end}`, {
    stroke: colour,
    width: (isAhead ? 0.035 : 0.075) * cell,
    opacity: isAhead ? 0.5 : 1,
  });
  if (stop.summary && t === 1) pen.circle(...end, (isAhead ? 0.07 : 0.1) * cell, { fill: colour });
  if (stop.kind !== "step" || t < 0.5) return;
  const [label, size] = [String(stop.step), Math.max(11, 0.19 * cell)];
  const [x, y] = partOf(curve, 0.5)[2];
  const width = size * (0.9 + 0.62 * label.length);
  pen.rect(x - width / 2, y - 0.76 * size, width, 1.52 * size, 0.76 * size, { fill: colour });
  pen.text(label, x, y, size, "card", "bold middle");
}

/** @param {Pen} pen @param {Point} centre @param {number} cell @param {string} kind @param {number} effort */
function drawWalker(pen, [x, y], cell, kind, effort) {
  const stretch = 1 + effort * (kind === "slide" ? 0.3 : kind === "cross" ? -0.18 : 0);
  const body = new Path2D();
  body.ellipse(x, y, 0.25 * cell * stretch, (0.25 * cell) / stretch, 0, 0, 2 * Math.PI);
  pen.path(body, { fill: "accent", stroke: "card", width: 0.04 * cell });
  for (const eye of [0.01, 0.125]) pen.circle(x + eye * cell, y - 0.05 * cell, 0.04 * cell, { fill: "card" });
}

/**
 * The whole maze as a bar: how far the trace goes, how far the walker has got, and what is in view.
 * @param {Pen} pen @param {Walk} walk @param {Layout} layout @param {number} walker
 */
function drawStrip(pen, walk, layout, walker) {
  const [start, y] = [layout.stripX(0), layout.stripTop + 26];
  /** @type {(col: number, fill: string) => void} */
  const barTo = (col, fill) => pen.rect(start, y - 4, layout.stripX(col) - start, 8, 4, { fill });
  barTo(walk.width, "cell");
  barTo((walk.stops.at(-1)?.col ?? 0) + 1, "line");
  barTo(walker + 0.5, "accent");
  const [from, to] = [layout.stripX(layout.left), layout.stripX(layout.left + layout.seen)];
  pen.rect(from - 4, y - 10, to - from + 8, 20, 6, { stroke: "ink", width: 2 });
  const [first, last] = [layout.left + 1.5, layout.left + layout.seen + 0.5].map((col) =>
    clamp(Math.floor(col), 1, walk.width),
  );
  pen.text(
    `Columns ${grouped(first)} to ${grouped(last)} of ${grouped(walk.width)}`,
    layout.stripX(walk.width),
    y - 20,
    12,
    "soft",
    "end",
  );
}
