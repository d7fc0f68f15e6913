/** @import { Board } from "./board.js" */
import { byId } from "../lib/dom.js";
import { grouped } from "../lib/words.js";
import { Channel } from "../page/requests.js";
import { fromGrid, isSame, toText } from "./board.js";

const FIRST_BATCH = 20;
const LARGEST_BATCH = 1000;
const LONGEST_COUNT = 36;

/** How many completions a board has, and the others to flip through. It never holds up the animation. */
export class Census {
  /** @type {Board[]} The solver's comes first. */
  solutions = [];
  #isComplete = false;
  #text = "";
  #scope = "";
  #channel = new Channel({ silent: true });
  #more = new Channel();

  /** @param {Board} board @param {Board | null} solution @param {boolean} hasOwnTiles */
  take(board, solution, hasOwnTiles) {
    this.clear();
    this.#scope = hasOwnTiles ? " with your tiles" : "";
    if (!solution) return this.#state("No solution");
    this.#text = toText(board);
    this.solutions = [solution];
    this.#say("Counting…");
    const giveUp = () => this.#say("A solution; the others were not counted");
    const route = `meander/solutions?limit=${FIRST_BATCH}&quiet=1`;
    this.#channel.send(route, this.#text, (reply) => (reply.error ? giveUp() : this.#count(reply)), giveUp);
  }

  clear() {
    this.#channel.cancel();
    this.#more.cancel();
    this.solutions = [];
    this.#isComplete = false;
    this.#say("");
  }

  /**
   * Find the solution before or after one, fetching more when the last is passed.
   * @param {Board} current @param {number} direction @param {(solution: Board, number: number) => void} show
   */
  flip(current, direction, show) {
    const { length } = this.solutions;
    const index = this.solutions.findIndex((solution) => isSame(solution, current)) + direction;
    const showAt = () => {
      const wrapped = (index + this.solutions.length) % this.solutions.length;
      show(this.solutions[wrapped], wrapped + 1);
    };
    if (index < length || this.#isComplete || length >= LARGEST_BATCH) return showAt();
    this.#more.send(`meander/solutions?limit=${Math.min(LARGEST_BATCH, 3 * length)}`, this.#text, (reply) => {
      this.#list(reply);
      showAt();
    });
  }

  /** @param {{solutions: number[][][], complete: boolean}} reply */
  #list({ solutions, complete }) {
    const [first] = this.solutions;
    this.solutions = [first, ...solutions.map(fromGrid).filter((solution) => !isSame(solution, first))];
    this.#isComplete = complete;
  }

  /** @param {{solutions: number[][][], complete: boolean}} reply */
  #count(reply) {
    this.#list(reply);
    const { length } = this.solutions;
    if (reply.complete)
      return this.#state(length === 1 ? "This is the only solution" : `This is one of ${length} solutions`);
    this.#state(`This is one of more than ${FIRST_BATCH} solutions`);
    this.#channel.send("meander/count?quiet=1", this.#text, ({ count }) => {
      if (!count) return;
      const number =
        count.length > LONGEST_COUNT
          ? `${count[0]}.${count.slice(1, 4)}… × 10^${count.length - 1}`
          : grouped(BigInt(count));
      this.#state(`This is one of ${number} solutions`);
      byId("census").title = count;
    });
  }

  /** Give a count, and say so where it is not that of the clues alone. @param {string} text */
  #state(text) {
    this.#say(text + this.#scope);
  }

  /** @param {string} text */
  #say(text) {
    Object.assign(byId("census"), { textContent: text, title: "" });
    byId("show-solution").hidden = !this.solutions.length;
    byId("flip").hidden = this.solutions.length < 2;
  }
}
