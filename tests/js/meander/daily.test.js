import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addMonths,
  formatDuration,
  formatLongDay,
  getLocalDay,
  getWeekday,
  listDays,
} from "../../../static/js/lib/dates.js";
import { findGameOfDay } from "../../../static/js/meander/games/daily.js";
import { readStoredGame, serialise } from "../../../static/js/meander/games/format.js";
import { getClues } from "../../../static/js/meander/games/game.js";
import { countStreak } from "../../../static/js/meander/games/wins.js";
import { askForCheck, askForHint, getHelpReply } from "../../../static/js/meander/state/help.js";
import { getChosenLevel, orderDaily, orderNewPuzzle } from "../../../static/js/meander/state/orders.js";
import { clearGame, putTile } from "../../../static/js/meander/state/playing.js";
import { chooseMode, spoilAnyway } from "../../../static/js/meander/state/puzzle.js";
import { addTime, getShownResult, listNextGames, writeSharedResult } from "../../../static/js/meander/state/results.js";
import { chooseOptions, getLayers, openDialog } from "../../../static/js/meander/state/state.js";
import { findFailure, forgetFailures } from "../../../static/js/state/replies.js";
import { Tab } from "../support/tab.js";
import { win } from "../support/win.js";

const onDaily = async (date = "2026-03-02") => (await Tab.open("meander")).act(orderDaily, date).finish();

test("days follow the player's own clock", (context) => {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  context.after(() => {
    process.env.TZ = timeZone;
  });
  const moment = Date.parse("2026-12-25T11:00Z");
  const days = ["Pacific/Kiritimati", "UTC", "Etc/GMT+12"].map((zone) => {
    process.env.TZ = zone;
    return [getLocalDay(moment), formatLongDay("2026-12-25"), getWeekday("2026-12-25")];
  });
  assert.deepEqual(
    days,
    ["2026-12-26", "2026-12-25", "2026-12-24"].map((day) => [day, "Friday 25 December 2026", 4]),
  );
  assert.deepEqual([listDays("2028-02").length, addMonths("2026-01", -1)], [29, "2025-12"]);
  assert.deepEqual([59.9, 187, 3787].map(formatDuration), ["0:59", "3:07", "1:03:07"]);
});

test("a streak runs up to today, or to yesterday while today is open", () => {
  const solved = (...dates) => new Map(dates.map((date) => [date, { date }]));
  const days = solved("2026-02-26", "2026-02-28", "2026-03-01").set("no daily", {});
  assert.deepEqual(
    ["2026-03-01", "2026-03-02", "2026-03-03"].map((today) => countStreak(days, today)),
    [2, 2, 0],
  );
});

test("a day's puzzle resumes with no server", async () => {
  const tab = await onDaily();
  const { game } = tab.act(putTile, getClues(getLayers(tab.state)).tiles.indexOf(0), 5).state;
  await tab.enter("06/00");
  assert.equal(tab.act(orderDaily, "2026-03-02").state.game, game);
});

test("the first win's time and hints are kept with the board, and the result's link gives nothing away", async () => {
  const tab = (await onDaily()).act(addTime, 60);
  tab
    .act(openDialog, { name: "games" })
    .act(addTime, 500)
    .act(openDialog, null)
    .act(chooseMode, "edit")
    .act(addTime, 500);
  await tab.act(chooseMode, "play").act(addTime, 5).act(askForHint).finish();
  await win(tab);
  await win(tab.act(clearGame).act(addTime, 500));
  assert.deepEqual(getShownResult(tab.state), { seconds: 65, hints: 1, isSpoiled: false, hadHeadStart: false });
  assert.deepEqual(readStoredGame(serialise(tab.state.game)), tab.state.game);
  assert.match(
    writeSharedResult(tab.state),
    /^I solved the meander of Monday 2 March 2026 \(.*\) in 1:05, with 1 hint\. \S+\/daily\/2026-03-02$/,
  );
});

test("a win without hints offers the next level", async () => {
  const tab = await (await Tab.open("meander")).act(orderNewPuzzle).finish();
  const offers = listNextGames((await win(tab)).state);
  assert.deepEqual(
    offers.map(({ label }) => label),
    ["New 7×7, easy", "Try 7×7, medium"],
  );
  assert.match(writeSharedResult((await tab.finish()).state), /\. 🟩{10} Steady\. http/u);
  assert.match(writeSharedResult(tab.state), /\/meander\/v1-[0-8.]+-mode\.play-\w{5}$/);
  assert.equal((await tab.act(offers[1].action).finish()).state.game.level, "medium");
});

test("the solver asks once before it spoils a game, and the result owns up", async () => {
  const tab = (await onDaily()).act(chooseMode, "watch");
  assert.deepEqual([tab.state.mode, tab.state.spoiler], ["play", "watch"]);
  assert.equal(tab.act(spoilAnyway).act(chooseMode, "play").reload().act(chooseMode, "watch").state.mode, "watch");
  assert.match(writeSharedResult((await win(tab.act(chooseMode, "play"))).state), /after watching the solver/);
});

test("the next puzzle is ready, and a failure to fetch it is said only once it is ordered", async () => {
  const tab = await Tab.open("meander");
  const { id } = tab.act(orderNewPuzzle).state.game;
  assert.deepEqual([tab.state.game.origin, tab.waitingFor], ["new", null]);
  const next = tab.lacking.find(({ route }) => route.includes("/new"));
  assert.equal(findFailure(tab.fail(next).state), undefined);
  assert.ok(findFailure(tab.act(orderNewPuzzle).fail(next).state));
  assert.notEqual((await tab.act(orderNewPuzzle).finish()).state.game.id, id);
});

test("Retry, and New puzzle after a failure, ask for another seed", async () => {
  const tab = (await Tab.open("meander")).act(orderNewPuzzle).act(orderNewPuzzle);
  const routes = [tab.lacking[0].route];
  for (const again of [forgetFailures, forgetFailures, orderNewPuzzle]) {
    assert.ok(findFailure(tab.fail(tab.lacking[0]).state));
    routes.push(tab.act(again).lacking[0].route);
  }
  assert.equal(new Set(routes).size, 4);
  assert.equal((await tab.finish()).state.ordered, null);
});

test("after New puzzle has failed, Hint and Check are about the game on screen", async () => {
  for (const ask of [askForHint, askForCheck]) {
    const tab = await Tab.open("meander");
    // The first was fetched ahead.
    const onScreen = tab.act(orderNewPuzzle).act(orderNewPuzzle).state.game.id;
    assert.equal(tab.act(ask).state.help, null, "While the puzzle may still come, they wait.");
    await tab.fail(tab.lacking[0]).act(ask).finish();
    assert.ok(getHelpReply(tab.state));
    assert.deepEqual([tab.state.game.id, tab.waitingFor], [onScreen, null]);
  }
});

test("a level that a size lacks is not ordered, and returns with a size that has it", async () => {
  const tab = await Tab.open("meander");
  const state = {
    ...tab.state,
    site: {
      tables: { levels: ["easy", "medium", "hard"], levelsBySize: { 4: ["easy"], 7: ["easy", "medium", "hard"] } },
    },
  };
  assert.deepEqual(
    ["4", "7"].map((size) => getChosenLevel(chooseOptions(state, { size, level: "hard" }))),
    ["easy", "hard"],
  );
});

test("of two copies of a day's game, the one further on is resumed", () => {
  const copy = (id, layers, changedAt) => {
    const present = { clues: "00.00", tiles: "00.00", ...layers };
    return [id, { id, date: "2026-03-02", changedAt, moves: "", history: { present } }];
  };
  for (const far of [{ tiles: "56.40" }, { arcs: "56.40" }])
    assert.equal(
      findGameOfDay(new Map([copy("far", far, 1), copy("stale", { tiles: "50.00" }, 2)]), "2026-03-02").id,
      "far",
    );
});

test("a link from Edit clues doesn't carry the setter's solution", async () => {
  const tab = (await win(await onDaily())).act(chooseMode, "edit");
  assert.deepEqual(tab.puzzle.link(tab.state).view, { mode: "edit" });
});

test("a small board's new puzzles don't repeat", async () => {
  const tab = (await Tab.open("meander")).act(chooseOptions, { size: "4", level: "hard" });
  const boards = new Set();
  for (let press = 0; press < 16; press++) boards.add((await tab.act(orderNewPuzzle).finish()).state.box.text);
  assert.ok(boards.size >= 15, `Only ${boards.size} differ.`);
});
