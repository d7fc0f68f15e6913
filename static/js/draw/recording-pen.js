/** @import { Pen } from "./pen.js" */
import { BASELINE, stampCells } from "./pen.js";

/**
 * @typedef {[kind: "path" | "text" | "box" | "stamps", ...details: unknown[]]} Shape
 *   webviz/exporting/pictures/shapes.py reads these.
 */
/** @typedef {Record<number, Record<string, number>>} Font For each weight, the width of each letter in ems. */

const USUAL_WIDTH = 0.6;

/** @param {string} look */
const getFontWeight = (look) => (look.includes("bold") ? 700 : 400);

/**
 * A pen that lists what it is asked to draw, for the server to write as SVG or paint as pixels.
 * @implements {Pen}
 */
export class RecordingPen {
  /** @type {Shape[]} */
  shapes = [];
  /**
   * Where each stamp goes, by its name.
   * @type {Map<string, number[][]>}
   */
  #places = new Map();

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} density
   * @param {Font} font
   */
  constructor(width, height, density, font) {
    this.width = width;
    this.height = height;
    this.density = density;
    this.font = font;
  }

  /** @type {Pen["box"]} */
  box({ x = 0, y = 0, width = this.width, height = this.height }, draw, scale = 1) {
    const inside = new RecordingPen(width / scale, height / scale, this.density * scale, this.font);
    draw(inside);
    this.shapes.push(["box", x, y, scale, inside.shapes]);
  }

  /** @type {Pen["rect"]} */
  rect(x, y, w, h, radius, style) {
    const r = Math.min(radius, w / 2, h / 2);
    /** @type {(right: number, down: number) => string} */
    const corner = (right, down) => (r ? `a${r} ${r} 0 0 1 ${right * r} ${down * r}` : "");
    const across = w - 2 * r;
    const down = h - 2 * r;
    const sides =
      `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` + `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`;
    this.path(`M${x + r} ${y}${sides}z`, style);
  }

  /** @type {Pen["circle"]} */
  circle(x, y, radius, style) {
    this.rect(x - radius, y - radius, 2 * radius, 2 * radius, radius, style);
  }

  /** @type {Pen["line"]} */
  line(points, style) {
    this.path(`M${points.join("L")}`, style);
  }

  /** @type {Pen["path"]} */
  path(data, style) {
    if (data && style.opacity !== 0) this.shapes.push(["path", data, style]);
  }

  /** @type {Pen["text"]} */
  text(text, x, y, size, fill = "ink", look = "") {
    const anchor = ["middle", "end"].find((word) => look.includes(word)) ?? "start";
    this.shapes.push(["text", text, x, y + BASELINE * size, size, fill, getFontWeight(look), anchor]);
  }

  /** @type {Pen["measure"]} */
  measure(text, size, look = "") {
    const widths = this.font[getFontWeight(look)];
    return size * [...text].reduce((sum, letter) => sum + (widths[letter] ?? USUAL_WIDTH), 0);
  }

  /** @type {Pen["stamp"]} */
  stamp({ name, draw }, x, y, side) {
    if (!this.#places.has(name)) {
      const square = new RecordingPen(side, side, this.density, this.font);
      draw(square);
      this.#places.set(name, []);
      this.shapes.push(["stamps", side, square.shapes, this.#places.get(name)]);
    }
    this.#places.get(name)?.push([x, y]);
  }

  /** @type {Pen["scatter"]} */
  scatter(_name, points, draw) {
    for (const point of points) draw(this, ...point);
  }

  /** @type {Pen["mosaic"]} */
  mosaic(size, placement, stampOf) {
    stampCells(this, size, placement, stampOf);
  }
}
