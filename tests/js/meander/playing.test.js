// Filling in a board, with hints and without.
import assert from "node:assert/strict";
import { test } from "node:test";
import { makeStillScene } from "../../../static/js/meander/draw/scene.js";
import { readBoard } from "../../../static/js/meander/rules/board.js";
import {
  askForCheck,
  askForHint,
  askToSkip,
  getHelpNeed,
  goBackBeforeMistake,
} from "../../../static/js/meander/state/help.js";
import { listLessons } from "../../../static/js/meander/state/lessons.js";
import {
  canUndoOrRedo,
  drawStroke,
  putTile,
  stopCycling,
  tapCell,
  undoOrRedoMove,
} from "../../../static/js/meander/state/playing.js";
import { chooseMode, spoilAnyway } from "../../../static/js/meander/state/puzzle.js";
import { askToTune, resizeClues } from "../../../static/js/meander/state/setting.js";
import { chooseOptions } from "../../../static/js/meander/state/state.js";
import { seek } from "../../../static/js/state/playback.js";
import { captionOf, pictureOf, tilesOf, usesColour } from "../support/shown.js";
import { outcomeFor, replyFor, Tab } from "../support/tab.js";

const CLUES = "0000.0030.0000.0000";
const SOLUTION = "5656.4832.5762.4343";

const play = (clues = CLUES, view = {}) => Tab.openLink("meander", clues, { mode: "play", ...view });
const drag = (tab, ...cells) => tab.act(drawStroke, { kind: "line", spots: cells.map((cell) => [cell]) });

test("taps alone finish a board", async () => {
  const tab = await play();
  for (const [cell, wanted] of readBoard(SOLUTION).tiles.entries())
    for (let taps = 0; taps < 8 && readBoard(tilesOf(tab)).tiles[cell] !== wanted; taps++) tab.act(tapCell, cell);
  assert.equal(tilesOf(tab), SOLUTION);
  assert.match(captionOf(tab), /Solved/);
  assert.match(await tab.share("solution"), /solution\.5656\.4832\.5762\.4343/);
});

test("a drag along the curve and on extends it", async () => {
  const tab = drag(await play("00000.00000"), 0, 1, 2);
  assert.equal(tilesOf(drag(tab, 0, 1, 2, 3, 4)), "01110.00000");
});

test("mistakes are marked, but not while cycling, and not if that is switched off", async () => {
  const looped = await play(CLUES, { tiles: "5600.4300.0000.0000" });
  assert.match(captionOf(looped), /meets no other end/);
  assert.ok(usesColour(looped, "bad"));
  assert.ok(!usesColour(looped.act(chooseOptions, { marksMistakes: false }), "bad"));
  const tapped = (await play()).act(tapCell, 2).act(tapCell, 2).act(tapCell, 2);
  assert.equal(captionOf(tapped), "14 cells to go.");
  assert.match(captionOf(tapped.act(stopCycling)), /meets no other end/);
});

test("the modes share one board, and lose nothing", async () => {
  const tab = (await play(CLUES, { tiles: "0600.0000.0000.0000" })).act(chooseMode, "edit").act(tapCell, 0);
  assert.equal(tab.state.box.text, "5 0 0 0\n0 0 3 0\n0 0 0 0\n0 0 0 0");
  assert.equal(tilesOf(await tab.enter("5 0 0 6\n0 0 3 0\n0 0 0 0\n0 0 0 0")), "5006.0030.0000.0000");
  await tab.act(chooseMode, "watch").act(spoilAnyway).finish();
  assert.match(captionOf(tab.act(seek, Infinity, "jump")), /^Solved/);
  assert.match(tilesOf(tab), /^56.6\...3/);
  assert.equal(tilesOf(tab.act(chooseMode, "play")), "5606.0030.0000.0000");
});

for (const lesson of listLessons((await play()).state).slice(5))
  test(`a hint points, then shows, and last makes the move: ${lesson.id}`, async () => {
    const tab = await (await play(lesson.clues)).act(askForHint).finish();
    const hint = (await outcomeFor(getHelpNeed(tab.state))).reply;
    assert.equal(captionOf(tab), hint.nudge.brief);
    assert.ok(captionOf(tab).includes(lesson.title));
    assert.ok(!usesColour(tab, "argued") && !usesColour(tab, "supposed"));
    for (const step of hint.steps) {
      const before = pictureOf(tab);
      assert.equal(captionOf(tab.act(askForHint)), step.brief);
      assert.deepEqual(makeStillScene(tab.state).focus, step.focus);
      assert.notEqual(pictureOf(tab), before);
      assert.deepEqual(
        [usesColour(tab, "supposed"), usesColour(tab, "spark")],
        [Boolean(step.supposed), "glow" in step],
      );
      assert.deepEqual([tilesOf(tab), canUndoOrRedo(tab.state, -1)], [lesson.clues, false]);
    }
    assert.equal(tilesOf(tab.act(askForHint)).split(".")[hint.row][hint.col], String(hint.tile));
  });

test("a wrong wall is pointed out and taken back", async () => {
  const tab = await play(CLUES, { pencil: "1000.0000.0000.0000" });
  const press = async (action) => captionOf(await tab.act(action).finish());
  assert.match(await press(askForCheck), /can't be finished/);
  assert.deepEqual([await press(askForHint), usesColour(tab, "bad")], ["There is a mistake near here.", false]);
  assert.match(await press(askForHint), /Take this back/);
  assert.ok(usesColour(tab, "bad"));
  await press(askForHint);
  assert.match(await press(askForCheck), /can still be finished/);
});

test("after a failed Check, one press goes back to before the mistake", async () => {
  const tab = await (await play("06.40")).act(putTile, 0, 1).act(askForCheck).finish();
  assert.match(captionOf(tab.act(goBackBeforeMistake)), /Undo reverses this/);
  assert.equal(tilesOf(tab), "06.40");
});

test("Skip is one move to undo", async () => {
  const tab = await Tab.open("/daily/2026-12-25");
  const clues = tilesOf(tab);
  const countEmpty = (tiles) => tiles.split("0").length;
  assert.match(captionOf(await tab.act(askToSkip).finish()), /No routine move is left/);
  assert.ok(countEmpty(clues) - countEmpty(tilesOf(tab)) > 1);
  assert.deepEqual([tilesOf(tab.act(undoOrRedoMove, -1)), canUndoOrRedo(tab.state, -1)], [clues, false]);
});

test("a hint for an earlier board is dropped", async () => {
  const tab = (await play()).act(askForHint);
  const need = getHelpNeed(tab.state);
  assert.equal(getHelpNeed(tab.act(tapCell, 0).state), null);
  assert.equal(captionOf(await tab.answer(need)), "14 cells to go.");
});

test("the setter is told after each change, and can undo both tools", async () => {
  const several = "50006.00700.00003.24000.00300";
  const tab = await play(several, { mode: "edit" });
  const countSolutions = async () => (await replyFor("meander/grade", tab.state.box.text)).solutions;
  assert.match(captionOf(tab), /9 solutions/);
  assert.match(captionOf(await tab.act(askToTune, "add-clues").finish()), /One solution/);
  assert.equal(await countSolutions(), "one");
  const unique = tilesOf(tab);
  assert.match(captionOf(await tab.act(askToTune, "remove-clues").finish()), /Removed/);
  assert.deepEqual([await countSolutions(), tilesOf(tab) === unique], ["one", false]);
  assert.equal(tilesOf(tab.act(undoOrRedoMove, -1).act(undoOrRedoMove, -1)), several);
  assert.match(captionOf(await tab.act(putTile, 1, 2).finish()), /No solution/);
  assert.ok(usesColour(tab, "bad"));
});

test("rows that were taken off return", async () => {
  const tab = (await play("506.020.403", { mode: "edit" })).act(resizeClues, { rows: 2 });
  assert.equal(tilesOf(tab), "506.020");
  assert.equal(tab.act(resizeClues, { rows: 3 }).state.box.text, "5 0 6\n0 2 0\n4 0 3");
});
