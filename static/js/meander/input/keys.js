/** @import { Hand } from "./hand.js" */

import { getDigit, isModified } from "../../browser/keys.js";
import { clamp } from "../../lib/maths.js";
import { getCell, getPlace } from "../rules/board.js";
import { camera, ZOOM_STEP } from "../view/board-view.js";
import { findCell, focusCell, getCursor, grid } from "../view/grid.js";

/** The block of keys at the left of the keyboard stands for a cell: its sides, and its corners as row and column. */
const SIDE_KEYS = new Map(Object.entries({ KeyW: 0, KeyD: 1, KeyS: 2, KeyX: 2, KeyA: 3 }));
const CORNER_KEYS = new Map(Object.entries({ KeyQ: [0, 0], KeyE: [0, 1], KeyZ: [1, 0], KeyC: [1, 1] }));

/**
 * The keys on the Board grid.
 * @param {Hand} hand
 */
export function listenToKeys(hand) {
  // While watching, a click on the board leaves the keys with the player; Tab brings them here.
  grid.addEventListener("mousedown", (event) => hand.canEdit || event.preventDefault());
  grid.addEventListener("keydown", (event) => {
    if (isModified(event) || (!hand.canEdit && event.key.startsWith("Page"))) return;
    const { key, code } = event;
    const cell = findCell(getCursor());
    const digit = getDigit(event);
    const [row, col] = getPlace(hand.size, cell);
    const place = moveCursor(key, [row, col], hand.size);
    const side = SIDE_KEYS.get(code);
    const corner = CORNER_KEYS.get(code);
    if (hand.canEdit && digit !== null && digit <= 8) hand.put(cell, digit);
    else if (place) {
      const next = getCell(hand.size, place);
      if (hand.canEdit && event.shiftKey && key.startsWith("Arrow") && next !== cell)
        hand.draw({ kind: "line", spots: [[cell], [next]] });
      focusCell(next);
      camera.reveal([place]);
    } else if (["+", "=", "-"].includes(key)) {
      camera.move(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
      camera.reveal([[row, col]]);
    } else if (hand.canEdit && ["Delete", "Backspace"].includes(key)) hand.put(cell, 0);
    else if (hand.canEdit && ["Enter", " "].includes(key)) hand.activate(cell);
    else if (hand.canPencil && side !== undefined) hand.draw({ kind: "cross", spots: [[cell, side]] });
    else if (hand.canPencil && corner) hand.draw({ kind: "shade", spots: [[row + corner[0], col + corner[1]]] });
    else return;
    event.preventDefault();
  });
}

/**
 * Where a key takes the cursor, if it is one that moves it.
 * @param {string} key
 * @param {number[]} place
 * @param {{rows: number, cols: number}} size
 */
function moveCursor(key, [row, col], { rows, cols }) {
  /** @type {Record<string, number[]>} */
  const places = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Home: [row, 0],
    End: [row, cols],
    PageUp: [0, col],
    PageDown: [rows, col],
  };
  return key in places ? [clamp(places[key][0], 0, rows - 1), clamp(places[key][1], 0, cols - 1)] : null;
}
