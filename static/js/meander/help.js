/** @import { Reason } from "./draw.js" */
/** @import { Game } from "./game.js" */
import { byId, onClick } from "../lib/dom.js";
import { Channel } from "../page/requests.js";
import { cellAt, overlaid, toGrid, toText } from "./board.js";

/** @typedef {Reason & {row?: number, col?: number, tile?: number}} Hint */

/**
 * @typedef {object} Host
 * @property {() => Game} game
 * @property {(cell: number, tile: number) => void} put
 * @property {(text: string) => void} say
 * @property {(place: number[] | undefined) => void} point Redraw, with a place in view.
 */

/** Hint and Check. */
export class Help {
  /** @type {Hint | null} */
  hint = null;
  #channel = new Channel();
  /** How often Hint was pressed while its reply was on the way. */
  #presses = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    onClick("hint", () => this.#pressHint());
    onClick("check", () => {
      this.forget();
      host.point(undefined);
      this.#ask("check", ({ text }) => host.say(text));
    });
  }

  /** The cell that the hint is about. */
  get cell() {
    const { row, col } = this.hint ?? {};
    return row === undefined || col === undefined ? undefined : cellAt(this.host.game().clues, [row, col]);
  }

  /** Drop the hint, and any reply on its way: the board has changed. */
  forget() {
    this.#channel.cancel();
    this.hint = null;
    this.#presses = 0;
    byId("ask-again").hidden = true;
  }

  #pressHint() {
    if (this.cell !== undefined) return this.host.put(this.cell, this.hint?.tile ?? 0);
    if (this.#presses++ && this.#channel.isWaiting) return;
    this.#presses = 1;
    this.#ask("hint", (/** @type {Hint} */ hint) => {
      this.hint = hint;
      this.host.say(hint.text);
      this.host.point(hint.row === undefined ? hint.cells?.[0] : [hint.row, hint.col ?? 0]);
      byId("ask-again").hidden = this.cell === undefined;
      byId("ask-again").textContent = `Press Hint again to ${hint.kind === "place" ? "place it" : "take it back"}.`;
      if (this.#presses > 1 && this.cell !== undefined) this.#pressHint();
    });
  }

  /** @param {string} route @param {(reply: any) => void} onReply */
  #ask(route, onReply) {
    const { clues, tiles } = this.host.game();
    this.#channel.send(`meander/${route}`, { input: toText(clues), tiles: toGrid(overlaid(clues, tiles)) }, onReply);
  }
}
