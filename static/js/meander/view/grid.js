/** @import { Scene } from "../draw/board.js" */
/** @import { Placement } from "../../draw/pen.js" */
/** @import { Board } from "../rules/board.js" */
import { byId, makeElement } from "../../browser/dom.js";
import { say } from "../../lib/words.js";
import { getPlace } from "../rules/board.js";
import { describeCell } from "./cell-names.js";

const ZOOM_REST_MS = 250;

/** The board for screen readers and the keyboard: a see-through grid that lies exactly over the picture. */
export class Grid {
  element = byId("grid");
  /** The cell that Tab goes to. */
  cursor = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  /**
   * What each cell's name says.
   * @type {string[]}
   */
  #facts = [];
  /**
   * The tiles that they name.
   * @type {number[]}
   */
  #tiles = [];
  #locksClues = false;
  #cols = 0;
  #placement = "";
  #laidOutCell = 0;
  #layoutTimer = 0;

  constructor() {
    // The focus follows a pointer too, so that the keys work after a click, but only the keyboard needs its ring.
    this.element.addEventListener("pointerdown", () => this.element.classList.add("pointed"));
    document.addEventListener("keydown", () => this.element.classList.remove("pointed"));
    this.element.addEventListener("focusin", ({ target }) => this.#setCursor(this.cellOf(target)));
  }

  get cursorCell() {
    return this.#cells[this.cursor];
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return this.#cells.indexOf(/** @type {HTMLElement} */ (target));
  }

  /** @param {number} cell */
  focus(cell) {
    this.#cells[cell]?.focus({ preventScroll: true });
  }

  /**
   * How many cells would get another name.
   * @param {Board} board
   */
  countChanges({ tiles }) {
    return tiles.filter((tile, cell) => tile !== this.#tiles[cell]).length;
  }

  /**
   * @param {Scene} scene
   * @param {boolean} locksClues
   */
  describe(scene, locksClues) {
    const { clues, board } = scene;
    if (this.#cols !== board.cols || this.#cells.length !== board.tiles.length) this.#build(board);
    for (const [cell, element] of this.#cells.entries()) {
      const facts = describeCell(scene, cell);
      if (facts === this.#facts[cell] && locksClues === this.#locksClues) continue;
      this.#facts[cell] = facts;
      const [row, col] = getPlace(board, cell);
      element.ariaLabel = say("Row {row}, column {column}: {facts}", { row: row + 1, column: col + 1, facts });
      element.ariaReadOnly = locksClues && clues.tiles[cell] ? "true" : null;
    }
    this.#tiles = board.tiles;
    this.#locksClues = locksClues;
  }

  /**
   * @param {Placement} placement
   * @param {Board} board
   */
  place({ cell, x, y }, { rows, cols }) {
    const placement = [cell, x, y, rows, cols].join();
    if (placement === this.#placement) return;
    this.#placement = placement;
    const layOut = () => {
      this.#laidOutCell = cell;
      Object.assign(this.element.style, { width: `${cols * cell}px`, height: `${rows * cell}px`, scale: "1" });
    };
    // Laying out 2,500 cells is too slow for every frame of a zoom, so the grid is stretched until that rests.
    clearTimeout(this.#layoutTimer);
    this.#layoutTimer = setTimeout(layOut, ZOOM_REST_MS);
    if (!this.#laidOutCell) layOut();
    Object.assign(this.element.style, { translate: `${x}px ${y}px`, scale: String(cell / this.#laidOutCell) });
  }

  /** @param {Board} board */
  #build({ rows, cols, tiles }) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#cols = cols;
    this.#facts = [];
    this.#laidOutCell = 0;
    this.#cells = tiles.map(() => makeElement("div", [], { role: "gridcell", tabIndex: -1 }));
    const rowAt = (/** @type {number} */ row) =>
      makeElement("div", this.#cells.slice(row * cols, (row + 1) * cols), { role: "row" });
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
