// From the state to what is in the picture.
/** @import { Board, Move } from "../rules/board.js" */
/** @import { MeanderState } from "../state/state.js" */
/** @import { Reply } from "../state/watch.js" */
/** @import { Scene } from "./board.js" */
import { memo } from "../../lib/memo.js";
import { replyTo } from "../../state/replies.js";
import { after, fromText } from "../rules/board.js";
import { strandColours, strandsOf } from "../rules/strands.js";
import { shownReview } from "../state/editing.js";
import { cluesIn } from "../state/game.js";
import { adviceOf, hintedCell } from "../state/help.js";
import { boardOf, layersOf } from "../state/state.js";
import { sharesNeed, startOf, traceOf } from "../state/watch.js";
import { Replay } from "./replay.js";

/**
 * @typedef {object} Motion What is moving, and so is no part of the state.
 * @property {number} shown The position in the trace, or somewhere between two.
 * @property {number} run How far the light has run round a finished loop.
 * @property {Move[]} pending What the drag under way would do.
 */

const replayOf = memo((/** @type {Reply} */ reply) => new Replay(reply));
const exhibitOf = memo(fromText);
const loopOf = memo((/** @type {Board} */ board) => strandsOf(board)[0].arcs);

/** @param {MeanderState} state @param {Motion} motion @returns {Scene} */
export const sceneOf = (state, motion) => (state.mode === "watch" ? watchedScene : playedScene)(state, motion);

/** @param {MeanderState} state @param {Motion} motion @returns {Scene} */
function playedScene(state, { run, pending }) {
  const board = pending.length ? after(boardOf(state), pending) : boardOf(state);
  const [clues, found] = [cluesIn(layersOf(state)), shownReview(state, board)];
  if (state.mode === "edit") return { clues: board, board, mistakes: found, isUnlocked: true };
  if (found.isSolved) return { clues, board, loop: { arcs: found.strands[0].arcs, t: run } };
  const colours = strandColours(clues, board, found.strands);
  return { clues, board, mistakes: found, colours, reason: adviceOf(state), focus: hintedCell(state) };
}

/** @param {MeanderState} state @param {Motion} motion @returns {Scene} */
function watchedScene(state, { shown, run }) {
  const [clues, trace, exhibit] = [cluesIn(layersOf(state)), traceOf(state), state.watch?.exhibit];
  const shares = replyTo(state, sharesNeed(state))?.shares;
  if (shares) return { clues, board: startOf(state), shares: shares.flat() };
  if (!exhibit) return trace ? replayOf(trace).scene(clues, shown) : { clues, board: startOf(state) };
  const [board, reason] = [exhibitOf(exhibit.solution), exhibit.verdict];
  return { clues, board, reason, ...(reason.kind === "solved" && { loop: { arcs: loopOf(board), t: run } }) };
}
