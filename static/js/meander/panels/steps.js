// A reason's steps: their list beside the board, and the words round the caption that lead through them.
/** @import { Store } from "../../page/store.js" */
/** @import { Reason } from "../state/reasons.js" */
/** @import { MeanderState, Mode } from "../state/state.js" */
import { byId, makeElement, markCurrent, onClick, showContents, showIf, showText } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { SENTENCES } from "../sentences.js";
import { countStepsOfWhy, getReason, getShownStep, showStep } from "../state/reasons.js";
import { isTrace } from "../state/state.js";
import { addTileIcons } from "../view/icons.js";

/** @param {Store<MeanderState>} store */
export function connectSteps(store) {
  onClick("why", () => store.act(showStep, (store.state.step ?? -1) + 1));

  const showList = memo((/** @type {Reason["steps"]} */ steps, /** @type {Mode} */ mode) => {
    const hadFocus = byId("steps").contains(document.activeElement);
    const items = (steps ?? []).map((step, index) => {
      const onclick = () => store.act(showStep, index);
      const words = mode === "watch" ? addTileIcons(step) : (step.brief ?? step.text);
      const button = makeElement("button", makeElement("span", words), { onclick });
      return makeElement("li", button, { className: step.supposed ? "supposed" : "" });
    });
    showContents("steps", items);
    if (hadFocus) items.at(-1)?.querySelector("button")?.focus();
  });

  store.show((state) => {
    const reason = getReason(state);
    const { step, mode, playback } = state;
    const isTold = isTrace(mode) ? !playback.isPlaying : step !== null;
    const count = !isTold ? 0 : (reason?.steps?.length ?? 0);
    const idea =
      reason?.idea ??
      state.site.tables.rules.find((/** @type {string[]} */ [code]) => code === reason?.rule)?.[1] ??
      (reason?.kind === "remove" ? say("A mistake") : say("No solution"));
    const isListed = count > 1 && step !== null && isTrace(mode);
    showList(isListed ? reason?.steps : undefined, mode);
    markCurrent(byId("steps"), step, "step");
    showIf("argument", isListed);
    showText("steps-title", isListed ? idea : "");
    showText("idea", count && step !== null && isTrace(mode) ? SENTENCES.idea(idea, step, count) : "");
    // A dot for each press of Hint, the move included.
    byId("hint").dataset.dots = mode === "play" && count ? "●".repeat((step ?? 0) + 1).padEnd(count + 1, "○") : "";
    showText("ask-again", mode === "play" && step === 0 && state.game.hints === 1 ? say("Press again for more.") : "");
    // A screen reader also hears what the caption leaves to the picture.
    const { text = "", brief } = getShownStep(state) ?? {};
    showText("place", brief && mode !== "watch" ? text.toLowerCase().replace(brief.toLowerCase(), "") : "");
    showText("why", countStepsOfWhy(state) ? SENTENCES.whyButton(step, count) : "");
  });
}
