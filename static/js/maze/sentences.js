// The maze's sentences that are shared, or take some working out. The server writes those of the trace.
/** @import { Walk } from "./rules/walk.js" */
import { counted, joinWithAnd, say } from "../lib/words.js";

/** @type {Record<string, string>} */
const AT_THE_RING = {
  "*": say("In the circled cell the walker now stops"),
  1: say("In the circled cell the walker now slides"),
  x: say("In the circled cell the walker now crosses"),
  X: say("In the circled cell the walker now leaps"),
};

/** @param {number} steps */
const countSteps = (steps) => counted(steps, "{count} step", "{count} steps");

export const SENTENCES = {
  /** @param {Walk} walk */
  truncated: ({ stops, width }) =>
    say("The trace stops at column {reach} of {width}; the answer is exact.", {
      reach: (stops.at(-1)?.col ?? 0) + 1,
      width,
    }),
  /** @param {number} goal */
  challenge: (goal) => say("Change one symbol to get out in {steps}.", { steps: countSteps(goal) }),
  /** @param {number | undefined} steps */
  takesNow: (steps) =>
    steps ? say("It takes {steps} now. Tap a cell to change it.", { steps: countSteps(steps) }) : "",
  /** @param {string} spelled */
  result(spelled) {
    const [tries, hints] = spelled.split(".").map(Number);
    const help = counted(hints, "{count} hint", "{count} hints");
    const helped = hints ? say("with {help}", { help }) : say("with no hints");
    return `${counted(tries, "{count} try", "{count} tries")}, ${helped}`;
  },
  /**
   * @param {number} now
   * @param {number} before
   */
  countChange(now, before) {
    const steps = countSteps(now);
    return now === before ? say("Still {steps}.", { steps }) : say("{steps} instead of {before}.", { steps, before });
  },
  /**
   * @param {string} symbol
   * @param {number} missed Old stops that the walker no longer makes.
   * @param {number} added
   */
  whyChanged(symbol, missed, added) {
    const misses = counted(missed, "skips {count} stop", "skips {count} stops");
    const makes = counted(added, "adds {count} stop", "adds {count} stops");
    const changes = joinWithAnd([missed ? misses : "", added ? makes : ""].filter(Boolean));
    const values = { ring: AT_THE_RING[symbol], changes };
    return changes ? say("{ring}, so it {changes}.", values) : say("{ring}, but its stops are the same.", values);
  },
  out: say("Out of the maze"),
  exitLabel: say("Exit"),
  answer: countSteps,
  /**
   * @param {number} row
   * @param {number} col
   * @param {string} symbol
   */
  cell(row, col, symbol) {
    const values = { column: col + 1, symbol: symbol === "X" ? say("capital X") : symbol };
    return row
      ? say("Bottom row, column {column}: {symbol}", values)
      : say("Top row, column {column}: {symbol}", values);
  },
};
