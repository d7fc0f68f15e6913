// The shape of the meander page's state.
/** @import { PageState, Site } from "../../state/page.js" */
/** @import { Effort, Game } from "../games/game.js" */
/** @import { Results } from "../games/wins.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Watch } from "./watching/watch.js" */
import { makeEmptyPage } from "../../state/page.js";
import { pause } from "../../state/playback.js";
import { getClues, inspectLayers, makeGame, makeUnplayedLayers } from "../games/game.js";
import { writeBoard } from "../rules/board.js";

/** @typedef {"play" | "watch" | "edit" | "replay"} Mode */
/** @typedef {{size: string, level: string, marksMistakes: boolean, showsTimer: boolean}} Options */
/** @typedef {"cross" | "shade" | number | null} Tool A pencil, a tile to stamp with, or none. */

/**
 * @typedef {object} MeanderFields
 * @property {Mode} mode
 * @property {Game} game The one on screen. It has no clues until one is opened.
 * @property {Map<string, Game>} saved My games, by id. The one on screen is among them once it was played or set.
 * @property {Map<string, Game>} deleted Those that can still be brought back.
 * @property {Results} results Every win, also of games that are gone.
 * @property {Record<string, Effort>} strayEfforts Those of games that were deleted or never saved, by their board.
 * @property {string} daysInCookie The solved days, as the server's cookie had them when the page was loaded.
 * @property {string | null} askedToday What day it was when today's puzzle was asked for, until a date is chosen.
 * @property {string | null} last The id of the game that `/meander` resumes.
 * @property {{tab: string, games: number, puzzles: number}} ids What the next game's id and puzzle's seed are made
 *   from.
 * @property {Options} options
 * @property {{name: "menu" | "games" | "calendar" | "progress", word?: string, month?: string,
 *   added?: string[]} | null} dialog
 * @property {"fine" | "failed" | "dismissed"} saving
 * @property {{route: string, date?: string, repeats?: number, hasFailed?: boolean} | null} ordered
 *   A puzzle that is on its way.
 * @property {"add-clues" | "remove-clues" | null} tuning A change to the clues that is on its way.
 * @property {"watch" | "predict" | null} spoiler What was chosen that would spoil the game, and so waits for a yes.
 * @property {boolean} isCardClosed
 * @property {boolean} isSetting Whether the game's clues were changed since Edit clues was chosen.
 * @property {Tool} tool
 * @property {boolean} showsPalette Whether Play offers the tiles to stamp. Like the tool, it lasts for one visit.
 * @property {{cell: number} | null} cycling The cell just tapped, whose mistakes are not marked yet.
 * @property {string} remark Said in place of the progress, until the next move.
 * @property {{kind: "hint" | "check" | "routine", isShown?: boolean} | null} help
 * @property {number[] | null} skipped The cells that Skip has just filled, in its order.
 * @property {number | null} step Which step of the hint's or the solver's reason is on show.
 * @property {number} wins Goes up with each move that solves a board.
 * @property {Watch | null} watch How the solver was last watched.
 * @property {Replay | null} replay
 */

/** @typedef {PageState & MeanderFields} MeanderState */

/** @type {Options} */
export const DEFAULT_OPTIONS = { size: "7", level: "easy", marksMistakes: true, showsTimer: true };

/**
 * @param {Site} site
 * @param {string} tab Random, so that no two tabs make the same id.
 * @param {{games?: Game[]} & Partial<Pick<MeanderFields, "results" | "strayEfforts" | "daysInCookie" | "last" |
 *   "options">>} [stored]
 * @returns {MeanderState}
 */
export const makeEmptyMeander = (
  site,
  tab,
  {
    games = [],
    results = new Map(),
    strayEfforts = {},
    daysInCookie = "",
    last = null,
    options = DEFAULT_OPTIONS,
  } = {},
) => ({
  ...makeEmptyPage(site),
  mode: "play",
  game: makeGame("", "link", makeUnplayedLayers(""), 0),
  saved: new Map(games.map((game) => [game.id, game])),
  deleted: new Map(),
  results,
  strayEfforts,
  daysInCookie,
  askedToday: null,
  last,
  ids: { tab, games: 0, puzzles: 0 },
  options,
  dialog: null,
  saving: "fine",
  ordered: null,
  tuning: null,
  spoiler: null,
  isCardClosed: false,
  isSetting: false,
  tool: null,
  showsPalette: false,
  cycling: null,
  remark: "",
  help: null,
  skipped: null,
  step: null,
  wins: 0,
  watch: null,
  replay: null,
});

/**
 * Whether a mode has the player bar, and a board that is only looked at.
 * @param {string} mode
 */
export const isTrace = (mode) => mode === "watch" || mode === "replay";

/**
 * Whether a mode shows a player's game, rather than the solver or the clues.
 * @param {Mode} mode
 */
export const isAboutGame = (mode) => mode === "play" || mode === "replay";

/** @param {MeanderState} state */
export const getLayers = ({ game }) => game.history.present;

/** @param {MeanderState} state */
export const getShownClues = (state) => getClues(getLayers(state));

/**
 * The clues on screen, as the text box and the server have them.
 * @param {MeanderState} state
 */
export const writeClues = (state) => writeBoard(getShownClues(state));

/**
 * My games on the board on screen, or on other clues.
 * @param {MeanderState} state
 */
export const listGamesOnBoard = (state, clues = getLayers(state).clues) =>
  [...state.saved.values()].filter(({ history }) => history.present.clues === clues);

/**
 * My wins on the board on screen, or on other clues.
 * @param {MeanderState} state
 */
export const listWinsOnBoard = (state, clues = getLayers(state).clues) =>
  [...state.results.values()].filter((win) => win.clues === clues);

/** @param {MeanderState} state */
export const isSolved = (state) => inspectLayers(getLayers(state)).isSolved;

/**
 * Drop what was said or asked about the board as it was.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export const clearMessages = (state) => ({
  ...state,
  cycling: null,
  remark: "",
  help: null,
  skipped: null,
  step: null,
  ordered: null,
  tuning: null,
  spoiler: null,
});

/**
 * @param {MeanderState} state
 * @param {Partial<Options>} change
 * @returns {MeanderState}
 */
export const chooseOptions = (state, change) => ({ ...state, options: { ...state.options, ...change } });

/**
 * @param {MeanderState} state
 * @param {MeanderState["dialog"]} dialog
 * @returns {MeanderState}
 */
export const openDialog = (state, dialog) => ({ ...pause(state), dialog });
