// Progress in the browser's storage; docs/links.md describes the format. Play goes on if storage is blocked or full.
/** @import { Game } from "./game.js" */
import { PAGE } from "../page/data.js";
import { fromText, isBlank, spell } from "./board.js";

const VERSION = 1;
const GAME_PREFIX = "webviz.meander.game.";
const HISTORY_KEY = "webviz.meander.history";
const MOST_HISTORY_CELLS = 50_000;
const GRID = /^[0-8]{2,50}(\.[0-8]{2,50}){1,49}$/;

/** @typedef {{id: string, clues: string, tiles: string}} SavedGame */

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return PAGE.embed ? null : use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} key */
function read(key) {
  const saved = withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"));
  return saved?.version === VERSION ? saved : null;
}

/** @param {string} key @param {object} value */
const write = (key, value) =>
  withStorage((storage) => storage.setItem(key, JSON.stringify({ version: VERSION, ...value })));

/** @type {WeakMap<Game, SavedGame>} */
const packed = new WeakMap();

/** @param {Game} game */
function pack(game) {
  if (!packed.has(game)) packed.set(game, { id: game.id, clues: spell(game.clues), tiles: spell(game.tiles) });
  return packed.get(game);
}

/** @param {SavedGame | null} saved @returns {Game | null} */
function unpack(saved) {
  if (
    typeof saved?.id !== "string" ||
    ![saved.clues, saved.tiles].every((text) => typeof text === "string" && GRID.test(text))
  )
    return null;
  const [clues, tiles] = [fromText(saved.clues), fromText(saved.tiles)];
  const isWhole = [clues, tiles].every(
    (board) => board.rows === clues.rows && board.tiles.length === clues.rows * clues.cols,
  );
  return isWhole ? { id: saved.id, clues, tiles } : null;
}

/**
 * Save the present game, and as much of the undo history round it as is reasonable.
 * @param {{states: Game[], index: number}} history
 */
export function save({ states, index }) {
  const game = states[index];
  const wasWorkedOn = !isBlank(game.tiles) || states[index - 1]?.id === game.id || states[index + 1]?.id === game.id;
  if (wasWorkedOn) write(GAME_PREFIX + game.id, { ...pack(game), savedAt: Date.now() });
  const reach = Math.floor(MOST_HISTORY_CELLS / 2 / game.clues.tiles.length);
  const first = Math.max(0, index - reach);
  write(HISTORY_KEY, { states: states.slice(first, index + reach + 1).map(pack), index: index - first });
}

/** @param {unknown} id */
export const savedGame = (id) => unpack(read(GAME_PREFIX + id));

/** All saved games, the latest first. @returns {(Game & {savedAt: number})[]} */
export function savedGames() {
  const keys = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(GAME_PREFIX))) ?? [];
  const latestFirst = keys.map(read).sort((a, b) => (b?.savedAt ?? 0) - (a?.savedAt ?? 0));
  return latestFirst.flatMap((saved) => {
    const game = unpack(saved);
    return game ? { ...game, savedAt: Number(saved.savedAt) || 0 } : [];
  });
}

/** @returns {{states: Game[], index: number} | null} */
export function savedHistory() {
  const saved = read(HISTORY_KEY);
  const states = Array.isArray(saved?.states) ? saved.states.map(unpack) : [];
  return states.every(Boolean) && Number.isInteger(saved?.index) && states[saved.index]
    ? { states, index: saved.index }
    : null;
}
