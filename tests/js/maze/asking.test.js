import assert from "node:assert/strict";
import { test } from "node:test";
import { applyChange } from "../../../static/js/maze/rules/change.js";
import { askForHint, hasWon, listHintedCells, orderChallenge } from "../../../static/js/maze/state/challenge.js";
import { editMaze, getChange, getMazeReply } from "../../../static/js/maze/state/state.js";
import { getOverlays, getRemark } from "../../../static/js/maze/state/view.js";
import { seek } from "../../../static/js/state/playback.js";
import { hidesAnswer } from "../../../static/js/state/quiz.js";
import { Tab } from "../support/tab.js";

const openChallenge = () => Tab.openLink("maze", "x1ooXoXX.1oXXx1oo", { mode: "challenge", goal: "3" });

async function change(tab, row, col, symbol) {
  const { top, bottom } = applyChange(tab.state.history.present, { row, col, symbol });
  return tab.act(editMaze, [top, bottom]).finish();
}

for (const [puzzle, spelling, text] of [
  ["maze", "xXo.x1o", "x\n*"],
  ["race", "7x9", "7\n10"],
])
  test(`the ${puzzle} asks before it tells`, async () => {
    for (const tab of [await Tab.open(puzzle), await Tab.openLink(puzzle, spelling, {})]) {
      assert.ok(hidesAnswer(tab.act(seek, 1, "jump").state));
      assert.ok(!hidesAnswer(tab.act(seek, Infinity, "jump").state));
      assert.ok(!hidesAnswer(tab.act(seek, 0, "jump").state), "What was told stays told.");
    }
    assert.ok(!hidesAnswer((await Tab.openLink(puzzle, spelling, { at: "end" })).state));
    assert.ok(!hidesAnswer((await (await Tab.open(puzzle)).solve(text)).state));
  });

test("a changed cell leaves a ghost, and says how the count changed and why, in its link too", async () => {
  const tab = await change(await Tab.open("maze"), 0, 1, "1");
  const said = "5 steps instead of 4. In the circled cell the walker now slides, so it adds 1 stop.";
  for (const { state } of [tab, await Tab.openLink("maze", tab.link.spelling, tab.link.view)]) {
    assert.equal(getRemark(state), said);
    assert.deepEqual(getOverlays(state).ghost.rows, ["*X*1*x", "x*1xx*"]);
  }
  assert.match(getRemark((await change(tab, 0, 1, "*")).state), /^6 steps instead of 4/);
  assert.equal(getRemark((await change(tab, 1, 0, "*")).state), "Still 6 steps. The walker never lands on that cell.");
});

test("a challenge is tried one cell at a time, and won once its walk has ended", async () => {
  const tab = await change(await openChallenge(), 0, 1, "X");
  assert.match(getRemark(tab.act(seek, Infinity, "jump").state), /Try again\.$/);
  await tab.act(askForHint).finish();
  assert.deepEqual([listHintedCells(tab.state).length, getRemark(tab.state)], [6, "Look at these columns."]);
  const [key] = listHintedCells((await tab.act(askForHint).finish()).state);
  await change(tab, key.row, key.col, key.symbol);
  assert.deepEqual([getChange(tab.state).col, hasWon(tab.state)], [key.col, false]);
  assert.ok(tab.state.playback.isPlaying && tab.state.playback.position > 0, "It plays from near the change.");
  assert.equal(tab.state.playback.speed, 4);
  assert.match(getRemark(tab.act(seek, Infinity, "jump").state), /^Solved! 3 steps instead of 5\./);
});

test("Hint alone wins each new challenge, and a reload keeps it", async () => {
  const tab = await Tab.open("maze");
  const seen = new Set();
  for (let round = 0; round < 3; round++) {
    await tab.act(orderChallenge).finish();
    seen.add(tab.state.box.text);
    for (let press = 0; press < 3; press++) await (await tab.act(askForHint).finish()).reload().finish();
    assert.equal(getMazeReply(tab.state).answer.steps, tab.state.challenge.goal);
  }
  assert.equal(seen.size, 3);
});
