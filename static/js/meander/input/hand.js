/** @import { Store } from "../../page/store.js" */
/** @import { Move } from "../rules/board.js" */
/** @import { MeanderState } from "../state/state.js" */
import { memo } from "../../lib/memo.js";
import { drag, movesAlong, put, stopCycling, tap } from "../state/editing.js";
import { layersOf } from "../state/state.js";

/** Mistakes at a tapped cell wait this long, in case it is only being cycled through. */
const CYCLING_MS = 900;

/** What the pointer and the keys can do to the board, and the drag under way. */
export class Hand {
  /** @type {number[]} */
  #path = [];
  #pathTarget = "";
  #store;
  #redraw;
  #cyclingTimer = 0;

  /** @param {Store<MeanderState>} store @param {() => void} redraw */
  constructor(store, redraw) {
    this.#store = store;
    this.#redraw = redraw;
    const timeCycling = memo((/** @type {MeanderState["cycling"]} */ cycling) => {
      clearTimeout(this.#cyclingTimer);
      if (cycling) this.#cyclingTimer = setTimeout(() => store.act(stopCycling), CYCLING_MS);
    });
    store.show(({ cycling }) => timeCycling(cycling));
  }

  get canEdit() {
    return this.#store.state.mode !== "watch";
  }

  /** A stroke counts only if this is the same when it ends as when it began. */
  get target() {
    const { state } = this.#store;
    return `${state.mode} ${layersOf(state).clues}`;
  }

  /** @returns {Move[]} */
  get pending() {
    return this.#pathTarget === this.target ? movesAlong(this.#store.state, this.#path) : [];
  }

  /** @param {number} cell */
  tap(cell) {
    if (cell >= 0) this.#store.act(tap, cell);
  }

  /** @param {number} cell @param {number} tile */
  put(cell, tile) {
    if (cell >= 0) this.#store.act(put, cell, tile);
  }

  /** Show what a drag would draw. @param {number[]} path */
  preview(path) {
    [this.#path, this.#pathTarget] = [path, path.length ? this.target : ""];
    this.#redraw();
  }

  /** @param {number[]} path */
  draw(path) {
    this.#store.act(drag, path);
  }
}
