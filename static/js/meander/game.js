/** @import { Board } from "./board.js" */
import { UndoHistory } from "../player/undo.js";
import { blank, isBlank, isSame } from "./board.js";
import { save, savedGame, savedGames, savedHistory } from "./storage.js";

/**
 * @typedef {object} Game One state of one game. It is never changed: a move makes a new one.
 * @property {string} id The same for all states of a game, and the key that it is saved under.
 * @property {Board} clues
 * @property {Board} tiles The player's.
 */

const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {Board} clues @returns {Game} */
export const newGame = (clues, tiles = blank(clues)) => ({ id: newId(), clues, tiles });

/** @param {Game} a @param {Game} b */
export const isSameState = (a, b) => isSame(a.clues, b.clues) && isSame(a.tiles, b.tiles);

/**
 * This tab's games in one undo history, saved so that none overwrites another.
 * @extends {UndoHistory<Game>}
 */
export class Games extends UndoHistory {
  /** @type {WeakSet<Game>} */
  #clueEdits = new WeakSet();

  /** Go on where the last visit left off, and say whether there was one. */
  resume() {
    const saved = savedHistory();
    if (saved) this.reset(saved.states, saved.index);
    return Boolean(saved);
  }

  /**
   * Turn to a link's game. Somebody else's starts a game of its own; Back and Forward keep the undo history.
   * @param {Game} linked
   * @param {unknown} ownId The game that this browser entry was showing. Its save is newer than its address can be.
   */
  open(linked, ownId) {
    const game = savedGame(ownId) ?? savedGames().find((saved) => isSameState(saved, linked)) ?? linked;
    if (!this.present) {
      if (!this.resume() || !isSameState(this.present, game)) this.reset([game]);
    } else if (!isSameState(this.present, game)) {
      const index = this.states.findLastIndex((state) => isSameState(state, game));
      if (index < 0) this.push(game);
      else this.reset(this.states, index);
    }
  }

  /** Make a move, and say whether it changed anything. @param {Game} next */
  add(next) {
    const { present } = this;
    if (next.id === present?.id && isSameState(next, present)) return false;
    const editsClues = next.id === present?.id && !isSame(next.clues, present.clues);
    // Changing the clues of a game under way makes a copy, so that the game stays as it was.
    const isCopy = editsClues && !isBlank(present.tiles) && !this.#clueEdits.has(present);
    this.push(isCopy ? { ...next, id: newId() } : next);
    if (editsClues) this.#clueEdits.add(this.present);
    return true;
  }

  /** Save the present game, under a new id if another tab has played on in it. */
  save() {
    const { id } = this.present;
    const stored = savedGame(id);
    if (stored && !this.states.findLast((state) => state.id === id && isSameState(state, stored))) {
      const own = newId();
      this.states = this.states.map((state) => (state.id === id ? { ...state, id: own } : state));
    }
    save(this);
  }
}
