// The reason that is being given, by a hint or by the solver, and the step of it that is on show.
/** @import { Mark } from "../rules/drawing.js" */
/** @import { MeanderState } from "./state.js" */

import { say } from "../../lib/words.js";
import { pause } from "../../state/playback.js";
import { getReply } from "../../state/replies.js";
import { isStarted } from "../games/game.js";
import { SENTENCES } from "../sentences.js";
import { getComparison } from "./friends.js";
import { getHelpReply } from "./help.js";
import { getLesson, getLessonGoal } from "./lessons.js";
import { getShownInspection } from "./playing.js";
import { getReplayEvent } from "./replay.js";
import { getGrade } from "./setting.js";
import { getLayers, getShownClues, isTrace } from "./state.js";
import { getAskedPlace } from "./watching/questions.js";
import { getSharesNeed, getTrace } from "./watching/watch.js";

const SPOIL_WARNINGS = {
  watch: say("The solver will give this game's solution away."),
  predict: say("Predict will give this game's solution away, tile by tile."),
};

/**
 * @typedef {object} Step
 * @property {string} text It names places and tiles, and so needs no picture.
 * @property {string} [brief] The same for somebody who sees the picture.
 * @property {number[]} [focus] The cell in question.
 * @property {number[][]} [glow] A strand from end to end: each arc's row, column and two sides.
 * @property {number[][][]} [path] A wall, or the way of a count, as pieces from one corner to another.
 * @property {number[][]} [crossings] The points where the curve crosses that way, in order.
 * @property {number[][]} [icons] Where in the text the picture of a tile goes, and which.
 * @property {number[][]} [cells] Those that it rests on.
 * @property {Mark[]} [marks]
 * @property {boolean} [supposed]
 * @property {boolean} [isAboutPage] Whether it only says how to begin, where a file would state the task.
 * @property {number[]} [stuck] The cell where a supposition fails.
 */

/**
 * A hint, an event or a verdict. docs/api.md describes the fields.
 * @typedef {Step & {
 *   kind?: string, rule?: string | null, idea?: string, steps?: Step[], nudge?: Step, erase?: Mark,
 *   row?: number, col?: number, set?: number[][], played?: boolean, index?: number, finishable?: boolean
 * }} Reason
 */

/**
 * @param {MeanderState} state
 * @returns {Reason | undefined}
 */
export function getReason(state) {
  if (state.mode === "replay") return getReplayEvent(state)?.why;
  if (state.mode !== "watch") return getHelpReply(state);
  if (getReply(state, getSharesNeed(state)) || getAskedPlace(state)) return undefined;
  return state.watch?.exhibit?.verdict ?? getTrace(state)?.trace[state.playback.position - 1];
}

/**
 * The step on show or, with none, a replay's move or the whole reason.
 * @param {MeanderState} state
 * @returns {Step | undefined}
 */
export const getShownStep = (state) =>
  getReason(state)?.steps?.[state.step ?? -1] ?? getReplayEvent(state) ?? getReason(state);

/**
 * How many steps Why? has. The solver's caption is its whole reason, if that has one step. A replay's never is.
 * @param {MeanderState} state
 */
export function countStepsOfWhy(state) {
  const count = isTrace(state.mode) && !state.playback.isPlaying ? (getReason(state)?.steps?.length ?? 0) : 0;
  return count > Number(state.mode === "watch") ? count : 0;
}

/**
 * Show one step of the reason. A number past the last shows the whole.
 * @param {MeanderState} state
 * @param {number} step
 * @returns {MeanderState}
 */
export const showStep = (state, step) => ({ ...pause(state), step: getReason(state)?.steps?.[step] ? step : null });

/**
 * What the caption says.
 * @param {MeanderState} state
 * @returns {Step}
 */
export function getCaption(state) {
  if (state.spoiler) return { text: SPOIL_WARNINGS[state.spoiler] };
  const comparison = getComparison(state);
  if (comparison) return { text: say("Solved by both. {gains}", { gains: comparison.gains }) };
  const step = getShownStep(state);
  if (step?.brief && state.mode !== "watch") return { text: step.brief };
  if (step || state.mode === "replay") return step ?? { text: "" };
  const asked = getAskedPlace(state);
  if (asked) return { text: SENTENCES.asking(asked) };
  if (state.mode === "edit")
    return { text: SENTENCES.editing(getShownClues(state), state.remark, getGrade(state)?.text) };
  if (state.mode === "play") return getPlayCaption(state);
  if (getReply(state, getSharesNeed(state))) return { text: state.site.tables.sharesCaption };
  return {
    text: say("The solver starts from these tiles, and gives a reason for each one that it adds."),
    isAboutPage: true,
  };
}

/**
 * @param {MeanderState} state
 * @returns {Step}
 */
function getPlayCaption(state) {
  const found = getShownInspection(state);
  const layers = getLayers(state);
  const isQuiet = !found.badEnds.length && !found.earlyLoops.length && !found.isSolved;
  const goal = getLessonGoal(state);
  // A lesson's instruction stays, after whatever else has to be said.
  if (goal) return { text: [state.remark || (isQuiet ? "" : SENTENCES.mistake(found)), goal.text].join(" ").trim() };
  if (state.remark) return { text: state.remark };
  if (isQuiet && layers.firm) return { text: say("Suppose a move and follow it. Then keep it, or take it back.") };
  if (isQuiet && getLesson(state))
    return { text: `${say("That's right! Now finish the loop.")} ${SENTENCES.progress(found)}` };
  if (isQuiet && !isStarted(layers))
    return { text: say("Draw one loop through every cell: tap a cell, or drag to draw."), isAboutPage: true };
  return { text: SENTENCES.progress(found) };
}
