/** @import { Point } from "../../draw/maths.js" */
/** @import { Hand } from "./hand.js" */
/** @import { BoardView } from "../draw/view.js" */
import { clamp, mix } from "../../draw/maths.js";
import { byId } from "../../lib/dom.js";

const LONG_PRESS_MS = 500;
const TAP_PIXELS = 10;
/** How far into a cell a drag must go, so that skimming a border doesn't draw. */
const ENTRY_DEPTH = 0.08;
const CLICK_AFTER_RELEASE_MS = 600;

/** @typedef {{path: number[], start: Point, isDrag: boolean, target: string}} Stroke */

/** Mouse, pen and touch on the board: one pointer taps, draws or pans, and two zoom. */
export class Pointers {
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** @type {Stroke | null} Counts only once the pointer is lifted. */
  #stroke = null;
  #pans = false;
  #pressTimer = 0;
  #releasedAt = -Infinity;

  /** @param {BoardView} view @param {Hand} hand */
  constructor(view, hand) {
    this.view = view;
    this.hand = hand;
    const area = byId("board");
    area.addEventListener("pointerdown", (event) => this.#press(event));
    area.addEventListener("pointermove", (event) => this.#move(event));
    area.addEventListener("pointerup", (event) => this.#release(event));
    area.addEventListener("pointercancel", (event) => this.#release(event));
    area.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    view.grid.element.addEventListener("contextmenu", (event) => {
      if (hand.canEdit) event.preventDefault();
      if (this.#stroke && !this.#stroke.isDrag) this.#clearPressed();
      else if (!this.#down.size && event.timeStamp - this.#releasedAt > CLICK_AFTER_RELEASE_MS)
        hand.put(view.grid.cellOf(event.target), 0);
    });
    // A screen reader sends a click with no pointer events before it.
    view.grid.element.addEventListener("click", ({ detail, timeStamp, target }) => {
      if (!detail || timeStamp - this.#releasedAt > CLICK_AFTER_RELEASE_MS) hand.tap(view.grid.cellOf(target));
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.target instanceof Element && event.target.closest("button")) return;
    const [point, cell] = [this.view.surface.pointOf(event), this.view.grid.cellOf(event.target)];
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, point);
    this.#dropStroke();
    if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    this.#pans = this.#down.size > 1 || cell < 0 || event.button === 1 || event.shiftKey || !this.hand.canEdit;
    if (this.#pans) return;
    this.view.grid.focus(cell);
    if (event.button === 2 || event.ctrlKey) return this.hand.put(cell, 0);
    this.#stroke = { path: [cell], start: point, isDrag: false, target: this.hand.target };
    this.#pressTimer = setTimeout(() => this.#longPress(event.pointerType), LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#down.get(event.pointerId);
    if (!before) return;
    const [point, earlier] = [this.view.surface.pointOf(event), spanOf(this.#down)];
    this.#down.set(event.pointerId, point);
    const later = spanOf(this.#down);
    if (this.#stroke && this.#stroke.target !== this.hand.target) this.#dropStroke();
    if (this.#pans)
      this.view.camera.glide(earlier.reach ? later.reach / earlier.reach : 1, earlier.middle, later.middle);
    else if (this.#stroke) this.#extend(this.#stroke, before, point);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#down.delete(event.pointerId)) return;
    const stroke = event.type === "pointerup" && this.#stroke?.target === this.hand.target ? this.#stroke : null;
    this.#releasedAt = event.timeStamp;
    this.#dropStroke();
    if (stroke?.isDrag) this.hand.draw(stroke.path);
    else if (stroke) this.hand.tap(stroke.path[0]);
  }

  /** @param {string} pointerType */
  #longPress(pointerType) {
    // With a mouse, a pause before dragging is just thinking; and it has a right button.
    if (pointerType !== "mouse" && this.#stroke && !this.#stroke.isDrag) this.#clearPressed();
  }

  #clearPressed() {
    const cell = this.#stroke?.path[0] ?? -1;
    this.#dropStroke();
    this.hand.put(cell, 0);
  }

  #dropStroke() {
    clearTimeout(this.#pressTimer);
    if (this.#stroke?.isDrag) this.hand.preview([]);
    this.#stroke = null;
  }

  /**
   * Add every cell between two points to the path, however fast the pointer went. Going back takes cells off.
   * @param {Stroke} stroke @param {Point} from @param {Point} to
   */
  #extend(stroke, from, to) {
    const { camera } = this.view;
    const { rows, cols } = camera.size;
    const { path } = stroke;
    const travel = Math.hypot(to[0] - stroke.start[0], to[1] - stroke.start[1]);
    if (travel > TAP_PIXELS) clearTimeout(this.#pressTimer);
    else if (!stroke.isDrag) return;
    const [start, end] = [camera.onBoard(from), camera.onBoard(to)];
    const samples = Math.ceil(8 * Math.hypot(end[0] - start[0], end[1] - start[1]));
    const before = String(path);
    for (let sample = 1; sample <= samples; sample++) {
      const x = clamp(mix(start[0], end[0], sample / samples), 0, cols);
      const y = clamp(mix(start[1], end[1], sample / samples), 0, rows);
      const last = path[path.length - 1];
      const [dx, dy] = [x - (last % cols) - 0.5, y - Math.floor(last / cols) - 0.5];
      if (Math.max(Math.abs(dx), Math.abs(dy)) <= 0.5 + ENTRY_DEPTH) continue;
      const next = last + (Math.abs(dx) > Math.abs(dy) ? Math.sign(dx) : Math.sign(dy) * cols);
      if (next === path.at(-2)) path.pop();
      else path.push(next);
      stroke.isDrag = true;
    }
    if (String(path) !== before) this.hand.preview(path);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const { camera, surface, canZoom } = this.view;
    const [x, y] = surface.pointOf(event);
    const [dx, dy] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? 16 : 1));
    if (event.ctrlKey && canZoom) camera.glide(Math.exp(-clamp(dy, -30, 30) / 100), [x, y]);
    else if (camera.isZoomed) camera.move(1, [x, y], [x - dx, y - dy]);
    else return;
    event.preventDefault();
  }
}

/** The middle of the pointers that are down, and how far apart they are. @param {Map<number, Point>} down */
function spanOf(down) {
  const [a, b = a] = down.values();
  return {
    middle: /** @type {Point} */ ([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]),
    reach: Math.hypot(a[0] - b[0], a[1] - b[1]),
  };
}
