// Keeping My games, the results and the options in the browser's storage, which other tabs write to as well.
/** @import { Store } from "../../page/store.js" */
/** @import { Game } from "../games/game.js" */
/** @import { Results } from "../games/wins.js" */
/** @import { MeanderState, Options } from "../state/state.js" */

import { attempt } from "../../browser/attempt.js";
import { showIf } from "../../browser/dom.js";
import { parseJson } from "../../lib/json.js";
import { isSameBut, memo } from "../../lib/memo.js";
import { PAGE } from "../../page/data.js";
import {
  EFFORTS_KEY,
  GAME_PREFIX,
  LAST_KEY,
  OPTIONS_KEY,
  RESULTS_KEY,
  readEfforts,
  readStoredGame,
  readWins,
  serialise,
} from "../games/format.js";
import { migrateOldGames, OLD_HISTORY_KEY } from "../games/migration.js";
import { restoreSolvedDays } from "../games/solved-days.js";
import { addWins, listWins } from "../games/wins.js";
import { dropGamesThatDontFit, noteSaving, recordWins, takeInOtherTabsGame } from "../state/library.js";
import { DEFAULT_OPTIONS } from "../state/state.js";

/** An embed keeps away from the storage, and so does a saved page that a notebook shows. */
const IS_GUEST = PAGE.embed || Boolean(PAGE.carried && parent !== window);
/** Saved pages may share one storage, with each other and with the app, so each has keys of its own. */
const SCOPE = PAGE.carried ? `webviz.file.${/** @type {any} */ (PAGE.opened).link.slice(-5)}.` : "";
/** @param {string} key */
const readItem = (key) => localStorage.getItem(SCOPE + key);
/** @type {(key: string, text: string) => void} */
const writeItem = (key, text) => localStorage.setItem(SCOPE + key, text);
/** @param {string} key */
const removeItem = (key) => localStorage.removeItem(SCOPE + key);
/** Between moves, a game is written for its timer's sake only this often, and when it goes out of sight. */
const MOST_SECONDS_UNSAVED = 30;
const MOST_EFFORTS = 500;

/**
 * By id, what this tab last saw in storage.
 * @type {Map<string, {text: string | null, game: Game | null}>}
 */
const seen = new Map();
/**
 * Those that are known to be in storage.
 * @type {Results}
 */
let storedResults = new Map();

/** @returns {Record<string, string>} Nothing if storage is blocked. */
function readAllItems() {
  const items = attempt(() => Object.entries(IS_GUEST ? {} : localStorage)) ?? [];
  const ours = items.filter(([key]) => key.startsWith(SCOPE));
  return Object.fromEntries(ours.map(([key, text]) => [key.slice(SCOPE.length), text]));
}

/**
 * What is stored. Games of version 1, and wins that only their games hold, differ from what was seen, so the first save
 * writes them.
 */
export function loadStored() {
  const stored = readAllItems();
  seen.clear();
  for (const [key, text] of Object.entries(stored)) {
    if (!key.startsWith(GAME_PREFIX)) continue;
    const game = readStoredGame(text);
    seen.set(key.slice(GAME_PREFIX.length), { text, game });
    // Only what is left has to be parsed again, as version 1.
    if (game) delete stored[key];
  }
  const old = migrateOldGames(stored, Date.now());
  const games = [...seen.values()].flatMap(({ game }) => game ?? []);
  const migrated = old.games.filter(({ id }) => !seen.get(id)?.game);
  for (const game of migrated) seen.set(game.id, { text: seen.get(game.id)?.text ?? null, game: { ...game } });
  storedResults = addWins(new Map(), readWins(parseJson(stored[RESULTS_KEY])));
  return {
    games: [...games, ...migrated],
    results: restoreSolvedDays(addWins(storedResults, listWins(games, storedResults)), IS_GUEST ? "" : PAGE.solvedDays),
    daysInCookie: PAGE.solvedDays,
    strayEfforts: readEfforts(parseJson(stored[EFFORTS_KEY])),
    last: old.last ?? parseJson(stored[LAST_KEY])?.id ?? null,
    options: readOptions(parseJson(stored[OPTIONS_KEY])),
  };
}

/**
 * How far a game's timer is ahead of the storage, if nothing else is.
 * @param {Game | undefined} game
 */
function countUnsavedSeconds(game) {
  const stored = game && seen.get(game.id)?.game;
  return stored && isSameBut(game, stored, "seconds") ? game.seconds - stored.seconds : 0;
}

/**
 * Add to the stored results, which another tab may just have added to.
 * @param {Results} results
 */
function saveResults(results) {
  const all = addWins(addWins(new Map(), readWins(parseJson(readItem(RESULTS_KEY)))), [...results.values()]);
  writeItem(RESULTS_KEY, serialise({ results: [...all.values()] }));
  storedResults = results;
}

/**
 * @param {any} record
 * @returns {Options}
 */
const readOptions = (record) => ({
  size: Object.keys(PAGE.tables.levelsBySize).includes(record?.size) ? record.size : DEFAULT_OPTIONS.size,
  level: PAGE.tables.levels.includes(record?.level) ? record.level : DEFAULT_OPTIONS.level,
  marksMistakes: record?.marksMistakes !== false,
  showsTimer: record?.showsTimer !== false,
});

const askToPersist = memo(() => navigator.storage?.persist());

/**
 * Save each change at once, and say so if that fails.
 * @param {Store<MeanderState>} store
 */
export function connectStorage(store) {
  if (IS_GUEST) return;
  /** @type {Partial<MeanderState>} */
  let written = store.state;
  /** @type {unknown[]} */
  let tried = [];

  /**
   * Take in a game that another tab has changed, and say whether it had.
   * @param {string} id
   * @param {boolean} isMineUnsaved
   */
  function catchUp(id, isMineUnsaved) {
    const text = readItem(GAME_PREFIX + id);
    if (text === (seen.get(id)?.text ?? null)) return false;
    const game = readStoredGame(text);
    seen.set(id, { text, game });
    store.act(takeInOtherTabsGame, id, game, isMineUnsaved);
    return true;
  }

  /**
   * @param {MeanderState} state
   * @param {boolean} isLeaving
   */
  function saveChanges({ game: shown, saved, results, strayEfforts, last, options }, isLeaving) {
    for (const [id, { game }] of seen) {
      if (!game || saved.has(id)) continue;
      removeItem(GAME_PREFIX + id);
      seen.delete(id);
    }
    if (results !== storedResults) saveResults(results);
    for (const [id, game] of saved) {
      if (game === seen.get(id)?.game) continue;
      const ahead = countUnsavedSeconds(game);
      if (game === shown && !isLeaving && ahead > 0 && ahead < MOST_SECONDS_UNSAVED) continue;
      // The state is out of date then, and the next one is saved instead.
      if (catchUp(id, true) && seen.get(id)?.game) return;
      const text = serialise(game);
      writeItem(GAME_PREFIX + id, text);
      seen.set(id, { text, game });
    }
    if (saved.size) removeItem(OLD_HISTORY_KEY);
    if (last && saved.has(last)) writeItem(LAST_KEY, serialise({ id: last }));
    if (options !== written.options) writeItem(OPTIONS_KEY, serialise(options));
    if (strayEfforts !== written.strayEfforts) {
      const boards = { ...readEfforts(parseJson(readItem(EFFORTS_KEY))), ...strayEfforts };
      writeItem(EFFORTS_KEY, serialise({ boards: Object.fromEntries(Object.entries(boards).slice(-MOST_EFFORTS)) }));
    }
    written = { options, strayEfforts };
  }

  /**
   * @param {MeanderState} state
   * @param {boolean} isLeaving
   */
  function tryToSave(state, isLeaving) {
    try {
      saveChanges(state, isLeaving);
      if (state.saving !== "fine") store.act(noteSaving, "fine");
    } catch {
      const firstLeftOut = state.dialog?.added?.findIndex((id) => !seen.has(id)) ?? -1;
      if (firstLeftOut >= 0) store.act(dropGamesThatDontFit, firstLeftOut);
      if (firstLeftOut <= 0 && state.saving === "fine") store.act(noteSaving, "failed");
    }
  }

  store.show((state) => {
    showIf("unsaved", state.saving === "failed");
    // Firefox puts this request to the player, so it waits for a win: there is something to keep, and no game to
    // disturb.
    if (state.wins && state.game.result && !state.game.lesson) askToPersist();
    const changed = [state.saved, state.results, state.strayEfforts, state.last, state.options];
    if (state !== store.state || changed.every((part, index) => part === tried[index])) return;
    tried = changed;
    tryToSave(state, document.hidden);
  });
  document.addEventListener("visibilitychange", () => tryToSave(store.state, true));
  addEventListener("pagehide", () => tryToSave(store.state, true));
  addEventListener("storage", (event) => {
    const key = event.key?.startsWith(SCOPE) ? event.key.slice(SCOPE.length) : "";
    const { newValue } = event;
    if (key === EFFORTS_KEY) store.act((state) => ({ ...state, strayEfforts: readEfforts(parseJson(newValue)) }));
    if (key === RESULTS_KEY) store.act(recordWins, readWins(parseJson(newValue)));
    if (!key.startsWith(GAME_PREFIX)) return;
    const id = key.slice(GAME_PREFIX.length);
    const mine = store.state.saved.get(id);
    catchUp(id, mine !== undefined && mine !== seen.get(id)?.game && !countUnsavedSeconds(mine));
  });
  store.onClick("unsaved-dismiss", noteSaving, "dismissed");
}
