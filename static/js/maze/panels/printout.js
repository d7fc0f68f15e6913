// The maze on paper.
/** @import { Printout } from "../../page/panels/printout.js" */
/** @import { Walk } from "../rules/walk.js" */
/** @import { MazeState } from "../state/state.js" */

import { makeElement } from "../../browser/dom.js";
import { PAPER_WIDTH } from "../../canvas/paper.js";
import { counted, say } from "../../lib/words.js";
import { hidesAnswer } from "../../state/quiz.js";
import { Layout } from "../draw/layout.js";
import { drawWalk } from "../draw/maze.js";
import { getMazeReply, getWalk } from "../state/state.js";
import { getOverlays } from "../state/view.js";
import { describeMove, makeTraceTable } from "./steps.js";

const COLUMNS_IN_A_LINE = 16;
const MOST_LINES = 5;
const LINE_HEIGHT = 132;
const LOWEST = 220;
const ROWS_IN_A_TABLE = 14;
const MOST_TABLES = 2;

/**
 * @param {MazeState} state
 * @returns {Printout | null}
 */
export function makeMazePrintout(state) {
  const walk = getWalk(state);
  if (!walk.width) return null;
  const height = Math.max(LOWEST, LINE_HEIGHT * Math.min(MOST_LINES, Math.ceil(walk.width / COLUMNS_IN_A_LINE)));
  const moment = { shown: Math.min(state.playback.position, walk.stops.length - 1), ...getOverlays(state) };
  const walker = walk.stops[moment.shown].col;
  const layout = new Layout({ width: PAPER_WIDTH, height, header: 0 }, walk.width, { walker });
  const steps = hidesAnswer(state) ? undefined : getMazeReply(state)?.answer.steps;
  const answer =
    steps === undefined
      ? say("Answer: ________ steps")
      : counted(steps, "Answer: {count} step", "Answer: {count} steps");
  const inView = { from: layout.left + 1, to: layout.left + layout.seen, width: walk.width };
  return {
    name: counted(walk.width, "A maze of {count} column", "A maze of {count} columns"),
    picture: { height, draw: (pen) => drawWalk(pen, walk, layout, moment) },
    above: [layout.scrolls && makeElement("p", say("This sheet shows columns {from} to {to} of {width}.", inView))],
    below: [...makeTables(walk, steps === undefined), makeElement("b", answer)],
  };
}

/**
 * The trace table, in parts that stand side by side. A blank one has more rows than it needs, or they could be counted.
 * @param {Walk} walk
 * @param {boolean} isBlank
 */
function makeTables(walk, isBlank) {
  const moves = walk.stops.length - 1;
  const wanted = isBlank ? ROWS_IN_A_TABLE * Math.ceil((moves + 1) / ROWS_IN_A_TABLE) : moves;
  const count = Math.min(wanted, MOST_TABLES * ROWS_IN_A_TABLE);
  const rows = Array.from({ length: count }, (_, at) =>
    isBlank ? Array(4).fill("\u00a0") : describeMove(walk, at + 1),
  );
  const parts = [rows.slice(0, ROWS_IN_A_TABLE), rows.slice(ROWS_IN_A_TABLE)].filter((part) => part.length);
  const note = moves > count && makeElement("p", say("The table has the first {moves} moves.", { moves: count }));
  return [makeElement("div", parts.map(makeTraceTable), { className: "tables" }), note];
}
