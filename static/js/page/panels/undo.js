/** @import { Store } from "../store.js" */
import { byId } from "../../browser/dom.js";
import { getLetter, isTyping } from "../../browser/keys.js";

/**
 * The Undo and Redo buttons, and their keys.
 * @template S
 * @param {Store<S>} store
 * @param {(state: S, direction: -1 | 1) => S} travel
 * @param {(state: S, direction: -1 | 1) => boolean} canTravel
 */
export function connectUndo(store, travel, canTravel) {
  store.onClick("undo", travel, -1);
  store.onClick("redo", travel, 1);
  document.addEventListener("keydown", (event) => {
    const letter = getLetter(event);
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter) || isTyping(event)) return;
    event.preventDefault();
    store.act(travel, letter === "y" || event.shiftKey ? 1 : -1);
  });
  store.show((state) => {
    // Not `disabled`, which would drop the keyboard's focus at the end of the history.
    byId("undo").ariaDisabled = String(!canTravel(state, -1));
    byId("redo").ariaDisabled = String(!canTravel(state, 1));
  });
}
