/** @import { Point } from "../draw/maths.js" */
import { clamp } from "../draw/maths.js";

export const LANE_PITCH = 1.15;
const STRIP_HEIGHT = 44;
const HEADER = 70;
const STRIP_MARGIN = 16;

/** Where the visible part of a maze lies on the canvas. */
export class Layout {
  /**
   * @param {{width: number, height: number}} canvas
   * @param {number} columns
   * @param {number} middle The column to keep in the middle, as far as the maze's ends allow.
   */
  constructor({ width, height }, columns, middle) {
    this.width = width;
    this.columns = columns;
    const fitting = Math.min(112, (width - 24) / (columns + 2.4), (height - HEADER - 30) / (1 + LANE_PITCH));
    // A maze that can't be shown whole gets comfortable cells rather than the smallest.
    this.cell = fitting >= 38 ? fitting : clamp(width / 12, 56, 72);
    /** How many columns fit. */
    this.seen = width / this.cell;
    const spare = columns + 2.4 - this.seen;
    this.scrolls = spare > 0;
    /** The column at the canvas's left edge. */
    this.left = -1.2 + (this.scrolls ? clamp(middle + 1.7 - this.seen / 2, 0, spare) : spare / 2);
    this.stripTop = this.scrolls ? height - STRIP_HEIGHT : height;
    this.top = HEADER + (this.stripTop - HEADER - 20 - this.cell * (1 + LANE_PITCH)) / 2;
  }

  /** The column that is in the middle now. */
  get middle() {
    return this.left + this.seen / 2 - 0.5;
  }

  /** @param {{row: number, col: number}} cell @returns {Point} */
  centre({ row, col }) {
    return [(col + 0.5 - this.left) * this.cell, this.top + (row * LANE_PITCH + 0.5) * this.cell];
  }

  /** @param {Point} point */
  cellAt([x, y]) {
    const [lane, col] = [(y - this.top) / this.cell, Math.floor(x / this.cell + this.left)];
    const isOnMaze = lane >= 0 && lane <= 1 + LANE_PITCH && col >= 0 && col < this.columns;
    return isOnMaze ? { row: lane > (1 + LANE_PITCH) / 2 ? 1 : 0, col } : null;
  }

  /** Where a column is on the overview strip. @param {number} col */
  stripX(col) {
    return STRIP_MARGIN + (this.width - 2 * STRIP_MARGIN) * clamp(col / this.columns);
  }

  /** @param {number} x */
  stripColumn(x) {
    return Math.round(this.columns * clamp((x - STRIP_MARGIN) / (this.width - 2 * STRIP_MARGIN)));
  }
}
