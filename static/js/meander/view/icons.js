// Tiles and boards as small SVG pictures, for buttons, lists and sentences.
/** @import { Board } from "../rules/board.js" */
import { findAll, makeElement } from "../../browser/dom.js";
import { listArcs, ONE_CELL, writeArcsPath, writeBoardPath } from "../draw/paths.js";
import { getPlace } from "../rules/board.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Board} size
 * @param {string} className
 * @param {Record<string, string>} paths By their class.
 */
function makeSvg({ rows, cols }, className, paths) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
  picture.setAttribute("class", className);
  picture.ariaHidden = "true";
  for (const [name, data] of Object.entries(paths)) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", name);
    path.setAttribute("d", data);
  }
  return picture;
}

/**
 * A small picture of a tile.
 * @param {number} tile
 */
export const makeTileIcon = (tile) => makeSvg(ONE_CELL, "tile", { arcs: writeArcsPath(ONE_CELL, listArcs(0, tile)) });

/**
 * A tile's picture over its number, which is also its key.
 * @param {number} tile
 */
export const makeNumberedTile = (tile) =>
  makeElement("span", [makeTileIcon(tile), makeElement("small", String(tile))], { className: "numbered-tile" });

/**
 * A game with its grid, as SVG, which is sharp at any size and on any printer.
 * @param {Board} clues
 * @param {Board} [board]
 */
export function makeThumbnail(clues, board = clues) {
  const { rows, cols, tiles } = clues;
  /** @param {number} count */
  const listInnerLines = (count) => Array.from({ length: count - 1 }, (_, index) => index + 1);
  return makeSvg(clues, "thumbnail", {
    "clue-cells": tiles.map((tile, cell) => (tile ? `M${getPlace(clues, cell).reverse()}h1v1h-1z` : "")).join(""),
    lines: [
      ...listInnerLines(cols).map((x) => `M${x},0v${rows}`),
      ...listInnerLines(rows).map((y) => `M0,${y}h${cols}`),
    ].join(""),
    rim: `M0,0h${cols}v${rows}H0z`,
    curve: writeBoardPath(board),
  });
}

/**
 * A sentence with a picture of each tile that it names.
 * @param {{text: string, icons?: number[][]}} sentence
 */
export function addTileIcons({ text, icons = [] }) {
  const parts = icons.flatMap(([at, tile], index) => [
    text.slice(icons[index - 1]?.[0] ?? 0, at - 1),
    makeElement("span", [text[at - 1], makeTileIcon(tile)], { className: "unbroken" }),
  ]);
  return [...parts, text.slice(icons.at(-1)?.[0] ?? 0)];
}

/** Give the rules in the page their pictures. */
export function showTilesInRules() {
  for (const holder of findAll("[data-tile]")) holder.append(makeTileIcon(Number(holder.dataset.tile)));
}
