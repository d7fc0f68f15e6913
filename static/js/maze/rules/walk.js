import { findFirstIndex } from "../../lib/maths.js";
import { say } from "../../lib/words.js";

/**
 * @typedef {object} Stop Where the walker is after an event.
 * @property {string} kind
 * @property {string} text
 * @property {number} row
 * @property {number} col
 * @property {number} step
 * @property {string} [summary] On the last move of a step.
 */

/** @typedef {[string, string]} Rows */

export const MOVE_MS = 520;

/** @type {Stop} */
const START = { kind: "start", text: say("The walker starts just left of the top row."), row: 0, col: -1, step: 0 };

/** A maze and its trace, with look-ups whose cost doesn't depend on the position. */
export class Walk {
  /**
   * @param {Rows} rows
   * @param {Stop[]} trace
   */
  constructor(rows, trace) {
    this.rows = rows;
    this.width = rows[0].length;
    /** One for each position. */
    this.stops = [START, ...trace];
    /** The position at which each step ends, from step 1. */
    this.stepEnds = trace.flatMap((stop, index) => (stop.summary ? [index + 1] : []));
  }

  /**
   * The first position at or right of a column: the walker never goes left.
   * @param {number} col
   */
  firstAt(col) {
    return findFirstIndex(this.stops.length, (position) => this.stops[position].col >= col);
  }

  /**
   * The position at which the walker first lands on a cell, or Infinity.
   * @param {number} row
   * @param {number} col
   */
  arrival(row, col) {
    for (let at = this.firstAt(col); this.stops[at]?.col === col; at++) if (this.stops[at].row === row) return at;
    return Infinity;
  }

  /**
   * The end of the next step in a direction.
   * @param {number} position
   * @param {1 | -1} direction
   */
  stepEndFrom(position, direction) {
    const { stepEnds } = this;
    if (direction < 0)
      return stepEnds[findFirstIndex(stepEnds.length, (index) => stepEnds[index] >= position) - 1] ?? 0;
    return stepEnds[findFirstIndex(stepEnds.length, (index) => stepEnds[index] > position)] ?? this.stops.length - 1;
  }

  /**
   * The rules that act in the move to a position.
   * @param {number} position
   */
  rulesAt(position) {
    const { kind, row, col, summary } = this.stops[position];
    if (!summary || col >= this.width) return [kind];
    return [kind, this.rows[row][col] === "*" ? "rest" : "spent"];
  }
}
