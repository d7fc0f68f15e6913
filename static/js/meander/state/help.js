// Hint, Check and Skip. Their request is worked out from the drawing, so a reply is never about an earlier one.
/** @import { Need } from "../../state/replies.js" */
/** @import { History } from "../../state/undo-history.js" */
/** @import { Layers } from "../games/game.js" */
/** @import { Reason } from "./reasons.js" */
/** @import { MeanderState } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { findCarriedOutcome, forgetFailures, getOutcome, getReply } from "../../state/replies.js";
import { extendHistory } from "../../state/undo-history.js";
import { getClues, getDrawing, inspectLayers, makeUnplayedLayers } from "../games/game.js";
import { listUndoPositions, spellMoves } from "../games/moves.js";
import { agreesWith } from "../rules/agreement.js";
import { getCell, readGrid, writeBoard, writeGrid } from "../rules/board.js";
import { addMark, removeMark } from "../rules/changes.js";
import { changeDrawing, getWholeTile, listMarks } from "../rules/drawing.js";
import { SENTENCES } from "../sentences.js";
import { annotateGame, saveGame, saveMove, writeCluesInBox } from "./library.js";
import { getOrderNeed } from "./orders.js";
import { makeMove } from "./playing.js";
import { makeMovesNeed } from "./replay.js";
import { clearMessages, getLayers, isSolved, writeClues } from "./state.js";

const writeHelpRequest = memo((/** @type {Layers} */ layers) => {
  const drawing = getDrawing(layers);
  const tiles = writeGrid({ ...drawing, tiles: drawing.clues.map((_, cell) => getWholeTile(drawing, cell)) });
  return JSON.stringify({ input: writeBoard(getClues(layers)), tiles, marks: listMarks(drawing) });
});

/**
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export const getHelpNeed = (state) =>
  state.help && getLayers(state).clues && !state.site.carried
    ? { route: `meander/${state.help.kind}`, body: writeHelpRequest(getLayers(state)), sendsJson: true }
    : null;

/** A hint's first step only says where to look. */
const startWithNudge = memo((/** @type {Reason | undefined} */ reply) =>
  reply?.nudge ? { ...reply, steps: [reply.nudge, ...(reply.steps ?? [])] } : reply,
);

/**
 * The hint, or Check's word, once it has come.
 * @param {MeanderState} state
 * @returns {Reason | undefined}
 */
export function getHelpReply(state) {
  const solution = state.help?.kind === "check" && getCarriedSolution(state);
  if (!solution) return startWithNudge(getReply(state, getHelpNeed(state)));
  const { solved, right, wrong } = state.site.tables.checks;
  if (isSolved(state)) return solved;
  return agreesWith(getDrawing(getLayers(state)), solution) ? right : wrong;
}

/**
 * The solution that a saved page has, if there is no other.
 * @param {MeanderState} state
 */
export function getCarriedSolution(state) {
  const { carried } = state.site;
  const listed = carried && findCarriedOutcome(carried, { route: "meander/solutions", body: writeClues(state) })?.reply;
  return listed?.complete && listed.solutions.length === 1 ? readGrid(listed.solutions[0]) : null;
}

/**
 * Whether a hint leads to a move.
 * @param {Reason | undefined} hint
 * @returns {hint is Reason & Required<Pick<Reason, "steps">>}
 */
const leadsToMove = (hint) => Boolean(hint?.marks ?? hint?.erase);

/**
 * @param {MeanderState} state
 * @param {Reason} hint
 */
function makeHintedMove(state, { marks = [], erase }) {
  const drawing = changeDrawing(getDrawing(getLayers(state)), (copy) => {
    if (erase) removeMark(copy, erase);
    for (const mark of marks) addMark(copy, mark);
  });
  return clearMessages(makeMove(state, drawing));
}

/**
 * Whether the board on screen is about to be replaced. After a failed order it stays, if there is one.
 * @param {MeanderState} state
 */
const isLeaving = (state) =>
  state.ordered && !(getLayers(state).clues && getOutcome(state, getOrderNeed(state))?.failure);

/**
 * Each press shows the hint's next step, and the one after the last draws what it found.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function askForHint(state) {
  const { help, step } = state;
  if (isLeaving(state)) return state;
  if (state.ordered || help?.kind !== "hint" || getOutcome(state, getHelpNeed(state))?.failure)
    return askForHelp(state, "hint");
  const hint = getHelpReply(state);
  // A second press while the hint is on its way still counts.
  if (!hint) return { ...state, step: 1 };
  if (!leadsToMove(hint)) return state;
  return (step ?? 0) + 1 < hint.steps.length ? { ...state, step: (step ?? 0) + 1 } : makeHintedMove(state, hint);
}

/**
 * @param {MeanderState} state
 * @param {"hint" | "check" | "routine"} kind
 * @returns {MeanderState}
 */
const askForHelp = (state, kind) =>
  isLeaving(state) ? state : { ...clearMessages(forgetFailures(state)), help: { kind } };

/** @param {MeanderState} state */
export const askForCheck = (state) => askForHelp(state, "check");

/** @param {MeanderState} state */
export const askToSkip = (state) => askForHelp(state.box.unread ? writeCluesInBox(state) : state, "routine");

/**
 * Make all the routine moves as one, and say what is left.
 * @param {MeanderState} state
 * @param {Reason} reply
 * @returns {MeanderState}
 */
function skipRoutine(state, reply) {
  const before = inspectLayers(getLayers(state)).board;
  const next = makeHintedMove({ ...state, help: { kind: "routine", isShown: true } }, reply);
  const cells = new Set(reply.marks?.map(([, row, col]) => getCell(before, [row, col])));
  return isSolved(next)
    ? next
    : { ...next, remark: reply.text, skipped: [...cells].filter((cell) => !before.tiles[cell]) };
}

/**
 * Note the help that has come.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function takeInHelp(state) {
  const { help, game } = state;
  const reply = getHelpReply(state);
  if (!help || help.isShown || !reply) return state;
  const note = state.deleted.has(game.id) ? annotateGame : saveGame;
  if (help.kind === "check") return game.usedCheck || game.result ? state : note(state, { usedCheck: true });
  // A move would overwrite what has been typed since.
  if (help.kind === "routine") return state.box.unread ? state : skipRoutine(note(state, { usedSkip: true }), reply);
  if (!leadsToMove(reply)) return state;
  const lastHint = JSON.stringify(reply.erase ?? reply.marks);
  const counted = note(state, { hints: game.hints + Number(lastHint !== game.lastHint), lastHint });
  return { ...counted, help: { ...help, isShown: true }, step: Math.min(state.step ?? 0, reply.steps.length - 1) };
}

/** The positions that Undo leads through, and last the bare clues, in case the game came with its mistake. */
const findWayBack = memo((/** @type {History<Layers>} */ history) => {
  const positions = [...listUndoPositions(history), makeUnplayedLayers(history.present.clues)];
  return { positions, need: makeMovesNeed("meander/back", history.present.clues, spellMoves(positions)) };
});

/**
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export const getBackNeed = (state) =>
  getHelpNeed(state) && getHelpReply(state)?.finishable === false ? findWayBack(state.game.history).need : null;

/**
 * After a failed Check, how many steps back the game could last be finished.
 * @param {MeanderState} state
 * @returns {number | undefined}
 */
export const countStepsBack = (state) => getReply(state, getBackNeed(state))?.back ?? undefined;

/**
 * Going back is one more step, so that Undo reverses it.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function goBackBeforeMistake(state) {
  const { history } = state.game;
  const steps = countStepsBack(state);
  if (!steps) return state;
  const { positions } = findWayBack(history);
  const remark =
    steps === positions.length - 1
      ? say("This game came with its mistake, so it is back at the clues. Undo reverses this.")
      : SENTENCES.wentBack(steps);
  return { ...saveMove(state, extendHistory(history, positions[steps]), "B"), remark };
}
