import { byId, make } from "../lib/dom.js";
import { TILES } from "./board.js";
import { tileIcon } from "./shapes.js";

/** The eight tiles, one of which may be picked to stamp with. */
export class Palette {
  /** 0 while none is picked. */
  tile = 0;
  #buttons = TILES.map((tile) => {
    const onclick = () => this.pick(this.tile === tile ? 0 : tile);
    const properties = { ariaLabel: `Tile ${tile}`, ariaPressed: "false", title: `Stamp tile ${tile}`, onclick };
    return make("button", { type: "button", ...properties }, tileIcon(tile), make("small", {}, String(tile)));
  });

  constructor() {
    byId("palette").append(...this.#buttons);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.pick(0));
  }

  /** @param {number} tile */
  pick(tile) {
    this.tile = tile;
    for (const [index, button] of this.#buttons.entries()) button.ariaPressed = String(TILES[index] === tile);
  }
}
