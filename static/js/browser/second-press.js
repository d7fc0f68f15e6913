// The one rule for a double press, by mouse, finger or Enter: it counts as one press. Its second half is dropped
// before any control hears of it, unless both halves are on a control that is meant to be pressed again and again.
import { findAll } from "./dom.js";
import { loadFromTab, storeInTab } from "./tab-storage.js";

/** In Predict, a press on the picture or on Hold is an answer, and the next would be to an unseen question. */
const REPEATABLE = `textarea, #previous, #next, #step-back, #step-on, #undo, #redo, #wider, #narrower, #add-race,
  #grid, #hint, #why, #zoom-in, #zoom-out, #flip-back, #flip-on, #month-back, #month-on,
  body:not(.predicting) :is(#canvas, #editor, #hold)`;
const MS_BETWEEN_HALVES = { pointer: 500, key: 300 };
const PIXELS_BETWEEN_HALVES = { mouse: 4, finger: 32 };

export function ignoreSecondPresses() {
  ignoreSecondPointerPresses();
  ignoreSecondEnters();
}

function ignoreSecondPointerPresses() {
  /**
   * The latest release. It outlasts the page, since a first half may lead to another.
   * @type {{time: number, x: number, y: number, repeatable?: string} | null}
   */
  let first = loadFromTab("press");
  addEventListener("pagehide", () => storeInTab("press", first));
  /** @type {EventTarget | null} */
  let target = null;
  let press = { isMouse: true, isQuick: false, isOnSameElement: true, mayRepeat: true };

  listenFirst("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const isMouse = event.pointerType === "mouse";
    const reach = PIXELS_BETWEEN_HALVES[isMouse ? "mouse" : "finger"];
    const isQuick =
      first !== null &&
      Math.abs(getTime(event) - first.time) < MS_BETWEEN_HALVES.pointer &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) <= reach;
    const mayRepeat = isOnRepeatable(event, first?.repeatable);
    press = { isMouse, isQuick, isOnSameElement: event.target === target, mayRepeat };
    target = event.target;
  });
  listenFirst("pointerup", (event) => {
    first = { time: getTime(event), x: event.clientX, y: event.clientY, repeatable: findRepeatable(target) };
  });

  // Boards and Hold act on these, which come before a mouse has counted its clicks.
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"]))
    listenFirst(type, (event) => press.isQuick && !press.mayRepeat && event.stopPropagation());

  /**
   * A mouse counts clicks at the speed that its user has set. Keys and screen readers click with a count of 0.
   * @param {UIEvent} event
   */
  const isSecondHalf = ({ type, detail }) =>
    !press.mayRepeat && (press.isMouse ? detail > 1 : press.isQuick && (detail > 0 || type === "touchstart"));
  listenFirst("click", (event) => isSecondHalf(event) && dropEvent(event));
  // On one element, the browser may still select a word, step a number or move a slider.
  const dropIfElsewhere = (/** @type {UIEvent} */ event) =>
    isSecondHalf(event) && !press.isOnSameElement && dropEvent(event);
  listenFirst("mousedown", dropIfElsewhere);
  for (const slider of findAll("[type=range]"))
    slider.addEventListener("touchstart", dropIfElsewhere, { passive: false });
}

function ignoreSecondEnters() {
  /**
   * The latest release, and where it left the focus.
   * @type {{time: number, focused: Element | null} | null}
   */
  let first = null;
  /** @type {string | undefined} */
  let repeatable;
  listenFirst("keydown", (event) => {
    if (event.key !== "Enter") return;
    const isQuick = first?.focused === event.target && getTime(event) - first.time < MS_BETWEEN_HALVES.key;
    if ((event.repeat || isQuick) && !isOnRepeatable(event, repeatable)) dropEvent(event);
    else repeatable = findRepeatable(event.target);
  });
  listenFirst("keyup", (event) => {
    first = event.key === "Enter" ? { time: getTime(event), focused: document.activeElement } : null;
  });
  for (const type of /** @type {const} */ (["input", "pointerdown"]))
    listenFirst(type, () => {
      first = null;
    });
}

/**
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} listener
 */
const listenFirst = (type, listener) => addEventListener(type, listener, { capture: true });

/** @param {Event} event */
const getTime = ({ timeStamp }) => performance.timeOrigin + timeStamp;

/**
 * The id of the repeatable control that a target is part of, if any.
 * @param {EventTarget | null} target
 */
const findRepeatable = (target) => (target instanceof Element ? target.closest(REPEATABLE)?.id : undefined);

/**
 * @param {Event} event
 * @param {string | undefined} id
 */
const isOnRepeatable = ({ target }, id) => id !== undefined && id === findRepeatable(target);

/** @param {Event} event */
function dropEvent(event) {
  event.preventDefault();
  event.stopPropagation();
}
