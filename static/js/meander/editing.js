/** @import { Board, Move } from "./board.js" */
/** @import { Scene } from "./draw.js" */
/** @import { Game } from "./game.js" */
import { Tween } from "../draw/clock.js";
import { byId, onClick } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { after, blank, isBlank, overlaid, resized } from "./board.js";
import { nextTile, strokeMoves } from "./moves.js";
import { Palette } from "./palette.js";
import { review, sparing, wordOn } from "./review.js";
import { strandColours } from "./strands.js";

/** Mistakes at a tapped cell wait this long, in case it is only being cycled through. */
const CYCLING_MS = 900;
const CELEBRATION_MS = 1800;

/**
 * @typedef {object} Host
 * @property {() => Game} game
 * @property {() => boolean} editsClues
 * @property {(game: Game) => void} commit
 * @property {(text: string) => void} say
 * @property {() => void} redraw
 */

/** Changing the board by hand: the player's tiles in Play, and the clues in Edit clues. */
export class Editing {
  /** @type {Move[]} What the drag under way would do. */
  #pending = [];
  #cycling = -1;
  #cyclingTimer = 0;
  palette = new Palette();
  #marks = byId("marks", HTMLInputElement);
  #sides = ["rows", "cols"].map((id) => byId(id, HTMLInputElement));

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.celebration = new Tween(CELEBRATION_MS, host.redraw);
    this.#marks.addEventListener("change", () => this.#refresh());
    for (const input of this.#sides) input.addEventListener("change", () => this.#resize());
    onClick("clear", () => {
      const game = host.game();
      host.commit({ ...game, tiles: blank(game.tiles), ...(host.editsClues() && { clues: blank(game.clues) }) });
    });
  }

  /** The tiles on screen. */
  get board() {
    const { clues, tiles } = this.host.game();
    return this.host.editsClues() ? clues : overlaid(clues, tiles);
  }

  /** @param {number} cell */
  tap(cell) {
    if (cell < 0) return;
    const { board } = this;
    const stamp = this.palette.tile;
    if (stamp) return this.put(cell, board.tiles[cell] === stamp ? 0 : stamp);
    this.#spare(cell);
    this.#cyclingTimer = setTimeout(() => {
      this.#spare(-1);
      this.#refresh();
    }, CYCLING_MS);
    this.#apply([[cell, nextTile(board, cell)]]);
  }

  /** @param {number} cell @param {number} tile */
  put(cell, tile) {
    this.#spare(-1);
    if (cell >= 0) this.#apply([[cell, tile]]);
  }

  /** Show what a drag would draw. @param {number[]} path */
  preview(path) {
    this.#pending = strokeMoves(this.board, path, this.#isLocked);
    this.host.redraw();
  }

  /** @param {number[]} path */
  draw(path) {
    this.#spare(-1);
    this.#apply(strokeMoves(this.board, path, this.#isLocked));
  }

  /** @returns {Scene} */
  scene() {
    const board = after(this.board, this.#pending);
    const found = this.#review(board);
    if (this.host.editsClues()) return { clues: board, board, mistakes: found, isUnlocked: true };
    const { clues } = this.host.game();
    if (found.isSolved) return { clues, board, loop: { arcs: found.strands[0].arcs, t: this.celebration.value } };
    return { clues, board, mistakes: found, colours: strandColours(clues, board, found.strands) };
  }

  /** Bring the caption and the fields up to date, and say whether the board is solved. */
  report() {
    const { clues, tiles } = this.host.game();
    const found = this.#review(this.board);
    [this.#sides[0].valueAsNumber, this.#sides[1].valueAsNumber] = [clues.rows, clues.cols];
    const isQuiet = !found.badEnds.length && !found.earlyLoops.length && found.empty > 0;
    const given = counted(clues.tiles.length - found.empty, "clue");
    if (this.host.editsClues())
      this.#say(`${given} on ${clues.rows}×${clues.cols} cells. Tap, drag or stamp to change them.`);
    else if (isBlank(tiles) && isQuiet)
      this.#say("Draw one closed curve through every cell: tap a cell, or drag through them.");
    else this.#say(wordOn(found));
    return found.isSolved && !this.host.editsClues();
  }

  /** The latest of this class's own words, so that a late refresh doesn't talk over a hint. */
  #said = "";

  /** @param {string} text */
  #say(text) {
    this.#said = text;
    this.host.say(text);
  }

  #refresh() {
    if (byId("caption").textContent === this.#said) this.report();
    this.host.redraw();
  }

  /** @param {Board} board */
  #review(board) {
    const found = review(board);
    if (!this.#marks.checked) return { ...found, badEnds: [], earlyLoops: [] };
    return this.#cycling < 0 ? found : sparing(board, found, this.#cycling);
  }

  /** @param {number} cell */
  #isLocked = (cell) => !this.host.editsClues() && this.host.game().clues.tiles[cell] > 0;

  /** @param {number} cell */
  #spare(cell) {
    clearTimeout(this.#cyclingTimer);
    this.#cycling = cell;
  }

  /** @param {Move[]} moves */
  #apply(moves) {
    const game = this.host.game();
    if (moves.some(([cell]) => this.#isLocked(cell))) return this.host.say("That is a clue, so it stays as it is.");
    this.host.commit(
      this.host.editsClues()
        ? { ...game, clues: after(game.clues, moves) }
        : { ...game, tiles: after(game.tiles, moves) },
    );
  }

  #resize() {
    if (!this.#sides.every((input) => input.reportValidity())) return;
    const [game, size] = [this.host.game(), { rows: this.#sides[0].valueAsNumber, cols: this.#sides[1].valueAsNumber }];
    this.host.commit({ ...game, clues: resized(game.clues, size), tiles: resized(game.tiles, size) });
  }
}
