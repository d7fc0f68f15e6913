// The meander on paper: the whole board, however the screen is zoomed.
/** @import { Printout } from "../../page/printout.js" */
/** @import { MeanderState } from "../state/state.js" */
import { PAPER_DENSITY, PAPER_WIDTH } from "../../draw/print.js";
import { SENTENCES } from "../sentences.js";
import { reasonOf } from "../state/reasons.js";
import { layersOf } from "../state/state.js";
import { drawBoard } from "./board.js";
import { GUTTER } from "./numbers.js";
import { sceneOf } from "./scene.js";

const LARGEST_CELL = 110;
const LONGEST_SIDE = PAPER_WIDTH - 2 * GUTTER;

/** @param {MeanderState} state @returns {Printout | null} */
export function meanderPrintout(state) {
  if (!layersOf(state).clues) return null;
  const scene = sceneOf(state, { shown: state.playback.position, run: 1, stroke: null, touched: [] });
  // Short of a hint, Play's caption is about using the screen, and a cell lit without it would pass for a clue.
  const omitsCaption = state.mode === "play" && !reasonOf(state);
  const printed = omitsCaption ? { ...scene, lit: [] } : scene;
  const { rows, cols } = scene.board;
  /** Tiles meet without seams on whole device pixels. @param {number} length */
  const snap = (length) => Math.floor(length * PAPER_DENSITY) / PAPER_DENSITY;
  const cell = snap(Math.min(LARGEST_CELL, LONGEST_SIDE / Math.max(rows, cols)));
  const frame = { cell, x: snap((PAPER_WIDTH - cols * cell) / 2), y: GUTTER, isGliding: false };
  return {
    name: SENTENCES.printedName(scene.board),
    picture: { height: GUTTER + rows * cell + 2, draw: (pen) => drawBoard(pen, printed, frame) },
    omitsCaption,
  };
}
