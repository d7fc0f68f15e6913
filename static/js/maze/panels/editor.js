/** @import { Surface } from "../../canvas/surface.js" */
/** @import { Store } from "../../page/store.js" */
/** @import { Layout } from "../draw/layout.js" */
/** @import { Rows } from "../rules/walk.js" */
/** @import { MazeState } from "../state/state.js" */
import { byId, onClick, showContents } from "../../browser/dom.js";
import { isModified } from "../../browser/keys.js";
import { clamp } from "../../lib/maths.js";
import { memo } from "../../lib/memo.js";
import { PAGE } from "../../page/data.js";
import { seek } from "../../state/playback.js";
import { addColumn, cycleSymbol, removeColumn, SYMBOLS, setSymbol } from "../rules/edits.js";
import { SENTENCES } from "../sentences.js";
import { editMaze, getWaitingCell, getWalk, guessCell } from "../state/state.js";

const DRAG_PIXELS = 8;

const area = byId("editor");

/**
 * The pointer and the keys on the maze's canvas. In Predict a cell is an answer, and is not edited.
 * @param {Store<MazeState>} store
 * @param {Surface} surface
 * @param {() => Layout} makeLayout
 * @param {(col: number) => void} lookAt Holds the view on a column.
 * @returns A function that gives the keyboard's cell, while the keyboard is in use on the maze.
 */
export function connectEditor(store, surface, makeLayout, lookAt) {
  let cursor = { row: 0, col: 0 };
  /** @type {{x: number, middle: number, isOnStrip: boolean, hasMoved: boolean} | null} */
  let drag = null;
  const getRows = () => getWalk(store.state).rows;
  const getWidth = () => getWalk(store.state).width;

  // A click takes no focus, so that the arrows go on stepping the walk.
  area.addEventListener("mousedown", (event) => event.preventDefault());
  area.addEventListener("pointerdown", press);
  area.addEventListener("pointermove", move);
  area.addEventListener("pointerup", release);
  area.addEventListener("pointercancel", () => {
    drag = null;
  });
  area.addEventListener("wheel", turnWheel, { passive: false });
  area.addEventListener("keydown", pressKey);
  area.addEventListener("blur", surface.refresh);
  area.addEventListener("focus", () => {
    if (store.state.quiz) return surface.refresh();
    const layout = makeLayout();
    moveCursor(cursor.row, layout.shows(cursor.col) ? cursor.col : Math.round(layout.middle));
  });
  onClick("wider", () => editAtEnd(addColumn(getRows(), getWidth(), PAGE.tables.widest)));
  onClick("narrower", () => editAtEnd(removeColumn(getRows(), getWidth() - 1)));

  const aimAhead = memo((/** @type {{row: number, col: number} | null} */ walker) => {
    if (walker) cursor = { row: walker.row, col: Math.min(walker.col + 1, getWidth() - 1) };
  });
  store.show((state) => aimAhead(getWaitingCell(state)));

  /** @param {Rows} rows */
  function edit(rows) {
    lookAt(makeLayout().middle);
    store.act(editMaze, rows);
  }

  /** @param {Rows} rows */
  function editAtEnd(rows) {
    edit(rows);
    lookAt(rows[0].length);
  }

  /**
   * Take the walker to the column at a point of the strip.
   * @param {number} x
   */
  function jumpTo(x) {
    const col = makeLayout().stripColumn(x);
    const position = getWalk(store.state).firstAt(col);
    // In Predict the walker waits at its question, so only the view moves.
    if (!store.state.quiz) store.act(seek, position, "jump");
    if (store.state.quiz || position > store.state.playback.length) lookAt(col);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    drag = null;
    if (!event.isPrimary || event.button) return;
    if (document.activeElement instanceof HTMLElement && document.activeElement !== area) document.activeElement.blur();
    const [x, y] = surface.pointOf(event);
    const { middle, stripTop } = makeLayout();
    drag = { x, middle, isOnStrip: y >= stripTop, hasMoved: false };
    area.setPointerCapture(event.pointerId);
    move(event);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!drag) return;
    const [x] = surface.pointOf(event);
    drag.hasMoved ||= Math.abs(x - drag.x) > DRAG_PIXELS;
    // A finger that only lands on the strip may be about to scroll the page.
    if (drag.isOnStrip && (drag.hasMoved || event.pointerType !== "touch")) jumpTo(x);
    else if (drag.hasMoved) lookAt(drag.middle - (x - drag.x) / makeLayout().cell);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const point = surface.pointOf(event);
    const cell = makeLayout().cellAt(point);
    if (drag?.isOnStrip) jumpTo(point[0]);
    else if (cell && drag && !drag.hasMoved) {
      cursor = cell;
      if (store.state.quiz) store.act(guessCell, cell);
      else edit(cycleSymbol(getRows(), cell));
    }
    drag = null;
  }

  /** @param {WheelEvent} event */
  function turnWheel(event) {
    const { scrolls, middle, cell } = makeLayout();
    if (!scrolls || Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    event.preventDefault();
    lookAt(middle + event.deltaX / cell);
  }

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const { row, col } = cursor;
    if (isModified(event) || !getWidth()) return;
    const cell = { row, col: Math.min(col, getWidth() - 1) };
    if (store.state.quiz && event.key === "Enter") return store.act(guessCell, cell);
    const reach = event.shiftKey ? makeLayout().seen : 1;
    /** @type {Record<string, number[]>} */
    const moves = {
      ArrowUp: [0, col],
      ArrowDown: [1, col],
      ArrowLeft: [row, col - reach],
      ArrowRight: [row, col + reach],
      Home: [row, 0],
      End: [row, Infinity],
    };
    const edited = !store.state.quiz && editByKey(event.key, getRows(), cell);
    if (!edited && !moves[event.key]) return;
    event.preventDefault();
    if (edited) edit(edited);
    const [newRow, newCol] = moves[event.key] ?? [row, col];
    moveCursor(newRow, newCol);
  }

  /**
   * @param {number} row
   * @param {number} wanted
   */
  function moveCursor(row, wanted) {
    const { middle, seen } = makeLayout();
    const col = clamp(wanted, 0, getWidth() - 1);
    const reach = Math.max(0, seen / 2 - 1.5);
    cursor = { row, col };
    lookAt(clamp(middle, col - reach, col + reach));
    showContents("editor-word", SENTENCES.cell(row, col, getRows()[row][col]));
  }

  return () => (area.matches(":focus-visible") ? cursor : null);
}

/**
 * @param {string} key
 * @param {Rows} rows
 * @param {{row: number, col: number}} cell
 */
function editByKey(key, rows, cell) {
  if (key.length === 1 && SYMBOLS.includes(key)) return setSymbol(rows, cell, key);
  if (key === "Enter" || key === " ") return cycleSymbol(rows, cell);
  if (key === "Insert" || key === "+") return addColumn(rows, cell.col + 1, PAGE.tables.widest);
  if (key === "Delete" || key === "Backspace" || key === "-") return removeColumn(rows, cell.col);
  return null;
}
