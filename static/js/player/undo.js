import { byId, isTyping, onClick } from "../lib/dom.js";

/**
 * Unlimited undo and redo over whole states, with its buttons and keys.
 * @template State
 */
export class UndoHistory {
  /** @type {State[]} */
  states = [];
  index = -1;

  /** @param {(arrived: State, left: State) => void} onTravel After an undo or a redo. */
  constructor(onTravel) {
    /** @param {number} direction */
    const travel = (direction) => {
      if (!(this.index + direction in this.states)) return;
      const left = this.present;
      this.reset(this.states, this.index + direction);
      onTravel(this.present, left);
    };
    onClick("undo", () => travel(-1));
    onClick("redo", () => travel(1));
    document.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !"zy".includes(key) || isTyping(event)) return;
      if (!byId("undo").offsetParent) return;
      event.preventDefault();
      travel(key === "y" || event.shiftKey ? 1 : -1);
    });
  }

  get present() {
    return this.states[this.index];
  }

  /** @param {State} state */
  push(state) {
    this.states.splice(this.index + 1, Infinity, state);
    this.reset(this.states);
  }

  /** @param {State[]} states */
  reset(states, index = states.length - 1) {
    this.states = states;
    this.index = index;
    // Not `disabled`, which would drop the keyboard's focus at the end of the history.
    byId("undo").ariaDisabled = String(index <= 0);
    byId("redo").ariaDisabled = String(index >= states.length - 1);
  }
}
