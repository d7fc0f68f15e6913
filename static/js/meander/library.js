/** @import { Page } from "../page/page.js" */
/** @import { Game } from "./game.js" */
import { byId, make, onClick, onSubmit } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { fromText, isBlank, isSame, overlaid } from "./board.js";
import { newGame } from "./game.js";
import { savedGames } from "./storage.js";

const MOST_LISTED = 30;

/** Other games to play: new ones from the server, and those saved in the browser. */
export class Library {
  /** @type {Game | undefined} A saved game with the clues on screen. */
  #namesake;
  #listedFor = "";

  /** @param {Page} page @param {(game: Game, words?: string) => void} play */
  constructor(page, play) {
    this.play = play;
    /** @type {(route: string, name: string) => void} */
    const fetchPuzzle = (route, name) =>
      page.loading.send(`meander/${route}`, undefined, ({ input, level, note }) => {
        const clues = fromText(input);
        play(
          newGame(clues),
          `${note ?? `${name}: ${clues.rows}×${clues.cols}, ${level}.`} It has one solution, and needs no guessing.`,
        );
      });
    const [size, level] = ["size", "level"].map((id) => byId(id, HTMLSelectElement));
    onSubmit("new", () => fetchPuzzle(`new?size=${size.value}&level=${level.value}`, "A new puzzle"));
    onClick("daily", () => fetchPuzzle("daily", "Today's puzzle"));
    onClick("resume", () => this.#namesake && play(this.#namesake));
  }

  /** List the saved games besides the present one. @param {Game} present @param {boolean} isPlaying */
  update(present, isPlaying) {
    if (this.#listedFor !== present.id) {
      this.#listedFor = present.id;
      const others = savedGames().filter((game) => game.id !== present.id);
      this.#namesake = others.find((game) => isSame(game.clues, present.clues) && !isBlank(game.tiles));
      byId("saved").replaceChildren(...others.slice(0, MOST_LISTED).map((game) => this.#entry(game)));
      byId("saved-card").hidden = !others.length;
    }
    byId("resume").hidden = !(
      isPlaying &&
      this.#namesake &&
      isBlank(present.tiles) &&
      isSame(this.#namesake.clues, present.clues)
    );
  }

  /** @param {Game & {savedAt: number}} game */
  #entry(game) {
    const empty = overlaid(game.clues, game.tiles).tiles.filter((tile) => !tile).length;
    const label = `${game.clues.rows}×${game.clues.cols}, ${empty ? `${counted(empty, "cell")} to go` : "full"}`;
    const day = new Date(game.savedAt).toLocaleDateString("en", { day: "numeric", month: "short" });
    return make("button", { type: "button", className: "chip", onclick: () => this.play(game) }, `${label} (${day})`);
  }
}
