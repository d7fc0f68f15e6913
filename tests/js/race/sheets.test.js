// What the race's page makes of ordinary sheets, and of odd ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBoat, typeHold } from "../../../static/js/race/state/own-boat.js";
import * as race from "../../../static/js/race/state/state.js";
import { seek, stepBy } from "../../../static/js/state/playback.js";
import { answerQuestion, getRound, getWaitingQuestion, goToQuestion } from "../../../static/js/state/quiz.js";
import { findFailure } from "../../../static/js/state/replies.js";
import { casesOf } from "../support/cases.js";
import { captionOf, usesColour } from "../support/shown.js";
import { Tab } from "../support/tab.js";

const findSheet = (wanted) => casesOf("race").find(({ name }) => name === wanted);
const solveSheet = async (name) => (await Tab.open("race")).solve(findSheet(name).text);
const seekLastButOne = (tab) => tab.act(seek, Infinity, "jump").act(stepBy, -1);

for (const [method, view, words] of [
  ["bisect", "method.bisect", /Half the time/],
  ["formula", "method.formula", /discriminant/],
  ["scan", "at", /Holding for 0 ms/],
])
  test(`${method} has its address and its words, and comes to the answer`, async () => {
    const tab = await (await Tab.open("race")).act(race.chooseMethod, method).finish();
    assert.ok(tab.address.includes(`v1-7x9.15x40.30x200-${view}`));
    assert.match(captionOf(tab.act(seek, 2, "jump")), words);
    assert.match(captionOf(tab.act(seek, Infinity, "jump")), /4 × 8 × 9 = 288/);
  });

test("part 2 joins the races, and ends on the edge", async () => {
  const tab = await (await Tab.open("race")).act(race.choosePart, "2").finish();
  assert.match(captionOf(tab.act(seek, 1, "jump")), /one race of 71,530 ms/);
  assert.match(captionOf(seekLastButOne(tab)), /13 ms loses, and 14 ms wins/);
  assert.ok(usesColour(tab, "good"));
});

test("a tie beyond floating point is only a tie", async () => {
  const { part1, part2 } = findSheet("tie beyond floating point");
  const tab = await solveSheet("tie beyond floating point");
  const { answer } = race.getAnswers(tab.state);
  assert.deepEqual([answer.part1, answer.part2], [part1, part2]);
  const first = BigInt(answer.races[0].first);
  const judge = (hold) => {
    const { state } = tab.act(typeHold, String(hold)).act(launchBoat);
    return race.getScene(state).race.result(race.getOwnHold(state));
  };
  assert.deepEqual([judge(first - 1n), judge(first)], ["tie", "win"]);
  await tab.act(race.choosePart, "2").finish();
  assert.match(tab.address, /part\.2/);
  assert.ok(captionOf(seekLastButOne(tab)).includes(`${(first - 1n).toLocaleString("en")} ms only ties`));
  assert.ok(usesColour(tab, "cross"));
});

for (const [name, words] of [
  ["time zero", /no time to move/],
  ["a hundred races", /Race 1 has 42 winning/],
])
  test(`an odd sheet gets a picture and words: ${name}`, async () => {
    const tab = (await solveSheet(name)).act(race.showRace, 0);
    assert.match(captionOf(tab), words);
    assert.ok(usesColour(tab, "water"));
  });

test("an edited table outlasts the server, and the old results wait", async () => {
  const tab = (await Tab.open("race")).act(seek, Infinity, "jump").act(race.editCell, 1, 1, "50");
  assert.ok(findFailure(tab.fail(tab.lacking[0]).state));
  assert.deepEqual([tab.waitingFor, race.getAnswers(tab.state)], ["server", null]);
  const { state } = await tab.reload().act(race.choosePart, "2").finish();
  assert.deepEqual([state.table[1][1], race.getAnswers(state).answer.part1], ["50", "144"]);
});

test("a hold of one's own travels in the address", async () => {
  const tab = (await Tab.open("race")).act(typeHold, "3").act(launchBoat);
  assert.match(tab.address, /hold\.3/);
  assert.equal(race.getOwnHold((await Tab.open(tab.address)).state), 3n);
});

test("a round of Predict goes on from its address, and ends with a score", async () => {
  function answer(tab, label) {
    const questions = race.listQuestions(tab.act(goToQuestion).state);
    const { choices } = getWaitingQuestion(tab.state, questions);
    tab.act(answerQuestion, questions, choices.find((choice) => choice.label === label).value);
    return getRound(tab.state.quiz, questions);
  }
  const tab = await Tab.openLink("race", "30x200", { mode: "try" });
  answer(tab, "Yes");
  assert.match(answer(tab, "Yes").last.why, /^11 × 19 = 209 mm beats the record by 9 mm\./);
  assert.match(tab.address, /marks\.01/);
  const { total, isOver } = answer(await Tab.open(tab.address), "No");
  assert.deepEqual([total, isOver], [[2, 3], true]);
});

for (const part of ["1", "2"])
  test(`the end of part ${part} in Predict keeps the other part back`, async () => {
    const view = { mode: "try", method: "formula", part, round: "0", marks: "1".repeat(10), at: "end" };
    const { state } = await Tab.openLink("race", "7x9.15x40.30x200", view);
    assert.deepEqual([race.hidesPart(state, 1), race.hidesPart(state, 2)], [part !== "1", part !== "2"]);
  });
