/** @import { Board } from "./board.js" */
import { byId, make } from "../lib/dom.js";
import { ARCS, placeOf } from "./board.js";

const SIDE_NAMES = ["top", "right", "bottom", "left"];
const SHAPES = ARCS.map((arcs) => arcs.map((arc) => arc.map((side) => SIDE_NAMES[side]).join(" to ")).join(" and "));

/** The board for screen readers and the keyboard: a see-through grid that lies exactly over the picture. */
export class Grid {
  element = byId("grid");
  /** The cell that Tab goes to. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {number[]} What each cell's name says now. */
  #named = [];
  #cols = 0;
  #placement = "";

  constructor() {
    this.element.addEventListener("focusin", ({ target }) => this.#setCursor(this.cellOf(target)));
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return this.#cells.indexOf(/** @type {HTMLElement} */ (target));
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  /** @param {Board} clues @param {Board} board @param {boolean} locksClues */
  describe(clues, board, locksClues) {
    if (this.#cols !== board.cols || this.#cells.length !== board.tiles.length) this.#build(board);
    for (let cell = 0; cell < board.tiles.length; cell++) {
      const [tile, isClue] = [board.tiles[cell], clues.tiles[cell] > 0];
      const state = tile + (isClue ? (locksClues ? 20 : 10) : 0);
      if (this.#named[cell] === state) continue;
      this.#named[cell] = state;
      const [row, col] = placeOf(board, cell);
      const content = tile ? `tile ${tile}, ${SHAPES[tile]}${isClue ? ", clue" : ""}` : "empty";
      this.#cells[cell].ariaLabel = `Row ${row + 1}, column ${col + 1}: ${content}`;
      this.#cells[cell].ariaReadOnly = String(isClue && locksClues);
    }
  }

  /** @param {{cell: number, x: number, y: number}} frame @param {Board} board */
  place({ cell, x, y }, { rows, cols }) {
    const placement = { width: `${cols * cell}px`, height: `${rows * cell}px`, translate: `${x}px ${y}px` };
    if (JSON.stringify(placement) !== this.#placement) Object.assign(this.element.style, placement);
    this.#placement = JSON.stringify(placement);
  }

  /** @param {Board} board */
  #build({ rows, cols, tiles }) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#cols = cols;
    this.#named = [];
    this.#cells = tiles.map(() => make("div", { role: "gridcell", tabIndex: -1 }));
    const rowAt = (/** @type {number} */ row) =>
      make("div", { role: "row" }, ...this.#cells.slice(row * cols, (row + 1) * cols));
    this.element.replaceChildren(...Array.from({ length: rows }, (_, row) => rowAt(row)));
    this.cursor = 0;
    this.#setCursor(0);
    if (hadFocus) this.focus(0);
  }

  /** @param {number} cell */
  #setCursor(cell) {
    if (cell < 0) return;
    this.#cells[this.cursor].tabIndex = -1;
    this.#cells[cell].tabIndex = 0;
    this.cursor = cell;
  }
}
