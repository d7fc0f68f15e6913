// The solver in outline, and the part of its tree of guesses that is on show. webviz/meander/solve.py is the real
// thing.
/** @import { Program } from "../../../page/panels/program.js" */
/** @import { Act, Branch } from "./search.js" */
/** @import { MeanderState } from "../state.js" */
import { formatNumber, say, sayAs } from "../../../lib/words.js";
import { getSearch } from "./search.js";
import { getTrace } from "./watch.js";

/** @typedef {Branch & {fate: "standing" | "refuted" | "dropped", isTip: boolean}} ShownBranch */

/** As many as tree.css has columns. */
const TREE_DEPTHS = 7;
const TREE_LINES = 4;

/**
 * The solver's lines, each with the kind of event that it makes.
 * @type {[depth: number, text: string, act?: Act | null][]}
 */
const OUTLINE = [
  [0, say("repeat until the board is full:"), null],
  [1, say("if a rule forces a tile: place it"), "rule"],
  [1, say("else if a cell has no tile left:"), "dead-end"],
  [2, say("if no guess stands: no solution"), "refuted"],
  [2, say("take back the latest guess"), "back-up"],
  [2, say("give its cell the next tile"), "next-tile"],
  [1, say("else if no guess stands:")],
  [2, say("look ahead, and place what is forced"), "trial"],
  [1, say("else guess where fewest tiles fit"), "guess"],
  [1, say("if guessing would take too long:")],
  [2, say("a SAT solver steers or refutes"), "sat"],
  [0, say("solved: the tiles make one loop"), "solved"],
];
const LINES = OUTLINE.map(([depth, text]) => "  ".repeat(depth) + text);

/**
 * The search and its moment on screen, or nothing while the trace is awaited.
 * @param {MeanderState} state
 */
function getSearchMoment(state) {
  const reply = getTrace(state);
  const search = reply && getSearch(reply);
  return search && { ...search, now: search.moments[state.playback.position] };
}

/**
 * @param {MeanderState} state
 * @returns {Program | null}
 */
export function getMeanderProgram(state) {
  if (state.mode !== "watch") return null;
  const now = getSearchMoment(state)?.now;
  if (!now) return { lines: LINES, acting: null, values: {} };

  return {
    lines: LINES,
    acting: OUTLINE.findIndex(([, , act]) => act === now.act) + 1,
    values: {
      [sayAs("cells", "empty")]: formatNumber(now.empty),
      [say("guesses")]: formatNumber(now.guesses),
      [say("dead ends")]: formatNumber(now.deadEnds),
    },
  };
}

/**
 * The branches so far that lie round the latest change, with their depths and lines counted from the corner of that
 * view, and how many others there are.
 * @param {MeanderState} state
 * @returns {{shown: ShownBranch[], hidden: number, firstDepth: number}}
 */
export function getTree(state) {
  const search = getSearchMoment(state);
  const { position } = state.playback;
  const tip = search?.now.tip;
  if (!search || !tip) return { shown: [], hidden: 0, firstDepth: 0 };
  const grown = search.branches.filter(({ from }) => from <= position);
  const firstDepth = Math.max(0, tip.depth + 1 - TREE_DEPTHS);
  const firstLine = Math.max(0, Math.min(tip.line, grown[grown.length - 1].line + 1 - TREE_LINES));
  /** @type {(value: number, first: number, count: number) => boolean} */
  const isWithin = (value, first, count) => value >= first && value < first + count;
  const shown = grown
    .filter(({ depth, line }) => isWithin(depth, firstDepth, TREE_DEPTHS) && isWithin(line, firstLine, TREE_LINES))
    .map(
      /** @returns {ShownBranch} */
      (branch) => ({
        ...branch,
        depth: branch.depth - firstDepth,
        line: branch.line - firstLine,
        fate: branch.until > position ? "standing" : branch.isRefuted ? "refuted" : "dropped",
        isTip: branch === tip,
      }),
    );
  return { shown, hidden: grown.length - shown.length, firstDepth };
}
