// The trace as a teacher would table it: a row for each move, with its step, place, symbol and effect.
/** @import { Store } from "../../page/store.js" */
/** @import { Walk } from "../rules/walk.js" */
/** @import { MazeState } from "../state/state.js" */
import { byId, makeElement } from "../../browser/dom.js";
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
  return [
    formatNumber(step),
    row ? say("bottom {column}", { column: col + 1 }) : say("top {column}", { column: col + 1 }),
    walk.rows[row][col],
    PAGE.tables.rules[effect]?.[1] ?? "",
  ];
}

/** @param {string[][]} rows */
export function makeTraceTable(rows) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const makeRow = (tag, texts) => makeElement("tr", {}, ...texts.map((text) => makeElement(tag, {}, text)));
  const head = makeElement("thead", {}, makeRow("th", [say("Step"), say("Place"), say("Symbol"), say("Effect")]));
  return makeElement("table", {}, head, makeElement("tbody", {}, ...rows.map((texts) => makeRow("td", texts))));
}

/** @param {Store<MazeState>} store */
export function connectSteps(store) {
  const scroller = byId("steps");
  const showTable = memo((/** @type {Walk} */ walk, /** @type {number} */ first) => {
    const count = Math.min(ROWS_AT_ONCE, walk.stops.length - first);
    const table = makeTraceTable(Array.from({ length: count }, (_, at) => describeMove(walk, first + at)));
    const rows = [...table.tBodies[0].rows];
    for (const [at, row] of rows.entries())
      row.onclick = () => store.act((state) => focusBoard(seek(state, first + at, "glide")));
    scroller.replaceChildren(table);
    return rows;
  });
  const scrollToCurrent = () => {
    const row = scroller.querySelector("[aria-current]");
    if (row instanceof HTMLElement) scroller.scrollTop = row.offsetTop - scroller.clientHeight / 2;
  };
  const markRow = memo((/** @type {HTMLElement[]} */ rows, /** @type {number} */ current) => {
    for (const [at, row] of rows.entries()) row.ariaCurrent = at === current ? "step" : null;
    repaint(scrollToCurrent);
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
