import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "../../../static/js/maze/draw/layout.js";
import { addColumn, cycleSymbol, makeRandomRows, removeColumn } from "../../../static/js/maze/rules/edits.js";
import { MAZE } from "../../../static/js/maze/state/puzzle.js";
import {
  chooseRoute,
  editMaze,
  getMazeReply,
  getWalk,
  guessCell,
  replaceMaze,
  seekWholeStep,
  undoOrRedoEdit,
} from "../../../static/js/maze/state/state.js";
import { seek } from "../../../static/js/state/playback.js";
import { endQuiz, getRound, hidesAnswer } from "../../../static/js/state/quiz.js";
import { dice } from "../support/dice.js";
import { replyFor, Tab } from "../support/tab.js";
import { walk } from "../support/walk.js";

const rowsOf = (tab) => getWalk(tab.state).rows;
const walker = ({ state }) => getWalk(state).stops[state.playback.position];

test("a random walk keeps the page's promises", () =>
  walk({
    name: "maze",
    texts: ["xX*\nx1*", "1x1x / ***X", "x\n*", "11**\n*xXx", "xX*\nx1", "", "06/00"],
    actions: ({ below, pick }) => ({
      edit: (tab) => tab.act(editMaze, cycleSymbol(rowsOf(tab), { row: below(2), col: below(rowsOf(tab)[0].length) })),
      widen: (tab) => tab.act(editMaze, addColumn(rowsOf(tab), 0, 6)),
      narrow: (tab) => tab.act(editMaze, removeColumn(rowsOf(tab), 0)),
      travel: (tab) => tab.act(undoOrRedoEdit, pick([-1, 1])),
      route: (tab) => tab.act(chooseRoute, pick([true, false])),
      stride: (tab) => tab.state.playback.length && tab.act(seekWholeStep, pick([-1, 1])),
      predict: (tab) => tab.act(tab.state.quiz ? endQuiz : MAZE.predict),
      guess: (tab) => tab.act(guessCell, { row: below(2), col: below(4) }),
      random: (tab) => tab.act(replaceMaze, ["X1", "x*"]),
    }),
    choices: ({ showsRoute, history }) => [showsRoute, history],
    async checkAnswersText(state) {
      assert.deepEqual(getMazeReply(state), await replyFor("maze", state.box.text));
    },
    async checkStep(_, state) {
      const { rows, stops } = getWalk(state);
      const { trace } = await replyFor("maze", rows.join("\n"));
      const places = (events) => events.map(({ row, col }) => [row, col]);
      assert.deepEqual(places(stops.slice(1)), places(trace.slice(0, stops.length - 1)), "The trail is this maze's.");
      const waiting = state.quiz && getRound(state.quiz, MAZE.questions(state)).next;
      assert.ok(!waiting || state.playback.position <= waiting.at, "Nothing past an open question is shown.");
    },
  }));

test("an edit keeps the walker's column and the route as it was chosen", async () => {
  const tab = await (await Tab.open("maze")).solve("********\n********");
  tab.act(seek, 6, "jump").act(chooseRoute, false);
  await tab.act(editMaze, ["x*******", "x*******"]).finish();
  assert.deepEqual([walker(tab).col, tab.state.playback.position, tab.state.showsRoute], [5, 8, false]);
  await tab.act(undoOrRedoEdit, -1).finish();
  assert.deepEqual([walker(tab).col, tab.state.playback.position], [5, 6]);
});

test("Back goes through mazes that were pasted, but not through each key that was pressed", async () => {
  const tab = await Tab.open("maze");
  await tab.solve("xX*/x1*");
  for (const text of ["1111/****", "1x11/****", "1x11/*X**"]) await tab.enter(text);
  assert.equal(tab.back().state.box.text, "xX*/x1*");
});

test("sixty columns are seen whole on a desktop and twelve on a phone, and six stay on one line", () => {
  const desktop = { width: 860, height: 460 };
  const phone = { width: 328, height: 320 };
  const laidOut = (canvas, columns) => new Layout(canvas, columns, { walker: 0 });
  assert.deepEqual([laidOut(desktop, 60).seen, laidOut(phone, 12).seen, laidOut(phone, 6).lines], [60, 12, 1]);
  for (const layout of [laidOut(desktop, 60), new Layout(phone, 5000, { walker: 4321 })])
    for (let col = layout.left; col < layout.left + layout.seen; col++)
      for (const row of [0, 1]) assert.deepEqual(layout.cellAt(layout.centre({ row, col })), { row, col });
});

test("up to twenty columns keep to one line on a laptop, however tall its window", () => {
  for (let columns = 1; columns <= 20; columns++)
    for (const height of [460, 900]) assert.equal(new Layout({ width: 828, height }, columns, { walker: 0 }).lines, 1);
});

test("forty columns are large when they are presented", () => {
  const { cell, seen } = new Layout({ width: 1240, height: 540 }, 40, { walker: 0 });
  assert.ok(cell > 50 && seen === 40);
});

test("an upright phone shows a dozen columns of a long maze", () => {
  for (const width of [312, 352, 404]) assert.ok(new Layout({ width, height: 340 }, 5000, { walker: 0 }).seen >= 12);
});

test("a random maze has long chains of pushes", async () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let made = 0; made < 20; made++) {
    const { trace } = await replyFor("maze", makeRandomRows(24, random).join("\n"));
    const pushes = trace.map(({ kind }) => (kind === "step" ? " " : "p")).join("");
    assert.match(pushes, /ppp/);
  }
});

test("an edit far along a long maze keeps the place and the choices through a reload", async () => {
  const { below } = dice(1);
  const rows = makeRandomRows(5000, () => below(1000) / 1000);
  const tab = (await (await Tab.open("maze")).solve(rows.join("\n"))).act(seek, 4500, "jump").act(chooseRoute, false);
  const edited = cycleSymbol(rows, { row: 1, col: walker(tab).col + 1 });
  await tab.act(editMaze, edited).reload().finish();
  assert.deepEqual([rowsOf(tab), tab.state.playback.position], [edited, 4500]);
  await tab.act(editMaze, addColumn(edited, 5000, 20_000)).finish();
  assert.deepEqual([tab.waitingFor, tab.state.playback.position, tab.state.showsRoute], [null, 4500, false]);
});

test("editing a maze that was sent alone keeps its secret", async () => {
  const tab = await Tab.openLink("maze", "xXo.x1o", { mode: "try" });
  await tab.act(editMaze, addColumn(rowsOf(tab), 3, 10)).finish();
  await tab.act(editMaze, removeColumn(rowsOf(tab), 3)).finish();
  assert.deepEqual(tab.link, { spelling: "xXo.x1o", view: { mode: "try", at: "0" } });
  assert.ok(hidesAnswer(tab.state));
});
