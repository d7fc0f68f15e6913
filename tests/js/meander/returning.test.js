// Coming back to a game: by the address, by a link, or by the list.
import assert from "node:assert/strict";
import { test } from "node:test";
import { migrateOldGames } from "../../../static/js/meander/games/migration.js";
import { askForHint, getHelpReply } from "../../../static/js/meander/state/help.js";
import { listLessons, openLesson } from "../../../static/js/meander/state/lessons.js";
import { findOtherGameOnBoard, resumeGame } from "../../../static/js/meander/state/library.js";
import { orderDaily } from "../../../static/js/meander/state/orders.js";
import { putTile, tapCell } from "../../../static/js/meander/state/playing.js";
import { DEFAULT_OPTIONS } from "../../../static/js/meander/state/state.js";
import { casesOf } from "../support/cases.js";
import { captionOf, tilesOf } from "../support/shown.js";
import { makePath, replyFor, Tab } from "../support/tab.js";

const CLUES = "0000.0030.0000.0000";
const makeLink = (view) => makePath("meander", CLUES, { mode: "play", ...view });

test("progress survives other people's links to the same board", async () => {
  const played = "5000.0030.0000.0003";
  const mine = (await Tab.open(makeLink())).act(tapCell, 0).act(tapCell, 15);
  const friends = await mine.openBeside(makeLink({ tiles: "0006.0000.0000.0000" }));
  assert.equal(tilesOf(friends), "0006.0030.0000.0000");
  assert.equal(tilesOf(await friends.openBeside("meander")), played);
  const bare = await friends.openBeside(makeLink());
  assert.equal(tilesOf(bare.act(resumeGame, findOtherGameOnBoard(bare.state).id)), played);
  const later = await friends.act(tapCell, 0).openBeside(makeLink());
  assert.equal(tilesOf(later.act(resumeGame, mine.state.game.id)), played);
});

test("a day's puzzle is the server's, and resumes by its address and by its button", async () => {
  const tab = await Tab.open("/daily/2026-03-02");
  assert.equal(tab.state.box.text, (await replyFor("meander/daily?date=2026-03-02")).input);
  const played = tilesOf(tab.act(tapCell, tilesOf(tab).replaceAll(".", "").indexOf("0")));
  assert.equal(tilesOf(await tab.openBeside("/daily/2026-03-02")), played);
  assert.equal(tilesOf((await tab.openBeside(makeLink())).act(orderDaily, "2026-03-02")), played);
});

test("the first lesson stays skipped", async () => {
  const tab = await (await Tab.open("meander")).act(orderDaily, "2026-03-02").finish();
  assert.equal(tilesOf(await tab.openBeside("meander")), tilesOf(tab));
});

test("each lesson tells its goals in turn, also to whoever gets its address", async () => {
  const tab = await Tab.open("meander");
  for (const lesson of listLessons(tab.state).slice(0, 2)) {
    assert.equal(captionOf(await Tab.open(tab.act(openLesson, lesson).address)), lesson.goals[0].text);
    const rows = lesson.solution.split(".");
    for (const { text, cells } of lesson.goals) {
      assert.equal(captionOf(tab), text);
      for (const [row, col] of cells) tab.act(putTile, row * rows[0].length + col, Number(rows[row][col]));
    }
  }
});

test("Back returns from the lesson of a hint's idea", async () => {
  const tab = await (await Tab.open(makeLink())).act(askForHint).finish();
  const lesson = listLessons(tab.state).find(({ rule }) => rule === getHelpReply(tab.state).rule);
  assert.match(tab.act(openLesson, lesson).address, /-lesson\./);
  assert.equal(tilesOf(tab.back()), CLUES);
});

for (const { name, storage, last } of casesOf("saved-games-1"))
  test(`games of version 1 are resumed and listed: ${name}`, async () => {
    const old = Object.values(storage).map((text) => JSON.parse(text));
    const ids = new Set(old.flatMap((record) => record.states ?? [record]).map(({ id }) => id));
    const board = last.clues.replace(/0/g, (_, at) => last.tiles[at]);
    const tab = await Tab.open("meander", "tab", { ...migrateOldGames(storage, 7), options: DEFAULT_OPTIONS });
    for (const each of [tab, await tab.openBeside("meander")])
      assert.deepEqual([tilesOf(each), each.state.saved.size], [board, ids.size]);
  });
