// The trace as a teacher would table it: a row for each move, with its step, place, symbol and effect.
/** @import { Store } from "../../page/store.js" */
/** @import { Walk } from "../rules/walk.js" */
/** @import { MazeState } from "../state/state.js" */
import { byId, makeElement, makeRow, markCurrent, scrollToCurrent } from "../../browser/dom.js";
import { repaint } from "../../canvas/clock.js";
import { memo } from "../../lib/memo.js";
import { formatNumber, say } from "../../lib/words.js";
import { PAGE } from "../../page/data.js";
import { focusBoard } from "../../state/page.js";
import { seek } from "../../state/playback.js";
import { hidesAnswer } from "../../state/quiz.js";
import { SENTENCES } from "../sentences.js";
import { getWalk } from "../state/state.js";

/** A trace can have 40,000 moves, so the table has those round the walker. */
const ROWS_AT_ONCE = 50;

/**
 * @param {Walk} walk
 * @param {number} position
 */
export function describeMove(walk, position) {
  const { step, row, col } = walk.stops[position];
  if (col === walk.width) return [formatNumber(step), SENTENCES.exitLabel, "", SENTENCES.out];
  const effect = walk.rulesAt(position)[1] ?? walk.stops[position + 1]?.kind;
  const column = col + 1;
  const place = row ? say("bottom {column}", { column }) : say("top {column}", { column });
  return [formatNumber(step), place, walk.rows[row][col], PAGE.tables.rules[effect]?.[1] ?? ""];
}

/** @param {string[][]} rows */
export function makeTraceTable(rows) {
  const head = makeElement("thead", makeRow("th", [say("Step"), say("Place"), say("Symbol"), say("Effect")]));
  const body = rows.map((texts) => makeRow("td", texts));
  return makeElement("table", [head, makeElement("tbody", body)]);
}

/** @param {Store<MazeState>} store */
export function connectSteps(store) {
  const scroller = byId("steps");
  const showTable = memo((/** @type {Walk} */ walk, /** @type {number} */ first) => {
    const count = Math.min(ROWS_AT_ONCE, walk.stops.length - first);
    const table = makeTraceTable(Array.from({ length: count }, (_, at) => describeMove(walk, first + at)));
    const [body] = table.tBodies;
    for (const [at, row] of [...body.rows].entries())
      row.onclick = () => store.act((state) => focusBoard(seek(state, first + at, "glide")));
    scroller.replaceChildren(table);
    return body;
  });
  const scrollToWalker = () => scrollToCurrent(scroller);
  const markRow = memo((/** @type {HTMLElement} */ body, /** @type {number} */ current) => {
    markCurrent(body, current, "step");
    repaint(scrollToWalker);
  });
  store.show((state) => {
    if (state.tab !== "steps") return;
    const walk = getWalk(state);
    const position = Math.min(state.playback.position, walk.stops.length - 1);
    // The table moves on by half its length, so that there are always rows on both sides of the walker's.
    const half = ROWS_AT_ONCE / 2;
    const first = 1 + half * Math.max(0, Math.round(position / half) - 1);
    markRow(showTable(walk, first), position - first);
    scroller.classList.toggle("secret", hidesAnswer(state));
  });
}
