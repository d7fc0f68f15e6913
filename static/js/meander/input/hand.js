/** @import { Store } from "../../page/store.js" */
/** @import { Stroke } from "../state/playing.js" */
/** @import { MeanderState } from "../state/state.js" */
import { memo } from "../../lib/memo.js";
import { getNeighbour, getPlace } from "../rules/board.js";
import { isCrossedOut } from "../rules/drawing.js";
import { drawStroke, getEditableDrawing, putTile, stopCycling, tapCell } from "../state/playing.js";
import { getLayers, getShownClues, isTrace } from "../state/state.js";

/** Mistakes at a tapped cell wait this long, in case it is only being cycled through. */
const CYCLING_MS = 900;

/** @type {{stroke: Stroke | null, touched: number[]}} */
const STILL = { stroke: null, touched: [] };

/** What the pointer and the keys can do to the board, with the stroke under way and the place last drawn on. */
export class Hand {
  #motion = { ...STILL, target: "" };
  #store;
  #redraw;

  /**
   * @param {Store<MeanderState>} store
   * @param {() => void} redraw
   */
  constructor(store, redraw) {
    this.#store = store;
    this.#redraw = redraw;
    let cyclingTimer = 0;
    const timeCycling = memo((/** @type {MeanderState["cycling"]} */ cycling) => {
      clearTimeout(cyclingTimer);
      if (cycling) cyclingTimer = setTimeout(() => store.act(stopCycling), CYCLING_MS);
    });
    store.show(({ cycling }) => timeCycling(cycling));
  }

  get canEdit() {
    return !isTrace(this.#store.state.mode);
  }

  get canPencil() {
    return this.#store.state.mode === "play";
  }

  /**
   * What a drag draws.
   * @returns {Stroke["kind"]}
   */
  get kind() {
    const { tool } = this.#store.state;
    return this.canPencil && typeof tool === "string" ? tool : "line";
  }

  get size() {
    return getShownClues(this.#store.state);
  }

  /** A stroke counts only if this is the same when it ends as when it began. */
  get target() {
    const { state } = this.#store;
    return `${state.mode} ${getLayers(state).clues}`;
  }

  get motion() {
    return this.#motion.target === this.target ? this.#motion : STILL;
  }

  /** @param {number} cell */
  tap(cell) {
    this.#note(null, [cell]);
    this.#store.act(tapCell, cell);
  }

  /**
   * A press that has no point to aim with. A pencil goes round what the cell's right and bottom can have.
   * @param {number} cell
   */
  activate(cell) {
    if (this.kind === "line") return this.tap(cell);
    if (this.kind === "shade")
      return this.draw({ kind: "shade", spots: [getPlace(this.size, cell).map((along) => along + 1)] });
    const sides = [1, 2].filter((side) => getNeighbour(this.size, cell, side) >= 0);
    const [right, bottom] = sides.map((side) => isCrossedOut(getEditableDrawing(this.#store.state), cell, side));
    this.draw({ kind: "cross", spots: [[cell, (right === bottom ? sides[0] : sides.at(-1)) ?? 1]] });
  }

  /**
   * @param {number} cell
   * @param {number} tile
   */
  put(cell, tile) {
    this.#note(null, tile ? [cell] : []);
    this.#store.act(putTile, cell, tile);
  }

  /**
   * Show what a stroke would draw.
   * @param {Stroke | null} stroke
   */
  preview(stroke) {
    if (stroke === this.motion.stroke) return;
    this.#note(stroke, stroke ? getLastCells(stroke) : this.motion.touched);
    this.#redraw();
  }

  /** @param {Stroke} stroke */
  draw(stroke) {
    this.#note(null, getLastCells(stroke));
    this.#store.act(drawStroke, stroke);
  }

  /**
   * @param {Stroke | null} stroke
   * @param {number[]} touched
   */
  #note(stroke, touched) {
    this.#motion = { stroke, touched, target: this.target };
  }
}

/** @param {Stroke} stroke */
const getLastCells = ({ kind, spots }) => (kind === "line" ? spots.slice(-2).flat().reverse() : []);
