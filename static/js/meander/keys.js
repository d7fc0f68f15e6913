/** @import { Editing } from "./editing.js" */
/** @import { BoardView } from "./view.js" */
import { clamp } from "../draw/maths.js";
import { ZOOM_STEP } from "./view.js";

/**
 * The keys on the Board grid.
 * @param {BoardView} view @param {() => Editing | null} editing Null while the board is only watched.
 */
export function listenToKeys({ grid, camera }, editing) {
  // While watching, a click on the board leaves the keys with the player; Tab brings them here.
  grid.element.addEventListener("mousedown", (event) => editing() || event.preventDefault());
  grid.element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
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
    const { key } = event;
    const board = editing();
    if (key in places) {
      const place = [clamp(places[key][0], 0, rows - 1), clamp(places[key][1], 0, cols - 1)];
      grid.focus(place[0] * cols + place[1]);
      camera.reveal(place);
    } else if (["+", "=", "-"].includes(key)) {
      camera.move(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
      camera.reveal([row, col]);
    } else if (board && /^[0-8]$/.test(key)) board.put(grid.cursor, Number(key));
    else if (board && ["Delete", "Backspace"].includes(key)) board.put(grid.cursor, 0);
    else if (board && ["Enter", " "].includes(key)) board.tap(grid.cursor);
    else return;
    event.preventDefault();
  });
}
