/** @import { Pen, Stamp, Style } from "../draw/pen.js" */
import { BASELINE } from "../draw/pen.js";
import { drawMosaic } from "./mosaic.js";
import { getBitmap, getContext } from "./stamps.js";

/**
 * Draws on a canvas.
 * @implements {Pen}
 */
export class CanvasPen {
  /**
   * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
   * @param {number} width
   * @param {number} height
   * @param {(name: string) => string} colour
   */
  constructor(context, width, height, colour) {
    this.context = context;
    this.width = width;
    this.height = height;
    this.colour = colour;
  }

  get density() {
    return this.context.getTransform().a;
  }

  /** @type {Pen["box"]} */
  box({ x = 0, y = 0, width = this.width, height = this.height }, draw, scale = 1) {
    this.context.save();
    this.context.transform(scale, 0, 0, scale, x, y);
    draw(new CanvasPen(this.context, width / scale, height / scale, this.colour));
    this.context.restore();
  }

  /** @type {Pen["rect"]} */
  rect(x, y, w, h, radius, style) {
    const shape = new Path2D();
    shape.roundRect(x, y, w, h, radius);
    this.path(shape, style);
  }

  /** @type {Pen["circle"]} */
  circle(x, y, radius, style) {
    const shape = new Path2D();
    shape.arc(x, y, radius, 0, 2 * Math.PI);
    this.path(shape, style);
  }

  /** @type {Pen["line"]} */
  line(points, style) {
    const shape = new Path2D();
    for (const [x, y] of points) shape.lineTo(x, y);
    this.path(shape, style);
  }

  /**
   * @param {Path2D | string} data
   * @param {Style} style
   */
  path(data, { fill, stroke, width = 1, opacity = 1, dash, flatEnds }) {
    const { context } = this;
    const shape = typeof data === "string" ? new Path2D(data) : data;
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = this.colour(fill);
      context.fill(shape, "evenodd");
    }
    if (stroke) {
      Object.assign(context, { strokeStyle: this.colour(stroke), lineWidth: width, lineJoin: "round" });
      context.lineCap = flatEnds ? "butt" : "round";
      context.setLineDash(dash ?? []);
      context.stroke(shape);
    }
    context.globalAlpha = 1;
  }

  /** @type {Pen["text"]} */
  text(text, x, y, size, fill = "ink", look = "") {
    this.#setFont(size, look);
    this.context.fillStyle = this.colour(fill);
    this.context.textAlign = look.includes("middle") ? "center" : look.includes("end") ? "right" : "left";
    this.context.fillText(text, x, y + BASELINE * size);
  }

  /** @type {Pen["measure"]} */
  measure(text, size, look = "") {
    this.#setFont(size, look);
    return this.context.measureText(text).width;
  }

  /** @type {Pen["stamp"]} */
  stamp(stamp, x, y, side) {
    this.context.drawImage(this.bitmap(stamp, Math.round(side * this.density)), x, y, side, side);
  }

  /**
   * Copies land on whole pixels, so there is a bitmap for each half pixel.
   * @type {Pen["scatter"]}
   */
  scatter(name, points, draw) {
    const { a: unit, e: left, f: top } = this.context.getTransform();
    const style = this.#styleOf(Math.round(unit));
    const reach = Math.ceil(unit / 4) + 1;
    for (const point of points) {
      const x = Math.round(2 * (left + unit * point[0])) / 2;
      const y = Math.round(2 * (top + unit * point[1])) / 2;
      const right = reach + x - Math.floor(x);
      const down = reach + y - Math.floor(y);
      const bitmap = getBitmap(`${name} ${right} ${down}`, style, () => {
        const context = getContext(new OffscreenCanvas(2 * reach, 2 * reach), true);
        context.setTransform(unit, 0, 0, unit, right, down);
        draw(new CanvasPen(context, 1, 1, this.colour), 0, 0);
        return context.canvas.transferToImageBitmap();
      });
      const side = (2 * reach) / unit;
      this.context.drawImage(bitmap, (x - right - left) / unit, (y - down - top) / unit, side, side);
    }
  }

  /** @type {Pen["mosaic"]} */
  mosaic(size, placement, stampOf) {
    drawMosaic(this, size, placement, stampOf);
  }

  /**
   * A stamp's pixels.
   * @param {Stamp} stamp
   * @param {number} side In device pixels.
   */
  bitmap({ name, draw }, side) {
    return getBitmap(name, this.#styleOf(side), () => {
      const canvas = new OffscreenCanvas(side, side);
      const square = new CanvasPen(getContext(canvas), side, side, this.colour);
      square.rect(0, 0, side, side, 0, { fill: "card" });
      draw(square);
      return canvas.transferToImageBitmap();
    });
  }

  #styleOf = (/** @type {number} */ side) => `${side} ${this.colour("card")} ${this.colour("ink")}`;

  /**
   * @param {number} size
   * @param {string} look
   */
  #setFont(size, look) {
    this.context.font = `${look.includes("bold") ? 700 : 400} ${size}px Inter, sans-serif`;
  }
}
