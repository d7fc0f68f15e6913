// What the maze's page shows of its state: the picture's parts, and the caption.
/** @import { Reply, MazeState } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { isAtEnd } from "../../state/playback.js";
import { getReply } from "../../state/replies.js";
import { countStopsOnlyIn } from "../rules/change.js";
import { Walk } from "../rules/walk.js";
import { SENTENCES } from "../sentences.js";
import { getKey, hasWon, listHintedCells } from "./challenge.js";
import { getChange, getMazeReply, getTraceNeed, getWalk, readRows } from "./state.js";

const HINTS = [say("Look at these columns."), say("Change this cell.")];

const makeOldWalk = memo((/** @type {Reply} */ { input, trace }) => new Walk(readRows(input), trace));

/**
 * The reply for the maze before the change, if there is one.
 * @param {MazeState} state
 * @returns {Reply | undefined}
 */
const getOldReply = (state) => getChange(state) && state.original && getReply(state, getTraceNeed(state.original));

/**
 * What is drawn besides the walk itself.
 * @param {MazeState} state
 */
export function getOverlays(state) {
  const old = getOldReply(state);
  // Before a try, a challenge shows the route that is to be changed.
  const route = state.showsRoute || Boolean(state.challenge && !getChange(state));
  return { route, change: getChange(state), ghost: old && makeOldWalk(old), lit: listHintedCells(state) };
}

/**
 * How the change has altered the count, and why. Empty until both walks are there.
 * @param {MazeState} state
 */
function explainChange(state) {
  const change = getChange(state);
  const reply = getMazeReply(state);
  const old = getOldReply(state);
  if (!change || !reply || !old) return "";
  const walk = getWalk(state);
  const ghost = makeOldWalk(old);
  const count = SENTENCES.countChange(reply.answer.steps, old.answer.steps);
  if (reply.truncated) return count;
  if (walk.arrival(change.row, change.col) === Infinity)
    return `${count} ${say("The walker never lands on that cell.")}`;
  const symbol = walk.rows[change.row][change.col];
  return `${count} ${SENTENCES.whyChanged(symbol, countStopsOnlyIn(ghost, walk), countStopsOnlyIn(walk, ghost))}`;
}

/**
 * What is said in place of the current event, if anything is.
 * @param {MazeState} state
 */
export function getRemark(state) {
  const { challenge, playback } = state;
  if (!challenge) return state.changedAt === playback.moves && !playback.isPlaying ? explainChange(state) : "";
  if (hasWon(state)) return `${say("Solved!")} ${explainChange(state)}`;
  if (getChange(state)) return isAtEnd(playback) ? `${explainChange(state)} ${say("Try again.")}` : "";
  if (playback.position) return "";
  if (challenge.hints)
    return getKey(state) === null ? say("No single change does it.") : HINTS[Number(challenge.hints > 1)];
  return SENTENCES.takesNow(getMazeReply(state)?.answer.steps);
}
