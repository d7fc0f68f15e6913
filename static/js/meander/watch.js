/** @import { View } from "../page/data.js" */
/** @import { Page } from "../page/page.js" */
/** @import { Board } from "./board.js" */
/** @import { Reason, Scene } from "./draw.js" */
/** @import { Game } from "./game.js" */
/** @import { Reply } from "./replay.js" */
import { Tween } from "../draw/clock.js";
import { byId, onClick } from "../lib/dom.js";
import { PAGE } from "../page/data.js";
import { Channel } from "../page/requests.js";
import { fromText, isBlank, isSame, overlaid, placeOf, spell, toText } from "./board.js";
import { Census } from "./census.js";
import { isSameState } from "./game.js";
import { Replay } from "./replay.js";
import { strandsOf } from "./strands.js";

const TILE_MS = 450;
const RUN_MS = 2600;
const OPENING = "The solver starts from these tiles, and gives a reason for each one that it adds.";

/** Watching the solver, and looking at solutions. */
export class Watch {
  isOn = false;
  /** @type {{game: Game, view: View, verdict?: Reason} | null} What was on screen when watching last stopped. */
  #left = null;
  /** @type {Replay | null} */
  replay = null;
  /** @type {{board: Board, verdict: Reason, loop: Scene["loop"]} | null} A solution shown instead of the trace. */
  exhibit = null;
  /** @type {number[][] | null} */
  #shares = null;
  /** @type {View} The view asked for, while its trace is on the way. */
  #awaited = {};
  #census = new Census();
  #sharesChannel = new Channel();
  #carry = byId("carry", HTMLInputElement);
  #allAtOnce = byId("shares", HTMLInputElement);
  /** While the page itself moves the player, that is no reason to put the exhibit away. */
  #isArranging = false;

  /** @param {Page} page @param {{game: () => Game, onChange: () => void, redraw: () => void}} host */
  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.run = new Tween(RUN_MS, host.redraw);
    this.#carry.addEventListener("change", () => this.start(this.#carry.checked ? { from: "tiles" } : {}));
    this.#allAtOnce.addEventListener("change", () => this.#showShares());
    onClick("show-solution", () => page.player.jump(page.player.length));
    onClick("flip-back", () => this.#flip(-1));
    onClick("flip-on", () => this.#flip(1));
  }

  /** The board that the solver is given. */
  get board() {
    const { clues, tiles } = this.host.game();
    return this.#carry.checked ? overlaid(clues, tiles) : clues;
  }

  /**
   * Show a view of the game, fetching the trace unless it is here or given.
   * @param {View} view @param {{reply?: Reply, verdict?: Reason}} [known]
   */
  start(view, { reply, verdict } = {}) {
    const { clues, tiles } = this.host.game();
    this.stop();
    this.isOn = true;
    this.#carry.checked = view.from === "tiles" && !isBlank(tiles);
    byId("carry-label").hidden = isBlank(tiles);
    byId("shares-label").hidden = true;
    this.exhibit = null;
    if (view.solution && verdict) this.#exhibit(fromText(view.solution), verdict);
    if (this.exhibit) this.run.start();
    const { board } = this;
    const present = (/** @type {Replay} */ replay) => {
      const duration = (/** @type {number} */ at) =>
        replay.trace[at - 1].kind === "solved" ? RUN_MS * this.page.player.speed : TILE_MS;
      this.replay = replay;
      this.#census.take(board, replay.solution, this.#carry.checked);
      byId("shares-label").hidden = !replay.solution || clues.tiles.length > PAGE.tables.mostSharedCells;
      this.#arrange(() => this.page.present(replay.trace.length, duration, this.exhibit ? { at: "end" } : view));
      this.#allAtOnce.checked = view.show === "shares" && !byId("shares-label").hidden;
      if (this.#allAtOnce.checked) this.#showShares();
    };
    if (reply) return present(new Replay(board, reply));
    if (this.replay && isSame(this.replay.start, board)) return present(this.replay);
    this.replay = null;
    this.#awaited = view;
    this.#arrange(() => this.page.player.load(0, () => 0, 0));
    this.page.loading.send("meander", toText(board), (fetched) => present(new Replay(board, fetched)));
  }

  /** Go on from where watching stopped or, if the game has changed since, from the player's tiles. */
  resume() {
    const left = this.#left;
    if (left && isSameState(left.game, this.host.game())) this.start(left.view, left);
    else this.start({ from: "tiles" });
  }

  /** Leave off: nothing that is still on its way is wanted. */
  stop() {
    if (this.isOn) this.#left = { game: this.host.game(), view: this.view(), verdict: this.exhibit?.verdict };
    this.isOn = false;
    this.#census.clear();
    this.#hideShares();
    this.#arrange(() => this.page.player.pause());
  }

  /** The player has moved, so the trace is what the user wants to see. */
  onMove() {
    if (this.#isArranging) return;
    this.exhibit = null;
    this.#hideShares();
  }

  /** @returns {Scene} */
  scene() {
    const { clues } = this.host.game();
    if (this.#shares) return { clues, board: this.board, shares: this.#shares };
    if (!this.exhibit) return this.replay?.scene(clues, this.page.player.shown) ?? { clues, board: this.board };
    const { board, verdict, loop } = this.exhibit;
    return { clues, board, reason: verdict, loop: loop && { ...loop, t: this.run.value } };
  }

  /** @returns {Pick<Reason, "text" | "rule" | "set">} */
  reason() {
    if (this.#shares) return { text: PAGE.tables.sharesCaption };
    return this.exhibit?.verdict ?? this.replay?.trace[this.page.player.position - 1] ?? { text: OPENING };
  }

  /** @returns {View} */
  view() {
    const at = this.replay ? String(this.page.player.position) : this.#awaited.at;
    const solution = !this.#allAtOnce.checked && this.exhibit && spell(this.exhibit.board);
    return {
      ...(this.#carry.checked && { from: "tiles" }),
      ...(this.#allAtOnce.checked && { show: "shares" }),
      ...(solution && { solution }),
      ...(!solution && at && { at }),
    };
  }

  /** @param {() => void} move */
  #arrange(move) {
    this.#isArranging = true;
    move();
    this.#isArranging = false;
  }

  /** @param {Board} board @param {Reason} verdict */
  #exhibit(board, verdict) {
    this.exhibit = {
      board,
      verdict,
      loop: verdict.kind === "solved" ? { arcs: strandsOf(board)[0].arcs, t: 1 } : undefined,
    };
  }

  /** @param {number} direction */
  #flip(direction) {
    const current = this.exhibit?.board ?? this.#census.solutions[0];
    this.#census.flip(current, direction, (board, number) => {
      const changed = [...board.tiles.keys()].filter((cell) => board.tiles[cell] !== current.tiles[cell]);
      const cells = changed.map((cell) => placeOf(board, cell));
      this.#hideShares();
      this.#exhibit(board, {
        kind: "solved",
        text: `Solution ${number}: the lit cells differ from the one before.`,
        cells,
      });
      this.#arrange(() => this.page.player.jump(this.page.player.length));
    });
  }

  #showShares() {
    this.#arrange(() => this.page.player.pause());
    if (!this.#allAtOnce.checked) this.#hideShares();
    else {
      this.#sharesChannel.send("meander/shares", toText(this.board), ({ shares }) => {
        this.#shares = shares.flat();
        this.host.onChange();
      });
    }
    this.host.onChange();
  }

  #hideShares() {
    this.#sharesChannel.cancel();
    this.#allAtOnce.checked = false;
    this.#shares = null;
  }
}
