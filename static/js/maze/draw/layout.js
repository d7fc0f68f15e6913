// Where the maze lies on the canvas. It keeps to one line while its cells are legible, and then wraps as text does.
/** @import { Point } from "../../lib/maths.js" */
import { clamp } from "../../lib/maths.js";

/** Lengths in cells: from a line's top row to its bottom row, and to the next line's top row. */
export const ROW_PITCH = 1.3;
export const LINE_PITCH = 3.5;
/** From a line's top to its top row. More room is left below the rows, for the columns' numbers. */
export const ABOVE_ROWS = 0.92;
/** The room at each end of a line, for the start, the exit or a wrap; and how far the walker goes on past the exit. */
const END_ROOM = 1.3;
const PAST_EXIT = 0.22;
const SMALLEST_CELL = 34;
const LEGIBLE_SHARE = 1 / 24;
const LARGEST_CELL = 190;
/** A maze that can't be shown whole gets the first of these cells with which a page has a dozen columns. */
const PAGED_CELLS = [44, 39, 35];
const DOZEN = 12;
export const HEADER = 48;
const STRIP_HEIGHT = 44;
const STRIP_MARGIN = 16;

/**
 * The fewest lines on which cells are legible, or else one.
 * @param {number} width
 * @param {number} room The height for all lines.
 * @param {number} columns
 */
function fitWholeMaze(width, room, columns) {
  /** @param {number} lines */
  function fit(lines) {
    const perLine = Math.ceil(columns / lines);
    const cell = Math.min(LARGEST_CELL, width / (perLine + 2 * END_ROOM), room / (lines * LINE_PITCH));
    return { cell, lines, perLine };
  }
  const mostLines = Math.floor(room / (LINE_PITCH * SMALLEST_CELL));
  const ways = Array.from({ length: mostLines }, (_, at) => fit(at + 1)).filter(({ cell }) => cell >= SMALLEST_CELL);
  // A large screen is seen from far away, so its cells must be larger too.
  return ways.find(({ cell }) => cell >= width * LEGIBLE_SHARE) ?? ways.sort((a, b) => b.cell - a.cell)[0] ?? fit(1);
}

/**
 * One page of a maze that is too long to show whole.
 * @param {number} width
 * @param {number} room
 */
function fitOnePage(width, room) {
  const pages = PAGED_CELLS.map((wanted) => {
    const cell = Math.min(wanted, room / LINE_PITCH);
    const lines = Math.max(1, Math.floor(room / (LINE_PITCH * cell)));
    return { cell, lines, perLine: Math.max(1, Math.floor(width / cell - 2 * END_ROOM)) };
  });
  return pages.find(({ lines, perLine }) => lines * perLine >= DOZEN) ?? pages[0];
}

export class Layout {
  /**
   * @param {{width: number, height: number, header?: number}} canvas `header` is the room left for the step's number.
   * @param {number} columns
   * @param {{middle: number} | {walker: number} | {behind: number}} wanted A column to have in the middle, one whose
   *   page to show, or one to have in the first third of a page, so that what lies ahead of it can be seen.
   */
  constructor({ width, height, header = HEADER }, columns, wanted) {
    const whole = fitWholeMaze(width, height - header, columns);
    this.width = width;
    this.columns = columns;
    this.scrolls = whole.cell < SMALLEST_CELL && columns > width / PAGED_CELLS[0];
    this.stripTop = this.scrolls ? height - STRIP_HEIGHT : height;
    const { cell, lines, perLine } = this.scrolls ? fitOnePage(width, this.stripTop - header) : whole;
    this.cell = cell;
    this.perLine = perLine;
    const page = perLine * lines;
    /** @type {(col: number, turn: number) => number} */
    const turnedTo = (col, turn) => turn * Math.floor(clamp(col, 0, columns - 1) / turn);
    const start =
      "middle" in wanted
        ? wanted.middle - page / 2
        : "walker" in wanted
          ? turnedTo(wanted.walker, page)
          : turnedTo(wanted.behind, Math.ceil(page / 3));
    const exactLeft = clamp(start, 0, Math.max(0, columns - page));
    /** The first column in view, and how many are. */
    this.left = Math.round(exactLeft);
    this.seen = Math.min(page, columns);
    /** Not rounded to a column, so that small turns of a wheel add up. */
    this.middle = exactLeft + this.seen / 2;
    this.lines = Math.ceil(this.seen / this.perLine);
    this.top = (header + this.stripTop - this.lines * LINE_PITCH * this.cell) / 2;
  }

  /**
   * Whether a column is in view.
   * @param {number} col
   */
  shows(col) {
    return col >= this.left && col < this.left + this.seen;
  }

  /**
   * The line that a column is on. The start and the exit are on the first and the last.
   * @param {number} col
   */
  lineOf(col) {
    return clamp(Math.floor((col - this.left) / this.perLine), 0, this.lines - 1);
  }

  /**
   * @param {{row: number, col: number}} place
   * @param {number} [line] Another line puts it past that line's end.
   * @returns {Point}
   */
  centre({ row, col }, line = this.lineOf(col)) {
    const along = col - this.left - line * this.perLine + 0.5 - this.perLine / 2;
    return [
      this.width / 2 + (along + (col === this.columns ? PAST_EXIT : 0)) * this.cell,
      this.top + (line * LINE_PITCH + ABOVE_ROWS + row * ROW_PITCH) * this.cell,
    ];
  }

  /** @param {Point} point */
  cellAt([x, y]) {
    const along = Math.floor((x - this.width / 2) / this.cell + this.perLine / 2);
    const down = (y - this.top) / this.cell;
    const line = Math.floor(down / LINE_PITCH);
    const fromMiddle = down - line * LINE_PITCH - ABOVE_ROWS - ROW_PITCH / 2;
    const col = this.left + line * this.perLine + along;
    const isOnMaze = line >= 0 && along >= 0 && along < this.perLine && col < this.left + this.seen;
    return isOnMaze && Math.abs(fromMiddle) <= ROW_PITCH ? { row: Number(fromMiddle > 0), col } : null;
  }

  /**
   * Where a column is on the overview strip.
   * @param {number} col
   */
  stripX(col) {
    return STRIP_MARGIN + (this.width - 2 * STRIP_MARGIN) * clamp(col / this.columns);
  }

  /** @param {number} x */
  stripColumn(x) {
    return Math.round(this.columns * clamp((x - STRIP_MARGIN) / (this.width - 2 * STRIP_MARGIN)));
  }
}
