// My games: keeping, changing, deleting and reading them, and sharing them with other tabs.
/** @import { History } from "../../state/undo-history.js" */
/** @import { Game, Layers } from "../games/game.js" */
/** @import { MoveKind } from "../games/moves.js" */
/** @import { Win } from "../games/wins.js" */
/** @import { MeanderState } from "./state.js" */

import { isSameBut } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { focusBoard, startHistoryEntry } from "../../state/page.js";
import { pause } from "../../state/playback.js";
import { writeInBox } from "../../state/text-box.js";
import { getBoardKey, judgeGame, mergeEfforts } from "../games/effort.js";
import { dropDamagedSteps, readGamesFile } from "../games/format.js";
import { isFinished, isStarted, makeGame } from "../games/game.js";
import { getMoves, recordMove } from "../games/moves.js";
import { addWins, listWins } from "../games/wins.js";
import { SENTENCES } from "../sentences.js";
import { clearMessages, getLayers, isSolved, listGamesOnBoard, writeClues } from "./state.js";

/** Of the games from a file that filled the storage, only this share stays, so that there is room to play on. */
const SHARE_KEPT_WHEN_FULL = 0.95;
const NOT_STORED = say("This browser can't save the file's games, so they last only until this page is closed.");

/**
 * @param {Map<string, Game>} games
 * @param {Game} game
 */
const addGame = (games, game) => new Map(games).set(game.id, game);

/**
 * @param {Map<string, Game>} games
 * @param {string} id
 */
const omitGame = (games, id) => new Map([...games].filter(([other]) => other !== id));

/**
 * @param {Game} a
 * @param {Game} b
 */
const haveSameHistory = (a, b) => JSON.stringify(a.history) === JSON.stringify(b.history);

/** @param {Iterable<Game>} games */
export const sortLatestFirst = (games) =>
  [...games].sort((a, b) => b.changedAt - a.changedAt || b.id.localeCompare(a.id));

/**
 * A game under an id that no other has.
 * @param {MeanderState} state
 * @param {Game} game
 * @returns {[MeanderState, Game]}
 */
function giveNewId(state, game) {
  const { tab, games } = state.ids;
  return [
    { ...state, ids: { ...state.ids, games: games + 1 } },
    { ...game, id: `${tab}-${games}` },
  ];
}

/**
 * Put a game on screen.
 * @param {MeanderState} state
 * @param {Game} game
 * @returns {MeanderState}
 */
export function showGame(state, game) {
  const history = dropDamagedSteps(game.history);
  const sound = history === game.history ? game : { ...game, history };
  return { ...clearMessages(state), game: sound, title: game.title ?? "", isSetting: false, isCardClosed: false };
}

/**
 * Put a game that is not yet among mine on screen.
 * @param {MeanderState} state
 * @param {string} origin
 * @param {Layers} layers
 */
export const startGame = (state, origin, layers) =>
  showGame(...giveNewId(state, makeGame("", origin, layers, state.now)));

/**
 * Save the game on screen, with some changes.
 * @param {MeanderState} state
 * @param {Partial<Game>} [change]
 * @returns {MeanderState}
 */
export function saveGame(state, change) {
  const game = { ...state.game, changedAt: state.now, ...change };
  return {
    ...state,
    game,
    saved: addGame(state.saved, game),
    deleted: omitGame(state.deleted, game.id),
    last: game.id,
  };
}

/**
 * Note something about the game on screen. Unlike a move, that doesn't make it one of mine.
 * @param {MeanderState} state
 * @param {Partial<Game>} change
 * @returns {MeanderState}
 */
export function annotateGame(state, change) {
  const game = { ...state.game, ...change };
  return { ...state, game, saved: state.saved.has(game.id) ? addGame(state.saved, game) : state.saved };
}

/**
 * Other clues have a clean record. A finished game stays as it is, so then they go on as a new one.
 * @param {MeanderState} state
 * @param {Layers} layers
 * @returns {MeanderState}
 */
function startOtherClues(state, layers) {
  const game = makeGame(state.game.id, state.game.origin, layers, state.now);
  if (!isFinished(state.game)) return { ...state, game };
  const [next, copy] = giveNewId(startHistoryEntry(state), game);
  return { ...next, game: copy, title: "" };
}

/**
 * Save a move, an undo or a redo.
 * @param {MeanderState} state
 * @param {History<Layers>} history
 * @param {MoveKind} kind
 * @returns {MeanderState}
 */
export function saveMove(state, history, kind = state.help?.isShown ? "H" : "M") {
  if (history === state.game.history) return state;
  const isOtherPuzzle = history.present.clues !== getLayers(state).clues;
  const base = isOtherPuzzle ? startOtherClues(state, history.present) : state;
  const record = !isOtherPuzzle && recordMove(state.game, kind, history.present);
  const next = saveGame(clearMessages(base), { ...record, history: dropDamagedSteps(history) });
  if (state.mode !== "play" || !isSolved(next)) return next;
  return { ...saveGame(next, { result: judgeGame(next.game) }), wins: state.wins + 1, isCardClosed: false };
}

/** @param {MeanderState} state */
export const writeCluesInBox = (state) => writeInBox(state, writeClues(state));

/**
 * Turn to Play for the game just put on screen, with Back leading to the one before.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export const turnToPlay = (state) =>
  focusBoard(
    startHistoryEntry(
      writeCluesInBox({ ...pause(state), mode: "play", tool: null, dialog: null, last: state.game.id }),
    ),
  );

/**
 * @param {MeanderState} state
 * @param {string} id
 */
export function resumeGame(state, id) {
  const game = state.saved.get(id);
  if (!game) return state;
  const resumed = turnToPlay(showGame(state, game));
  return id === state.game.id ? { ...resumed, entry: state.entry } : resumed;
}

/**
 * The latest other game on these clues, while the one on screen has not been played here.
 * @param {MeanderState} state
 */
export function findOtherGameOnBoard(state) {
  const { game, saved } = state;
  if (game.lesson || (saved.has(game.id) && isStarted(getLayers(state)))) return undefined;
  return sortLatestFirst(listGamesOnBoard(state)).find(
    ({ id, history }) => id !== game.id && isStarted(history.present),
  );
}

/**
 * Remember the time and help of a game that is not among mine, for the next try at its board.
 * @param {MeanderState} state
 * @param {Game} game
 * @returns {MeanderState}
 */
export function noteEffort(state, game) {
  const board = getBoardKey(game.history.present.clues);
  const effort = mergeEfforts([game]);
  if (isSameBut(effort, state.strayEfforts[board] ?? {}, "seconds") && !state.saved.has(game.id)) return state;
  return { ...state, strayEfforts: { ...state.strayEfforts, [board]: effort } };
}

/**
 * A deleted game stays on screen if it is there, and a move in it saves it again.
 * @param {MeanderState} state
 * @param {string} id
 * @returns {MeanderState}
 */
export function deleteGame(state, id) {
  const game = state.saved.get(id);
  if (!game) return state;
  const noted = game.result ? state : noteEffort(state, game);
  return { ...noted, saved: omitGame(state.saved, id), deleted: addGame(state.deleted, game) };
}

/**
 * @param {MeanderState} state
 * @param {string} id
 * @returns {MeanderState}
 */
export function restoreGame(state, id) {
  const game = state.deleted.get(id);
  return game ? { ...state, saved: addGame(state.saved, game), deleted: omitGame(state.deleted, id) } : state;
}

/**
 * @param {MeanderState} state
 * @param {Win[]} wins
 * @returns {MeanderState}
 */
export const recordWins = (state, wins) => ({ ...state, results: addWins(state.results, wins) });

/**
 * Whether a game has all that another has: it is the same, or has only gone on from there.
 * @param {Game} mine
 * @param {Game} other
 */
function includesGame(mine, other) {
  if (other.title && other.title !== mine.title) return false;
  if (mine.history.present.clues === other.history.present.clues) return getMoves(mine).startsWith(getMoves(other));
  // A setter's changes to the clues are no moves.
  const earlierSteps = JSON.stringify(other.history.past).slice(0, -1);
  return mine.id === other.id && JSON.stringify(mine.history.past).startsWith(earlierSteps);
}

/**
 * @param {MeanderState} state
 * @param {string} word
 * @param {string[]} [added] The ids of the games that a file has brought.
 * @returns {MeanderState}
 */
const tellInMyGames = (state, word, added) => ({ ...state, dialog: { name: "games", word, added } });

/**
 * Add the games and results in a file. None replaces one of mine.
 * @param {MeanderState} state
 * @param {string} name
 * @param {string} text
 * @returns {MeanderState}
 */
export function importGames(state, name, text) {
  const file = readGamesFile(text);
  if (file === "newer")
    return tellInMyGames(
      state,
      say("{name} was saved by a newer version of webviz, so this one can't read it.", { name }),
    );
  if (file === "not-games")
    return tellInMyGames(state, say("{name} is not a file of games. Choose one that “Save to a file” made.", { name }));
  const whole = file.games.filter((game) => game !== null);
  const saved = new Map(state.saved);
  const deleted = new Map(state.deleted);
  let next = recordWins(state, [...file.wins, ...listWins(whole)]);
  for (let game of sortLatestFirst(whole)) {
    if ([...saved.values()].some((mine) => includesGame(mine, game))) continue;
    if (deleted.has(game.id) && haveSameHistory(game, deleted.get(game.id) ?? game)) deleted.delete(game.id);
    else if (saved.has(game.id) || deleted.has(game.id) || game.id === state.game.id)
      [next, game] = giveNewId(next, game);
    saved.set(game.id, game);
  }
  const added = [...saved.keys()].slice(state.saved.size);
  const results = added.length ? 0 : next.results.size - state.results.size;
  const word = SENTENCES.gamesRead(
    added.length,
    whole.length - added.length,
    file.games.length - whole.length,
    results,
  );
  return tellInMyGames({ ...next, saved, deleted }, word, added);
}

/**
 * The storage took only the latest games of a file, so let the others go.
 * @param {MeanderState} state
 * @param {number} stored How many.
 * @returns {MeanderState}
 */
export function dropGamesThatDontFit(state, stored) {
  if (!stored) return tellInMyGames(state, NOT_STORED);
  const staying = Math.ceil(stored * SHARE_KEPT_WHEN_FULL);
  const dropped = new Set(state.dialog?.added?.slice(staying));
  const saved = new Map([...state.saved].filter(([id]) => !dropped.has(id)));
  return tellInMyGames({ ...state, saved }, SENTENCES.gamesThatFit(staying, dropped.size));
}

/**
 * Another tab has saved or deleted a game. If it played on in the one on screen, this tab's goes its own way.
 * @param {MeanderState} state
 * @param {string} id
 * @param {Game | null} theirs
 * @param {boolean} isMineUnsaved Whether this tab was just about to save that game.
 * @returns {MeanderState}
 */
export function takeInOtherTabsGame(state, id, theirs, isMineUnsaved) {
  const mine = id === state.game.id ? state.game : isMineUnsaved ? state.saved.get(id) : undefined;
  if (!theirs) return isMineUnsaved ? state : { ...state, saved: omitGame(state.saved, id) };
  const next = { ...state, saved: addGame(state.saved, theirs), deleted: omitGame(state.deleted, id) };
  if (!mine) return next;
  if (haveSameHistory(mine, theirs)) return mine === state.game ? { ...next, game: theirs } : next;
  const [parted, ourCopy] = giveNewId(next, mine);
  if (mine !== state.game) return { ...parted, saved: addGame(parted.saved, ourCopy) };
  return isMineUnsaved ? saveGame({ ...parted, game: ourCopy }) : { ...parted, game: ourCopy };
}

/**
 * @param {MeanderState} state
 * @param {MeanderState["saving"]} saving
 * @returns {MeanderState}
 */
export const noteSaving = (state, saving) => ({ ...state, saving });
