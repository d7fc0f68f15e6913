// The cells of a board as a mosaic. Each look is drawn once, and only cells whose look has changed are stamped
// again: 2,500 curves a frame would be too slow.
/** @import { Frame } from "./camera.js" */
/** @import { Pen } from "../../draw/pen.js" */
import { opaqueContextOf, stampsFor } from "../../draw/stamps.js";

const MOST_STAMPED_IN_A_ZOOM = 600;
const ORIGIN = { x: 0, y: 0, width: 0, height: 0 };
const layer = new OffscreenCanvas(1, 1);
/** @type {string[]} The look that each cell has on the layer. */
let stamped = [];
let layerStyle = "";
/** @type {Frame | null} */
let layerFrame = null;

/**
 * @template {{name: string}} Look
 * @param {Pen} pen
 * @param {{rows: number, cols: number}} size
 * @param {Frame} frame
 * @param {(cell: number) => Look} lookOf Looks with the same name must be the same picture.
 * @param {(pen: Pen, look: Look) => void} draw Its pen's unit is one cell.
 */
export function drawMosaic(pen, size, frame, lookOf, draw) {
  const { density } = pen;
  const [side, left, top] = [frame.cell, frame.x, frame.y].map((length) => Math.round(length * density));
  const { width, height } = pen.context.canvas;
  const cells = cellsInView(pen, size, frame);
  if (frame.isGliding && layerFrame && layerFrame.cell !== frame.cell && cells.length > MOST_STAMPED_IN_A_ZOOM) {
    return drawStretched(pen, layerFrame, frame);
  }
  layerFrame = frame;
  const context = opaqueContextOf(layer);
  const stampOf = stampsFor(pen, side);
  const placement = [
    pen.colour("card"),
    pen.colour("ink"),
    side,
    left,
    top,
    width,
    height,
    size.rows,
    size.cols,
  ].join();
  if (layerStyle !== placement) {
    if (layer.width !== width || layer.height !== height) Object.assign(layer, { width, height });
    context.fillStyle = pen.colour("card");
    context.fillRect(0, 0, width, height);
    stamped = [];
  }
  layerStyle = placement;
  context.setTransform(1, 0, 0, 1, left, top);
  for (const [look, changed] of changesAmong(cells, lookOf)) {
    const stamp = stampOf(look.name, (small) => small.box(ORIGIN, (unit) => draw(unit, look), side));
    // One fill with the stamp as its pattern is much faster than a copy for each cell.
    context.fillStyle = context.createPattern(stamp, "repeat") ?? "";
    context.beginPath();
    for (const cell of changed)
      context.rect((cell % size.cols) * side, Math.floor(cell / size.cols) * side, side, side);
    context.fill();
  }
  context.resetTransform();
  pen.context.drawImage(layer, 0, 0, width / density, height / density);
}

/**
 * Note the cells' looks as stamped, and give each look with the cells that did not have it yet.
 * @template {{name: string}} Look @param {number[]} cells @param {(cell: number) => Look} lookOf
 */
function changesAmong(cells, lookOf) {
  /** @type {Map<string, [Look, number[]]>} */
  const changes = new Map();
  for (const cell of cells) {
    const look = lookOf(cell);
    if (stamped[cell] === look.name) continue;
    stamped[cell] = look.name;
    if (!changes.has(look.name)) changes.set(look.name, [look, []]);
    changes.get(look.name)?.[1].push(cell);
  }
  return changes.values();
}

/** The layer as it is, until a zoom rests. @param {Pen} pen @param {Frame} from @param {Frame} to */
function drawStretched({ context, density }, from, to) {
  const scale = to.cell / from.cell;
  const [width, height] = [layer.width, layer.height].map((pixels) => (pixels / density) * scale);
  context.drawImage(layer, to.x - from.x * scale, to.y - from.y * scale, width, height);
}

/** @param {Pen} pen @param {{rows: number, cols: number}} size @param {Frame} frame */
export function cellsInView({ width, height }, { rows, cols }, { cell, x, y }) {
  const cells = [];
  for (let row = Math.max(0, Math.floor(-y / cell)); row < Math.min(rows, (height - y) / cell); row++) {
    for (let col = Math.max(0, Math.floor(-x / cell)); col < Math.min(cols, (width - x) / cell); col++) {
      cells.push(row * cols + col);
    }
  }
  return cells;
}
