/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState, Tool } from "../state/state.js" */

import { byId, makeElement, showIf } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { TILES } from "../rules/board.js";
import { SENTENCES } from "../sentences.js";
import { pickTool, togglePalette } from "../state/playing.js";
import { makeNumberedTile } from "../view/icons.js";

/**
 * The tools that can be picked up: the two pencils, and the eight tiles to stamp with.
 * @param {Store<MeanderState>} store
 */
export function connectPalette(store) {
  /** @type {Map<Tool, HTMLElement>} */
  const tools = new Map([
    ["cross", byId("cross")],
    ["shade", byId("shade")],
  ]);
  for (const tile of TILES) {
    const labels = { ariaLabel: SENTENCES.tileName(tile), title: say("Stamp tile {number}", { number: tile }) };
    tools.set(tile, byId("palette").appendChild(makeElement("button", makeNumberedTile(tile), labels)));
  }
  for (const [tool, button] of tools) button.addEventListener("click", () => store.act(pickTool, tool));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && store.state.tool && store.act(pickTool, null));
  store.onClick("show-palette", togglePalette);

  const showPicked = memo((/** @type {Tool} */ picked) => {
    for (const [tool, button] of tools) button.ariaPressed = String(tool === picked);
  });
  store.show(({ tool, mode, showsPalette }) => {
    showPicked(tool);
    showIf("palette", mode === "edit" || showsPalette);
    byId("show-palette").ariaExpanded = String(showsPalette);
  });
}
