/** @import { Hand } from "./hand.js" */
/** @import { BoardView } from "../draw/view.js" */
import { clamp } from "../../draw/maths.js";
import { digitOf, isModified } from "../../lib/keys.js";
import { ZOOM_STEP } from "../draw/view.js";

/** The keys on the Board grid. @param {BoardView} view @param {Hand} hand */
export function listenToKeys({ grid, camera }, hand) {
  // While watching, a click on the board leaves the keys with the player; Tab brings them here.
  grid.element.addEventListener("mousedown", (event) => hand.canEdit || event.preventDefault());
  grid.element.addEventListener("keydown", (event) => {
    if (isModified(event)) return;
    const { rows, cols } = camera.size;
    const [row, col] = [Math.floor(grid.cursor / cols), grid.cursor % cols];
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
    const [{ key }, digit] = [event, digitOf(event)];
    if (hand.canEdit && digit !== null && digit <= 8) hand.put(grid.cursor, digit);
    else if (key in places) {
      const place = [clamp(places[key][0], 0, rows - 1), clamp(places[key][1], 0, cols - 1)];
      grid.focus(place[0] * cols + place[1]);
      camera.reveal(place);
    } else if (["+", "=", "-"].includes(key)) {
      camera.move(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
      camera.reveal([row, col]);
    } else if (hand.canEdit && ["Delete", "Backspace"].includes(key)) hand.put(grid.cursor, 0);
    else if (hand.canEdit && ["Enter", " "].includes(key)) hand.tap(grid.cursor);
    else return;
    event.preventDefault();
  });
}
