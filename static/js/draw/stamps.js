// Small square pictures that are drawn once and then copied, which is several times faster than drawing again.
import { Pen } from "./pen.js";

/** @type {Map<string, ImageBitmap>} */
const stamps = new Map();
let style = "";

/** @param {OffscreenCanvas} canvas */
export const opaqueContextOf = (canvas) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * The stamps of one size in the present colours; those of any other are thrown away.
 * @param {Pen} pen
 * @param {number} side In device pixels.
 * @returns {(name: string, draw: (pen: Pen) => void) => ImageBitmap} `draw` gets a pen whose unit is one pixel.
 */
export function stampsFor({ colour }, side) {
  const wanted = `${side} ${colour("card")} ${colour("ink")}`;
  if (style !== wanted) {
    style = wanted;
    forgetStamps();
  }
  return (name, draw) => {
    const known = stamps.get(name);
    if (known) return known;
    const canvas = new OffscreenCanvas(side, side);
    const small = new Pen(opaqueContextOf(canvas), side, side, colour);
    small.rect(0, 0, side, side, 0, { fill: "card" });
    draw(small);
    const stamp = canvas.transferToImageBitmap();
    stamps.set(name, stamp);
    return stamp;
  };
}

/** For when they would look different now, as after the font has arrived. */
export function forgetStamps() {
  for (const stamp of stamps.values()) stamp.close();
  stamps.clear();
}
