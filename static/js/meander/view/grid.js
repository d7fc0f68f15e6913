// The board for screen readers and the keyboard: a see-through grid that lies exactly over the picture.
/** @import { Scene } from "../draw/board.js" */
/** @import { Board } from "../rules/board.js" */
import { byId, makeElement } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { getPlace } from "../rules/board.js";
import { isTrace } from "../state/state.js";
import { describeCell } from "./cell-names.js";

const ZOOM_REST_MS = 250;
const SCRUB_REST_MS = 150;
const MOST_RENAMED_IN_A_SCRUB = 250;

export const grid = byId("grid");
/** @type {HTMLElement[]} */
let cells = [];
/**
 * The cell that Tab goes to.
 * @type {HTMLElement}
 */
let cursor;
/**
 * What each cell's name says.
 * @type {string[]}
 */
let facts = [];
/**
 * The board that the names are about.
 * @type {Board | undefined}
 */
let named;
let locksClues = false;
let leaptAt = -Infinity;
let namingTimer = 0;
let laidOutCell = 0;
let layoutTimer = 0;

// The focus follows a pointer too, so that the keys work after a click, but only the keyboard needs its ring.
grid.addEventListener("pointerdown", () => grid.classList.add("pointed"));
document.addEventListener("keydown", () => grid.classList.remove("pointed"));
grid.addEventListener("focusin", ({ target }) => setCursor(findCell(target)));

export const getCursor = () => cursor;

/**
 * The number of the cell that an element is, or -1.
 * @param {EventTarget | null} target
 */
export const findCell = (target) => cells.indexOf(/** @type {HTMLElement} */ (target));

/** @param {number} cell */
export const focusCell = (cell) => cells[cell]?.focus({ preventScroll: true });

/**
 * Name the cells at once, unless a scrub is changing hundreds in every frame.
 * @param {Scene} scene
 * @param {string} mode
 */
export function describeGrid(scene, mode) {
  const isReadOnly = String(isTrace(mode));
  if (grid.ariaReadOnly !== isReadOnly) grid.ariaReadOnly = isReadOnly;
  clearTimeout(namingTimer);
  const isScrubbing = isTrace(mode) && performance.now() - leaptAt < SCRUB_REST_MS;
  const changed = scene.board.tiles.filter((tile, cell) => tile !== named?.tiles[cell]);
  const isLeap = changed.length > MOST_RENAMED_IN_A_SCRUB;
  if (isLeap) leaptAt = performance.now();
  if (isLeap && isScrubbing) namingTimer = setTimeout(nameCells, SCRUB_REST_MS, scene, mode);
  else nameCells(scene, mode);
}

/**
 * @param {Scene} scene
 * @param {string} mode
 */
function nameCells(scene, mode) {
  const { clues, board } = scene;
  if (named?.cols !== board.cols || named.rows !== board.rows) buildGrid(board);
  if (locksClues !== (mode !== "edit")) facts = [];
  locksClues = mode !== "edit";
  named = board;
  for (const [cell, element] of cells.entries()) {
    const now = describeCell(scene, cell);
    if (now === facts[cell]) continue;
    facts[cell] = now;
    const [row, col] = getPlace(board, cell);
    element.ariaLabel = say("Row {row}, column {column}: {facts}", { row: row + 1, column: col + 1, facts: now });
    element.ariaReadOnly = locksClues && clues.tiles[cell] ? "true" : null;
  }
}

/** @type {(cell: number, x: number, y: number, rows: number, cols: number) => void} */
export const placeGrid = memo((cell, x, y, rows, cols) => {
  function layOut() {
    laidOutCell = cell;
    Object.assign(grid.style, { width: `${cols * cell}px`, height: `${rows * cell}px`, scale: "1" });
  }
  // Laying out 2,500 cells is too slow for every frame of a zoom, so the grid is stretched until that rests.
  clearTimeout(layoutTimer);
  layoutTimer = setTimeout(layOut, ZOOM_REST_MS);
  if (!laidOutCell) layOut();
  Object.assign(grid.style, { translate: `${x}px ${y}px`, scale: String(cell / laidOutCell) });
});

/** @param {Board} board */
function buildGrid({ rows, cols, tiles }) {
  const hadFocus = grid.contains(document.activeElement);
  facts = [];
  laidOutCell = 0;
  cells = tiles.map(() => makeElement("div", [], { role: "gridcell", tabIndex: -1 }));
  const rowAt = (/** @type {number} */ row) =>
    makeElement("div", cells.slice(row * cols, (row + 1) * cols), { role: "row" });
  grid.replaceChildren(...Array.from({ length: rows }, (_, row) => rowAt(row)));
  setCursor(0);
  if (hadFocus) focusCell(0);
}

/** @param {number} cell */
function setCursor(cell) {
  if (cell < 0) return;
  if (cursor) cursor.tabIndex = -1;
  cursor = cells[cell];
  cursor.tabIndex = 0;
}
