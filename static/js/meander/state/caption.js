/** @import { Reason } from "../draw/board.js" */
/** @import { MeanderState } from "./state.js" */
import { replyTo } from "../../state/replies.js";
import { SENTENCES } from "../sentences.js";
import { shownReview } from "./editing.js";
import { isStarted } from "./game.js";
import { adviceOf } from "./help.js";
import { boardOf, layersOf } from "./state.js";
import { sharesNeed, traceOf } from "./watch.js";

/** What the caption says. @param {MeanderState} state @returns {Omit<Reason, "kind">} */
export function captionOf(state) {
  if (state.mode === "edit") return { text: SENTENCES.editing(boardOf(state)) };
  if (state.mode === "play") return adviceOf(state) ?? { text: state.remark || wordOnPlay(state) };
  if (replyTo(state, sharesNeed(state))) return { text: state.site.tables.sharesCaption };
  const event = traceOf(state)?.trace[state.playback.position - 1];
  return state.watch?.exhibit?.verdict ?? event ?? { text: SENTENCES.watching };
}

/** @param {MeanderState} state */
function wordOnPlay(state) {
  const found = shownReview(state, boardOf(state));
  const isQuiet = !found.badEnds.length && !found.earlyLoops.length && found.empty > 0;
  return isQuiet && !isStarted(layersOf(state)) ? SENTENCES.invitation : SENTENCES.progress(found);
}
