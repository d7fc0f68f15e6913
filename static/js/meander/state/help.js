// Hint and Check. Their request is worked out from the board, so a reply is never about an earlier one.
/** @import { Need } from "../../state/replies.js" */
/** @import { Reason } from "../draw/board.js" */
/** @import { Layers } from "./game.js" */
/** @import { MeanderState } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { outcomeOf, replyTo, retry } from "../../state/replies.js";
import { cellAt, toGrid, toText } from "../rules/board.js";
import { put } from "./editing.js";
import { boardIn, cluesIn } from "./game.js";
import { kept } from "./library.js";
import { layersOf, movedOn } from "./state.js";

/** @typedef {Reason & {row?: number, col?: number, tile?: number}} Advice */

const bodyOf = memo((/** @type {Layers} */ layers) =>
  JSON.stringify({ input: toText(cluesIn(layers)), tiles: toGrid(boardIn(layers)) }),
);

/** @param {MeanderState} state @returns {Need | null} */
export const helpNeed = (state) =>
  state.help && { route: `meander/${state.help.kind}`, body: bodyOf(layersOf(state)), sendsJson: true };

/** The hint, or Check's word, once it has come. @param {MeanderState} state @returns {Advice | undefined} */
export const adviceOf = (state) => replyTo(state, helpNeed(state));

/** The cell that the hint is about. @param {MeanderState} state */
export function hintedCell(state) {
  const { row, col } = adviceOf(state) ?? {};
  return row === undefined || col === undefined ? undefined : cellAt(cluesIn(layersOf(state)), [row, col]);
}

/** The first press explains and the second acts, even if it comes before the reply. @param {MeanderState} state @returns {MeanderState} */
export function askForHint(state) {
  const isAsked = state.help?.kind === "hint" && !outcomeOf(state, helpNeed(state))?.failure;
  return { ...movedOn(retry(state)), help: { ...(isAsked && state.help), kind: "hint", presses: isAsked ? 2 : 1 } };
}

/** @param {MeanderState} state @returns {MeanderState} */
export const askForCheck = (state) => ({ ...movedOn(retry(state)), help: { kind: "check", presses: 1 } });

/** Count a hint that has come, and act on it if it was asked for twice. @param {MeanderState} state @returns {MeanderState} */
export function afterHint(state) {
  const [{ help, game }, cell] = [state, hintedCell(state)];
  if (!help || cell === undefined) return state;
  const counted = help.isCounted
    ? state
    : { ...kept(state, { hints: game.hints + 1 }), help: { ...help, isCounted: true } };
  return help.presses > 1 ? put(counted, cell, adviceOf(state)?.tile ?? 0) : counted;
}
