import { Pen } from "../draw/pen.js";
import { make } from "../lib/dom.js";

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
let spriteStyle = "";

/**
 * Pictures of one cell, each drawn once and then stamped: 2,500 curves a frame would be too slow.
 * @param {Pen} pen @param {number} cell Its size in CSS pixels.
 * @returns {(name: string, draw: (pen: Pen) => void) => HTMLCanvasElement}
 */
export function spritesFor({ colour }, cell) {
  const side = Math.round(cell * devicePixelRatio);
  const style = `${side} ${colour("card")}`;
  if (spriteStyle !== style) sprites.clear();
  spriteStyle = style;
  return (name, draw) => {
    const known = sprites.get(name);
    if (known) return known;
    const sprite = make("canvas", { width: side, height: side });
    const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
    context.scale(side, side);
    draw(new Pen(context, 1, 1, colour));
    sprites.set(name, sprite);
    return sprite;
  };
}
