/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState } from "../state/state.js" */
import { byId, make } from "../../lib/dom.js";
import { memo } from "../../lib/memo.js";
import { tileIcon } from "../draw/shapes.js";
import { TILES } from "../rules/board.js";
import { pick } from "../state/editing.js";

/** The eight tiles, one of which may be picked to stamp with. @param {Store<MeanderState>} store */
export function connectPalette(store) {
  const buttons = TILES.map((tile) => {
    const properties = { ariaLabel: `Tile ${tile}`, title: `Stamp tile ${tile}`, onclick: () => store.act(pick, tile) };
    return make("button", { type: "button", ...properties }, tileIcon(tile), make("small", {}, String(tile)));
  });
  const showPicked = memo((/** @type {number} */ stamp) => {
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(TILES[index] === stamp);
  });
  byId("palette").append(...buttons);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && store.act(pick, 0));
  store.show(({ stamp }) => showPicked(stamp));
}
