// The name that goes with the user's results.
/** @import { Store } from "./store.js" */
import { attempt } from "../browser/attempt.js";
import { byId, showValue } from "../browser/dom.js";

const KEY = "webviz.name";

export const loadName = () => attempt(() => localStorage.getItem(KEY));

/**
 * The field in which the name is typed.
 * @template {{name: string}} S
 * @param {Store<S>} store
 * @param {string} id
 * @param {(state: S, name: string) => S} typeName
 */
export function connectName(store, id, typeName) {
  store.onInput(id, typeName);
  byId(id).addEventListener("input", () => attempt(() => localStorage.setItem(KEY, store.state.name)));
  store.show(({ name }) => showValue(id, name));
}
