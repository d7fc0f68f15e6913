/** @import { Board, Move } from "../rules/board.js" */
/** @import { Reply } from "../state/watching/watch.js" */
/** @import { Scene } from "./board.js" */
import { getCell, readBoard, readGrid } from "../rules/board.js";
import { listStrands } from "../rules/strands.js";

/** @typedef {{tile: number, isGuess?: boolean}} Filling What is in a cell. */

/** The solver's board at any position. Events are kept reversible, so a seek costs only the events in between. */
export class SolverBoard {
  #position = 0;
  /** @type {Filling[]} */
  #fillings;
  /** @type {{cell: number, before: Filling, after: Filling}[][]} */
  #changes = [];

  /** @param {Reply} reply */
  constructor({ input, trace, answer }) {
    this.start = readBoard(input);
    this.trace = trace;
    this.loop = answer.solution && listStrands(readGrid(answer.solution))[0].arcs;
    this.#fillings = this.start.tiles.map((tile) => ({ tile }));
    for (const { kind, set, played } of trace) {
      const changes = set.map((move) => {
        const cell = getCell(this.start, move);
        return { cell, before: this.#fillings[cell], after: { tile: move[2], isGuess: kind === "choose" && !played } };
      });
      this.#changes.push(changes);
      this.#seek(this.#changes.length);
    }
  }

  /**
   * @param {Board} clues
   * @param {number} shown A position, or somewhere between two.
   * @returns {Scene}
   */
  scene(clues, shown) {
    const position = Math.ceil(shown);
    this.#seek(position);
    const event = this.trace[position - 1];
    const changes = this.#changes[position - 1] ?? [];
    const t = shown - position + 1;
    const board = { ...this.start, tiles: this.#fillings.map(({ tile }) => tile) };
    if (event?.kind === "solved" && this.loop) return { clues, board, loop: { arcs: this.loop, t } };
    /** @type {Move[]} */
    const growing = changes.flatMap(({ cell, after }) => (after.tile ? [[cell, after.tile]] : []));
    /** @type {Move[]} */
    const fading = changes.flatMap(({ cell, before, after }) => (after.tile ? [] : [[cell, before.tile]]));
    const guesses = [...board.tiles.keys()].filter((cell) => this.#fillings[cell].isGuess);
    return { clues, board, guesses, ...(t < 1 && { change: { growing, fading, t } }) };
  }

  /** @param {number} position */
  #seek(position) {
    for (; this.#position < position; this.#position++)
      for (const { cell, after } of this.#changes[this.#position]) this.#fillings[cell] = after;
    for (; this.#position > position; this.#position--)
      for (const { cell, before } of this.#changes[this.#position - 1]) this.#fillings[cell] = before;
  }
}
