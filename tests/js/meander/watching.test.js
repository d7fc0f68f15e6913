// Watching the solver, and looking at its solutions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { tapCell } from "../../../static/js/meander/state/playing.js";
import { chooseMode, spoilAnyway, startPredict } from "../../../static/js/meander/state/puzzle.js";
import { getAskedPlace, listQuestions } from "../../../static/js/meander/state/watching/questions.js";
import { describeSolutions, flipSolution } from "../../../static/js/meander/state/watching/solutions.js";
import { chooseShares } from "../../../static/js/meander/state/watching/watch.js";
import { seek } from "../../../static/js/state/playback.js";
import { answerQuestion, endQuiz, getRound, goToQuestion } from "../../../static/js/state/quiz.js";
import { captionOf, pictureOf, tilesOf, usesColour } from "../support/shown.js";
import { replyFor, Tab } from "../support/tab.js";

const NINE = "50006.00700.00003.24000.00300";

test("flipping goes through all the solutions, which can be seen at once too", async () => {
  const tab = await Tab.openLink("meander", NINE);
  assert.match(describeSolutions(tab.state), /9 solutions/);
  const seen = new Set(Array.from({ length: 10 }, () => tilesOf(tab.act(flipSolution, 1))));
  const { solutions } = await replyFor("meander/solutions", NINE.replaceAll(".", "/"));
  assert.deepEqual(seen, new Set(solutions.map((grid) => grid.map((row) => row.join("")).join("."))));
  assert.equal(seen.size, 9);
  const one = pictureOf(tab);
  assert.match(captionOf(await tab.act(chooseShares, true).finish()), /The more solutions have a line/);
  assert.notEqual(pictureOf(tab), one);
});

test("a far solution keeps its number through a reload", async () => {
  const tab = await Tab.openLink("meander", Array(6).fill("000000").join("."), { at: "end" });
  const flip = async () => captionOf(await tab.act(flipSolution, 1).finish());
  for (let number = 2; number < 24; number++) assert.match(await flip(), new RegExp(`Solution ${number}:`));
  await tab.reload().finish();
  assert.match(await flip(), /Solution 24:/);
});

test("where there is no solution, the conflict is lit", async () => {
  const tab = await Tab.openLink("meander", "0060000.2000000.0000000.0000000.0000602.0004000.0000000", { at: "end" });
  assert.match(captionOf(tab), /No solution/);
  assert.ok(usesColour(tab, "bad"));
});

test("a round of Predict asks about empty cells, and then gives the solutions", async () => {
  const { trace, answer } = await replyFor("meander", NINE.replaceAll(".", "/"));
  const tab = await Tab.openLink("meander", NINE, { mode: "try" });
  const questions = listQuestions(tab.state);
  assert.deepEqual(getAskedPlace(tab.act(seek, Infinity, "jump").state), [4, 0]);
  tab.act(answerQuestion, questions, "1").act(seek, 1, "jump");
  assert.equal(captionOf(tab), trace[0].text);
  while (getAskedPlace(tab.act(goToQuestion).state)) {
    const [row, col] = getAskedPlace(tab.state);
    assert.equal(tilesOf(tab).split(".")[row][col], "0");
    tab.act(answerQuestion, questions, String(answer.solution[row][col]));
  }
  assert.match(getRound(tab.state.quiz, questions).marks, /^01{4,}$/);
  assert.match(describeSolutions((await tab.act(endQuiz).finish()).state), /9 solutions/);
});

test("Predict leaves the game as it was", async () => {
  const tab = (await Tab.openLink("meander", NINE, { mode: "play" })).act(tapCell, 1);
  const played = tilesOf(tab);
  await tab.act(chooseMode, "watch").act(spoilAnyway).act(startPredict).finish();
  assert.match(tab.address, /mode\.try/);
  assert.deepEqual([tilesOf(tab.act(chooseMode, "play")), tab.state.quiz], [played, null]);
});
