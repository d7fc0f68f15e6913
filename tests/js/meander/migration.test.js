import assert from "node:assert/strict";
import { test } from "node:test";
import { GAME_PREFIX, readGamesFile, readStoredGame, serialise } from "../../../static/js/meander/games/format.js";
import { migrateOldGames, OLD_HISTORY_KEY } from "../../../static/js/meander/games/migration.js";
import { addWins, countStreak, listWins } from "../../../static/js/meander/games/wins.js";
import { undoOrRedo } from "../../../static/js/state/undo-history.js";
import { casesOf } from "../support/cases.js";

const boardOf = ({ clues, tiles }) => ({ clues, tiles });

/** Every board that Undo and Redo lead to, in order. */
function boardsOf({ history }) {
  let at = history;
  while (at.past.length) at = undoOrRedo(at, -1);
  const boards = [at.present];
  while (at.future.length) {
    at = undoOrRedo(at, 1);
    boards.push(at.present);
  }
  return boards;
}

for (const { name, storage, last } of casesOf("saved-games-1")) {
  test(`version 1 migrates whole: ${name}`, () => {
    const migrated = migrateOldGames(storage, 7);
    const games = new Map(migrated.games.map((game) => [game.id, readStoredGame(serialise(game))]));
    const { [OLD_HISTORY_KEY]: history, ...records } = storage;
    const { states } = JSON.parse(history);
    assert.deepEqual(games.get(migrated.last).history.present, last);
    for (const record of Object.values(records).map((text) => JSON.parse(text))) {
      assert.deepEqual(games.get(record.id).history.present, boardOf(record));
      assert.equal(games.get(record.id).changedAt, record.savedAt);
    }
    for (const id of new Set(states.map((state) => state.id))) {
      const own = states.filter((state) => state.id === id).map((state) => JSON.stringify(boardOf(state)));
      const distinct = own.filter((board, index) => board !== own[index - 1]).map((board) => JSON.parse(board));
      assert.deepEqual(boardsOf(games.get(id)), distinct);
    }
  });
}

for (const { name, storage, file } of casesOf("saved-games-2")) {
  test(`what release 7f55ceb stored and put in a file opens whole, with its wins: ${name}`, () => {
    const records = Object.keys(storage).filter((key) => key.startsWith(GAME_PREFIX));
    for (const key of records)
      assert.deepEqual({ version: 2, ...readStoredGame(storage[key]) }, JSON.parse(storage[key]));
    const { games } = readGamesFile(file);
    assert.deepEqual(games, JSON.parse(file).games);
    const essence = ({ seconds, hints, isSpoiled, level, date, lesson }) => [
      seconds,
      hints,
      isSpoiled,
      level,
      date,
      lesson,
    ];
    const results = addWins(new Map(), listWins(games));
    const won = games.filter(({ result }) => result).map((game) => ({ ...game, ...game.result }));
    assert.deepEqual([...results.values()].map(essence), won.map(essence));
    assert.equal(countStreak(results, "2026-03-03"), name.includes("two days won") ? 2 : 0);
  });
}

test("damaged records cost only themselves", () => {
  const whole = { version: 1, id: "a", clues: "06.00", tiles: "50.00" };
  const storage = {
    "webviz.meander.game.a": JSON.stringify(whole),
    "webviz.meander.game.b": JSON.stringify({ ...whole, id: "b", tiles: "50.0" }),
    "webviz.meander.game.c": "{",
    [OLD_HISTORY_KEY]: JSON.stringify({ version: 1, states: [null, { ...whole, tiles: "00.00" }], index: 0 }),
  };
  assert.deepEqual(migrateOldGames(storage, 7).games.map(boardsOf), [
    [boardOf({ ...whole, tiles: "00.00" }), boardOf(whole)],
  ]);
});
