/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState } from "../state/state.js" */
import { byId, showIf, showText } from "../../browser/dom.js";
import { seek } from "../../state/playback.js";
import {
  describeSolutions,
  flipSolution,
  getKnownSolutions,
  getSolutionCount,
  hasEarlierSolution,
} from "../state/watching/solutions.js";
import { chooseShares, chooseStart, hasOwnTiles, hasShares } from "../state/watching/watch.js";

/**
 * The row under the player, about the watched board's solutions.
 * @param {Store<MeanderState>} store
 */
export function connectSolutions(store) {
  store.onClick("show-solution", seek, Infinity, "jump");
  store.onClick("flip-back", flipSolution, -1);
  store.onClick("flip-on", flipSolution, 1);
  store.onInput("shares", chooseShares);
  store.onInput("carry", chooseStart);

  store.show((state) => {
    showIf("solutions", state.mode === "watch" && !state.quiz);
    if (state.mode !== "watch" || !state.watch) return;
    const { length } = getKnownSolutions(state).solutions;
    showText("count", describeSolutions(state));
    byId("count").title = getSolutionCount(state) ?? "";
    showIf("show-solution", length);
    showIf("flip", length > 1);
    byId("flip-back").ariaDisabled = String(!hasEarlierSolution(state));
    showIf("shares-label", hasShares(state));
    showIf("carry-label", hasOwnTiles(state));
    byId("shares", HTMLInputElement).checked = state.watch.showsShares;
    byId("carry", HTMLInputElement).checked = state.watch.isFromTiles;
  });
}
