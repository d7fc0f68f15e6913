// All that drawing code may touch. `CanvasPen` draws on a page, and `RecordingPen` for the server's files.
/** @import { Point } from "../lib/maths.js" */

/**
 * @typedef {object} Style Colours are names from colours.css, or `accent` for the puzzle's own.
 * @property {string} [fill] Where a shape overlaps itself, it has a hole.
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {number} [opacity]
 * @property {number[]} [dash]
 * @property {boolean} [flatEnds]
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{rows: number, cols: number}} Size */

/**
 * Where a grid lies: its top left corner, and the side of a cell. `isGliding` says that a zoom is under way, and
 * `gutter` is the room for its numbers, where that is more than usual.
 * @typedef {{x: number, y: number, cell: number, isGliding?: boolean, gutter?: number}} Placement
 */

/**
 * A stamp is a small square picture that is drawn once and then copied, which is much faster than drawing it again.
 * Stamps with the same name must be the same picture. `draw` gets a pen whose box is the square.
 * @typedef {{name: string, draw: (pen: Pen) => void}} Stamp
 */

/**
 * @typedef {object} Pen
 * @property {number} width Of the box being drawn in, like `height`.
 * @property {number} height
 * @property {number} density Device pixels to one of the pen's units.
 * @property {(box: Partial<Box>, draw: (pen: Pen) => void, scale?: number) => void} box Draw with the origin moved, in
 *   units `scale` times as large. What the box leaves out is as in the present one.
 * @property {(x: number, y: number, w: number, h: number, radius: number, style: Style) => void} rect
 * @property {(x: number, y: number, radius: number, style: Style) => void} circle
 * @property {(points: Point[], style: Style) => void} line
 * @property {(data: string, style: Style) => void} path An SVG path, with a letter before each segment.
 * @property {(text: string, x: number, y: number, size: number, fill?: string, look?: string) => void} text One line,
 *   centred on `y`. `look` may hold `bold`, and `middle` or `end` to align it.
 * @property {(text: string, size: number, look?: string) => number} measure The width of a text.
 * @property {(stamp: Stamp, x: number, y: number, side: number) => void} stamp
 * @property {(name: string, points: Point[], draw: (pen: Pen, ...point: Point) => void) => void} scatter One small
 *   thing, under half a unit wide, at many points. Like a stamp it has a name, but what lies round it shows through.
 * @property {(size: Size, placement: Placement, stampOf: (cell: number) => Stamp) => void} mosaic Start a picture with
 *   a stamp in each cell of a grid.
 */

/** How far below its middle a line of text stands, in ems. */
export const BASELINE = 0.36;

/**
 * A length cut down to whole device pixels, on which stamps meet without seams.
 * @param {number} length
 * @param {number} density
 */
export const snapToPixels = (length, density) => Math.floor(length * density) / density;

/**
 * The cells of a grid that lie in a pen's box.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Placement} placement
 */
export function listCellsInView({ width, height }, { rows, cols }, { cell, x, y }) {
  const cells = [];
  for (let row = Math.max(0, Math.floor(-y / cell)); row < Math.min(rows, (height - y) / cell); row++) {
    for (let col = Math.max(0, Math.floor(-x / cell)); col < Math.min(cols, (width - x) / cell); col++) {
      cells.push(row * cols + col);
    }
  }
  return cells;
}

/**
 * A grid of stamps, each copied by itself.
 * @param {Pen} pen
 * @param {Size} size
 * @param {Placement} placement
 * @param {(cell: number) => Stamp} stampOf
 */
export function stampCells(pen, { rows, cols }, { x, y, cell }, stampOf) {
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) pen.stamp(stampOf(row * cols + col), x + col * cell, y + row * cell, cell);
}
