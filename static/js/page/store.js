import { byId, onClick } from "../browser/dom.js";

/**
 * A page's one state. Actions are its only way to change, and whatever shows it is told after each.
 * @template State
 */
export class Store {
  /** @type {((state: State) => void)[]} */
  #views = [];
  #update;
  #isRendering = false;

  /**
   * @param {State} state
   * @param {(state: State, action: (state: State) => State) => State} update
   */
  constructor(state, update) {
    this.state = state;
    this.#update = update;
  }

  /** @param {(state: State) => void} view */
  show(view) {
    this.#views.push(view);
  }

  /**
   * Have a button run an action.
   * @template {unknown[]} Details
   * @param {string} id
   * @param {(state: State, ...details: Details) => State} action
   * @param {Details} details
   */
  onClick(id, action, ...details) {
    onClick(id, () => this.act(action, ...details));
  }

  /**
   * Have a field, a menu or a group of radio buttons run an action on its value: for a checkbox, a boolean.
   * @param {string} id
   * @param {(state: State, value: any) => State} action
   */
  onInput(id, action) {
    byId(id).addEventListener("input", ({ target }) => {
      const { type, checked, value } = /** @type {HTMLInputElement} */ (target);
      this.act(action, type === "checkbox" ? checked : value);
    });
  }

  /**
   * @template {unknown[]} Details
   * @param {(state: State, ...details: Details) => State} action
   * @param {Details} details
   */
  act(action, ...details) {
    this.state = this.#update(this.state, (state) => action({ ...state, now: Date.now() }, ...details));
    // Moving the focus or saving can bring another action. Its state is shown once this one has been.
    if (this.#isRendering) return;
    this.#isRendering = true;
    try {
      for (let shown; shown !== this.state; ) {
        shown = this.state;
        for (const view of this.#views) view(shown);
      }
    } finally {
      this.#isRendering = false;
    }
  }
}
