// Changes to a maze. Each gives new rows.
/** @import { Rows } from "./walk.js" */

export const SYMBOLS = "*1xX";

/** @type {(text: string, at: number, removed: number, added: string) => string} */
const spliced = (text, at, removed, added) => text.slice(0, at) + added + text.slice(at + removed);

/** @type {(rows: Rows, change: (text: string, row: number) => string) => Rows} */
const changed = (rows, change) => [change(rows[0], 0), change(rows[1], 1)];

/** @param {Rows} rows @param {{row: number, col: number}} cell @param {string} symbol */
export const withSymbol = (rows, { row, col }, symbol) =>
  changed(rows, (text, index) => (index === row ? spliced(text, col, 1, symbol) : text));

/** @param {Rows} rows @param {{row: number, col: number}} cell */
export const withNextSymbol = (rows, cell) =>
  withSymbol(rows, cell, SYMBOLS[(SYMBOLS.indexOf(rows[cell.row][cell.col]) + 1) % SYMBOLS.length]);

/** @param {Rows} rows @param {number} col @param {number} widest */
export const withColumn = (rows, col, widest) =>
  rows[0].length < widest ? changed(rows, (text) => spliced(text, col, 0, "*")) : rows;

/** @param {Rows} rows @param {number} col */
export const withoutColumn = (rows, col) =>
  rows[0].length > 1 ? changed(rows, (text) => spliced(text, col, 1, "")) : rows;

/** @param {number} width */
export const randomRows = (width) =>
  changed(["", ""], () =>
    Array.from({ length: width }, () => SYMBOLS[Math.floor(Math.random() * SYMBOLS.length)]).join(""),
  );
