/** @import { Point } from "../../lib/maths.js" */
/** @import { Hand } from "./hand.js" */

import { byId } from "../../browser/dom.js";
import { clamp } from "../../lib/maths.js";
import { camera, canZoom, surface } from "../view/board-view.js";
import { findCell, focusCell, grid } from "../view/grid.js";
import { findNearestSide, findPencilAt } from "./aim.js";
import { beginGesture } from "./gesture.js";

const LONG_PRESS_MS = 500;
const CLICK_AFTER_RELEASE_MS = 600;
/** A hand that holds a pen is still on the glass just after the pen has left it. */
const PALM_AFTER_PEN_MS = 400;

/**
 * Mouse, pen and touch on the board: one pointer taps, draws or pans, and two fingers zoom.
 * @param {Hand} hand
 */
export function listenToPointers(hand) {
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {{gesture: ReturnType<typeof beginGesture>, startedAt: number} | null} */
  let press = null;
  let pans = false;
  let releasedAt = -Infinity;
  let penUntil = -Infinity;

  const area = byId("board");
  area.addEventListener("pointerdown", begin);
  area.addEventListener("pointermove", move);
  area.addEventListener("pointerup", release);
  area.addEventListener("pointercancel", release);
  // A stroke that ends in motion would count as a fling, and the next tap would only stop that.
  area.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  area.addEventListener("wheel", turnWheel, { passive: false });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && drop());
  // A screen reader sends these two with no pointer events before them.
  grid.addEventListener("contextmenu", (event) => {
    const cell = findCell(event.target);
    if (hand.canEdit) event.preventDefault();
    if (cell >= 0 && isAlone(event)) hand.put(cell, 0);
  });
  grid.addEventListener("click", (event) => {
    const cell = findCell(event.target);
    const isPalm = event.pointerType === "touch" && penUntil > 0;
    if (cell >= 0 && (!event.detail || (isAlone(event) && !isPalm))) hand.activate(cell);
  });

  /** @param {Event} event */
  function isAlone({ timeStamp }) {
    return !down.size && timeStamp - Math.max(releasedAt, penUntil) > CLICK_AFTER_RELEASE_MS;
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("button")) return;
    if (event.pointerType === "touch" && event.timeStamp < penUntil) return;
    if (event.pointerType === "pen") penUntil = Infinity;
    const start = surface.pointOf(event);
    const point = camera.onBoard(start);
    // Not the target's cell: the cells' rounded corners leave gaps, just where a corner is shaded.
    const cell = grid.contains(target) ? findNearestSide(hand.size, point)[0] : -1;
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, start);
    drop();
    target.setPointerCapture(event.pointerId);
    pans = down.size > 1 || cell < 0 || event.button === 1 || event.shiftKey || !hand.canEdit;
    if (pans) return;
    focusCell(cell);
    const isRightClick = event.button === 2 || event.ctrlKey;
    const kind = isRightClick ? hand.canPencil && findPencilAt(point) : hand.kind;
    if (!kind) return hand.put(cell, 0);
    const gesture = beginGesture(hand, kind, point, camera.placement().cell);
    press = { gesture, startedAt: event.timeStamp };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!down.has(event.pointerId)) return;
    const point = surface.pointOf(event);
    const earlier = measureSpan(down);
    down.set(event.pointerId, point);
    const later = measureSpan(down);
    if (pans) camera.glide(earlier.reach ? later.reach / earlier.reach : 1, earlier.middle, later.middle);
    press?.gesture.moveTo(camera.onBoard(point));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerType === "pen") penUntil = event.timeStamp + PALM_AFTER_PEN_MS;
    if (!down.delete(event.pointerId)) return;
    const ended = event.type === "pointerup" ? press : null;
    releasedAt = event.timeStamp;
    drop();
    // A rest erases only once the finger lifts, since a drag may follow. With a mouse, it is just thinking.
    ended?.gesture.finish(event.pointerType !== "mouse" && event.timeStamp - ended.startedAt > LONG_PRESS_MS);
  }

  function drop() {
    hand.preview(null);
    press = null;
  }

  /** @param {WheelEvent} event */
  function turnWheel(event) {
    const [x, y] = surface.pointOf(event);
    const unit = event.deltaMode ? 16 : 1;
    const dx = unit * event.deltaX;
    const dy = unit * event.deltaY;
    if (event.ctrlKey && canZoom()) camera.glide(Math.exp(-clamp(dy, -30, 30) / 100), [x, y]);
    else if (camera.isZoomed) camera.move(1, [x, y], [x - dx, y - dy]);
    else return;
    event.preventDefault();
  }
}

/**
 * The middle of the pointers that are down, and how far apart they are.
 * @param {Map<number, Point>} down
 */
function measureSpan(down) {
  const [a, b = a] = down.values();
  return {
    middle: /** @type {Point} */ ([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]),
    reach: Math.hypot(a[0] - b[0], a[1] - b[1]),
  };
}
