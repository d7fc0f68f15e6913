// The meander's Program, tree of guesses and questions, against real traces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readBoard, writeGrid } from "../../../static/js/meander/rules/board.js";
import { putTile } from "../../../static/js/meander/state/playing.js";
import { chooseMode, spoilAnyway, startPredict } from "../../../static/js/meander/state/puzzle.js";
import { getMeanderProgram, getTree } from "../../../static/js/meander/state/watching/program.js";
import { listQuestions } from "../../../static/js/meander/state/watching/questions.js";
import { getSearch } from "../../../static/js/meander/state/watching/search.js";
import { getTrace } from "../../../static/js/meander/state/watching/watch.js";
import { seek } from "../../../static/js/state/playback.js";
import { answerQuestion } from "../../../static/js/state/quiz.js";
import { loadText } from "../../../static/js/state/text-box.js";
import { casesOf } from "../support/cases.js";
import { sample, scale } from "../support/effort.js";
import { replyFor, Tab } from "../support/tab.js";

const GUESSES = "010000/005070/000000/220000/000200/000000";
const TRIAL = "5006/0002/0022/4343";
/** Here the SAT solver takes over, and some guesses are dropped. */
const STEERED = "0000000/0030010/0000000/0040000/0000050/0020000/0000000";
/** Here it finds that there is no solution: the board is too large for the search to try. */
const REFUTED = [...["00000", "00700", "01040", "00008", "07308"], ...Array(11).fill("")]
  .map((row) => row.padEnd(16, "0"))
  .join("/");
const BOARDS = sample(casesOf("meander-boards"))
  .map(({ board }) => board)
  .filter((board) => board.length < 75);

const watched = async (board) => (await Tab.open("meander")).solve(board);
const at = (state, position) => ({ ...state, playback: { ...state.playback, position } });
const asText = (grid) => grid.map((row) => row.join("")).join("/");

/** The board at each position. */
function boardsOf({ input, trace }) {
  const grids = [writeGrid(readBoard(input))];
  for (const { set } of trace) {
    grids.push(structuredClone(grids.at(-1)));
    for (const [row, col, tile] of set) grids.at(-1)[row][col] = tile;
  }
  return grids;
}

/** Words that a line's events must have in their captions, which the server writes knowing what it did. */
const CAPTIONS_BY_LINE = {
  2: /^(?!No rule|Every other|Dead end|The guess|Guessing)/,
  3: /^Dead end/,
  4: /^No other way|^No solution/,
  5: /was wrong/,
  6: /^Every other tile|^No rule decides.*one of/,
  8: /^(?!No rule|Every other|Dead end|The guess|Guessing)/,
  9: /^No rule decides/,
  11: /SAT solver|not in that solution|^No other way|^No solution/,
  12: /^Solved/,
};

test("the acting line, the values and the tree agree with the solver at every position", async () => {
  const linesSeen = new Set();
  const fatesSeen = new Set();
  for (const board of [GUESSES, TRIAL, STEERED, REFUTED, ...BOARDS]) {
    const { state } = await watched(board);
    const reply = getTrace(state);
    const grids = boardsOf(getTrace(state));
    const guessed = new Set();
    for (const [index, { kind, set, text }] of reply.trace.entries()) {
      const position = index + 1;
      const where = `${board} at ${index + 1}`;
      for (const [row, col] of set) guessed[kind === "choose" ? "add" : "delete"](`${row} ${col}`);
      const { acting, values } = getMeanderProgram(at(state, position));
      assert.match(text, CAPTIONS_BY_LINE[acting], where);
      assert.equal(values.empty, String(grids[position].flat().filter((tile) => !tile).length), where);
      assert.equal(values.guesses, String(guessed.size), where);
      if (acting === 8) assert.equal(guessed.size, 0, where);
      const { shown, hidden } = getTree(at(state, position));
      assert.equal(new Set(shown.map(({ depth, line }) => `${depth} ${line}`)).size, shown.length, where);
      assert.ok(shown.length <= 28 && (shown.some(({ isTip }) => isTip) || !(shown.length + hidden)), where);
      for (const { move, fate } of shown) {
        if (fate === "standing") assert.equal(grids[position][move[0]][move[1]], move[2], where);
        fatesSeen.add(fate);
      }
      linesSeen.add(acting);
    }
  }
  assert.deepEqual(linesSeen, new Set(Object.keys(CAPTIONS_BY_LINE).map(Number)));
  assert.equal(fatesSeen.size, 3);
});

test("no branch that is crossed out has a solution", async () => {
  let count = 0;
  for (const board of [GUESSES, STEERED, ...BOARDS]) {
    const reply = await replyFor("meander", board);
    const grids = boardsOf(reply);
    for (const { from } of getSearch(reply).branches.filter(({ isRefuted }) => isRefuted)) {
      assert.equal((await replyFor("meander?trace=0", asText(grids[from]))).answer.solution, null, board);
      count++;
    }
  }
  assert.ok(count >= scale(10), `Only ${count} were crossed out.`);
});

test("a question's answer is the only tile that its cell can take", async () => {
  let count = 0;
  for (const board of [GUESSES, ...BOARDS.filter((each) => each.length < 45)]) {
    const { state } = await watched(board);
    const { trace } = getTrace(state);
    const grids = boardsOf(getTrace(state));
    const questions = listQuestions(state);
    for (const [index, question] of questions.entries()) {
      const [row, col] = trace[question.at].set[0];
      const { shares } = await replyFor("meander/shares", asText(grids[question.at]));
      assert.deepEqual([grids[question.at][row][col], shares[row][col][question.answer - 1]], [0, 1], board);
      assert.ok(question.until < (questions[index + 1]?.at ?? Infinity), "The reason has a moment of its own.");
      count++;
    }
  }
  assert.ok(count >= scale(50), `Only ${count} were asked.`);
});

test("Predict asks before it spoils a game, and starts from the clues", async () => {
  const tab = (await watched(GUESSES)).act(chooseMode, "play");
  await tab.act(loadText, "0000/0030/0000/0000", "paste").finish();
  tab.act(putTile, 0, 5).act(startPredict);
  assert.deepEqual([tab.state.mode, tab.state.spoiler, tab.state.quiz], ["play", "predict", null]);
  await tab.act(spoilAnyway).finish();
  assert.deepEqual(tab.link.view, { mode: "try", tiles: "5000.0000.0000.0000", at: "0" });
  assert.equal(tab.act(chooseMode, "play").state.quiz, null);
  assert.ok(tab.act(startPredict).state.quiz, "It asks only once.");
});

test("a round outlasts a reload, and starts afresh on another board", async () => {
  const tab = (await watched(GUESSES)).act(seek, 30, "jump").act(startPredict);
  const { position } = tab.state.playback;
  const questions = listQuestions(tab.state);
  await tab
    .act(answerQuestion, questions, questions.find((each) => each.at === position).answer)
    .reload()
    .finish();
  assert.deepEqual(tab.link.view, { mode: "try", round: String(position), marks: "1", at: String(position + 1) });
  await tab.act(loadText, "06/00", "file").finish();
  assert.deepEqual(tab.link.view, { mode: "try", at: "0" });
});
