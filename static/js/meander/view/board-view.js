// The board on screen: the canvas, the grid over it, and the camera that moves both.
/** @import { Scene } from "../draw/board.js" */

import { byId, onClick, showIf } from "../../browser/dom.js";
import { Surface } from "../../canvas/surface.js";
import { drawBoard } from "../draw/board.js";
import { Camera } from "./camera.js";
import { describeGrid, placeGrid } from "./grid.js";

export const ZOOM_STEP = 1.5;
const LARGEST_UNZOOMED = 8;
const COMFORTABLE_CELL = 40;

/** @type {Scene | null} */
let shown = null;

export const surface = new Surface((pen) => {
  if (!shown) return;
  drawBoard(pen, shown, camera.placement());
  arrangeOverlays(shown);
});
/** @type {Camera} */
export const camera = new Camera(surface);

onClick("zoom-in", () => camera.move(ZOOM_STEP));
onClick("zoom-out", () => camera.move(1 / ZOOM_STEP));
onClick("zoom-fit", () => camera.fit());

/** Whether the board is large enough to need zooming. */
export function canZoom() {
  const { size, fittedCell, isZoomed } = camera;
  return isZoomed || (Math.max(size.rows, size.cols) >= LARGEST_UNZOOMED && fittedCell < COMFORTABLE_CELL);
}

/**
 * @param {Scene} scene
 * @param {string} mode
 */
export function showBoard(scene, mode) {
  const { size } = camera;
  if (size.rows !== scene.board.rows || size.cols !== scene.board.cols) camera.fit(scene.board);
  shown = scene;
  camera.isPlain = Boolean(scene.isPlain);
  describeGrid(scene, mode);
  arrangeOverlays(scene);
  surface.refresh();
}

/**
 * Put the grid and the zoom buttons where the picture is.
 * @param {Scene} scene
 */
function arrangeOverlays({ board, pair }) {
  const { cell, x, y } = camera.placement();
  // The grid stands for one board, and the caption speaks for two.
  showIf("grid", !pair);
  placeGrid(cell, x, y, board.rows, board.cols);
  showIf("zoom", canZoom() && !pair);
  byId("board").classList.toggle("zoomed", camera.isZoomed);
}
