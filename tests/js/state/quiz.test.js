import assert from "node:assert/strict";
import { test } from "node:test";
import { MAZE } from "../../../static/js/maze/state/puzzle.js";
import { guessCell, undoOrRedoEdit } from "../../../static/js/maze/state/state.js";
import { playOrPause, seek } from "../../../static/js/state/playback.js";
import {
  answerQuestion,
  getRound,
  getWaitingQuestion,
  goToQuestion,
  hidesAnswer,
  startAnotherRound,
} from "../../../static/js/state/quiz.js";
import { paste } from "../../../static/js/state/text-box.js";
import { Tab } from "../support/tab.js";

const roundIn = ({ state }) => getRound(state.quiz, MAZE.questions(state));

async function predicting(text, position = 0) {
  const tab = await (await Tab.open("maze")).solve(text);
  return tab.act(seek, position, "jump").act(MAZE.predict);
}

test("a long walk is asked in rounds of ten, and stays hidden between them", async () => {
  const tab = await predicting(`${"*".repeat(15)}\n${"*".repeat(15)}`);
  for (let col = 0; col < 12; col++) tab.act(guessCell, { row: 0, col });
  tab.act(seek, Infinity, "jump").act(playOrPause);
  const { playback } = tab.state;
  assert.deepEqual([roundIn(tab).marks, playback.position, playback.isPlaying], ["1111111111", 10, false]);
  assert.ok(hidesAnswer(tab.state));
  tab.act(startAnotherRound, MAZE.questions(tab.state), "next");
  assert.deepEqual([roundIn(tab).size, roundIn(tab).marks], [6, ""]);
});

test("earlier rounds count once, through a reload and a second try, until the puzzle changes", async () => {
  const tab = await predicting(`${"*".repeat(25)}\n${"*".repeat(25)}`);
  const playRound = (from, then) => {
    for (let col = from; col < from + 10; col++)
      tab.act(guessCell, { row: Number(col === 3), col }).act(seek, 99, "jump");
    return tab.act(startAnotherRound, MAZE.questions(tab.state), then).state.quiz.earlier;
  };
  assert.deepEqual(playRound(0, "next"), [9, 10]);
  await tab.reload().finish();
  assert.deepEqual(playRound(10, "again"), [0, 0]);
  assert.equal(tab.state.playback.position, 0);
  assert.deepEqual(playRound(0, "next"), [9, 10]);
  assert.deepEqual(playRound(10, "next"), [19, 20]);
  (await tab.enter("x\n*")).act(seek, 0, "jump");
  assert.deepEqual(tab.link.view, { mode: "try", at: "0" });
});

test("Predict starts with the next whole step, or afresh at the end", async () => {
  assert.equal((await predicting("xX*\nx1*", 1)).state.playback.position, 3);
  assert.equal((await predicting("xX*\nx1*", Infinity)).state.playback.position, 0);
});

test("a cell behind the walker is no answer, and nor is one given while a miss plays", async () => {
  const tab = await predicting("***\n***", 1);
  assert.equal(roundIn(tab.act(guessCell, { row: 0, col: 0 })).marks, "");
  assert.equal(roundIn(tab.act(guessCell, { row: 1, col: 1 }).act(guessCell, { row: 0, col: 2 })).marks, "0");
});

test("another maze starts a new round, and Solve ends Predict", async () => {
  const tab = await predicting("***\n***");
  await tab.act(guessCell, { row: 0, col: 0 }).enter("x\n*");
  assert.deepEqual([roundIn(tab).marks, tab.state.playback.position], ["", 0]);
  assert.equal((await tab.solve("1\n*")).state.quiz, null);
});

test("neither Undo nor a stray paste costs the score", async () => {
  const tab = (await predicting("***\n***")).act(guessCell, { row: 0, col: 0 });
  const before = tab.link;
  await tab.act(undoOrRedoEdit, -1).act(paste, "x\n*").finish();
  assert.deepEqual(tab.link, before);
});

test("the score is a total across rounds, and travels in the address", async () => {
  const view = { mode: "try", round: "0", marks: "1101111011", at: "10" };
  const tab = await Tab.openLink("maze", `${"o".repeat(11)}.${"o".repeat(11)}`, view);
  assert.deepEqual(roundIn(tab).total, [8, 10]);
  assert.match(tab.act(startAnotherRound, MAZE.questions(tab.state), "next").address, /-earlier\.8\.10-/);
  const friend = await Tab.open(tab.address);
  for (let step = 0; step < 2; step++)
    friend.act(goToQuestion).act(answerQuestion, MAZE.questions(friend.state), "out");
  assert.deepEqual([roundIn(friend).total, roundIn(friend).isOver], [[9, 12], true]);
});

test("a round goes on from its address", async () => {
  const friend = await Tab.openLink("maze", "oXo1ox.xo1xxo", { mode: "try", round: "0", marks: "10", at: "6" });
  assert.match(getWaitingQuestion(friend.state, MAZE.questions(friend.state)).prompt, /after step 3\?/);
  assert.deepEqual(roundIn(friend).total, [1, 2]);
});
