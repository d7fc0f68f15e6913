import assert from "node:assert/strict";
import { test } from "node:test";
import { getDrawing, inspectLayers, makeBlankLike, pickOwnLayers } from "../../../static/js/meander/games/game.js";
import {
  getCell,
  getNeighbour,
  getPlace,
  readBoard,
  readGrid,
  spellBoard,
} from "../../../static/js/meander/rules/board.js";
import { readDrawing } from "../../../static/js/meander/rules/drawing.js";
import { inspectDrawing } from "../../../static/js/meander/rules/inspection.js";
import { applyStroke } from "../../../static/js/meander/rules/moves.js";
import { listStrands } from "../../../static/js/meander/rules/strands.js";
import { getSureBoard } from "../../../static/js/meander/rules/tiles-shown.js";
import { askForCheck, askForHint, getHelpReply } from "../../../static/js/meander/state/help.js";
import {
  drawStroke,
  endSupposition,
  putTile,
  startSupposition,
  tapCell,
  undoOrRedoMove,
} from "../../../static/js/meander/state/playing.js";
import { getLayers } from "../../../static/js/meander/state/state.js";
import { loadText } from "../../../static/js/state/text-box.js";
import { dice } from "../support/dice.js";
import { scale } from "../support/effort.js";
import { replyFor, Tab } from "../support/tab.js";

const line = (cells) => ({ kind: "line", spots: cells.map((cell) => [cell]) });
const blankOn = (clues) => readDrawing({ clues, tiles: makeBlankLike(clues) });
/** Cells as `row column`, counted from 1. */
const cellsAt = (size, text) => text.split(" ").map(([row, col]) => getCell(size, [row - 1, col - 1]));
const stroked = (clues, ...paths) =>
  paths.reduce((drawing, path) => applyStroke(drawing, cellsAt(drawing, path)), blankOn(clues));
const playing = async (text) => (await Tab.open("meander")).enter(text);

/** A solution, with a random share of its tiles as clues. */
async function puzzleFor(seed) {
  const { below } = dice(seed);
  const { input } = await replyFor(`meander/new?size=${4 + (seed % 4)}&seed=${seed % 12}`);
  const solution = readGrid((await replyFor("meander?trace=0", input)).answer.solution);
  const share = below(5);
  return {
    solution,
    clues: spellBoard({ ...solution, tiles: solution.tiles.map((tile) => (below(10) < share ? tile : 0)) }),
  };
}

/** The solution's loop, cut at random into strokes that come in any order and either direction. */
function strokesOf(solution, { below }) {
  const ring = listStrands(solution)[0].arcs.map(([cell]) => cell);
  const strokes = [];
  const first = below(ring.length);
  const longest = 1 + below(7);
  for (let at = 0, length; at < ring.length; at += length) {
    length = Math.min(1 + below(longest), ring.length - at);
    const cells = Array.from({ length: length + 1 }, (_, step) => ring[(first + at + step) % ring.length]);
    strokes.splice(below(strokes.length + 1), 0, below(2) ? cells : cells.reverse());
  }
  return strokes;
}

test("any part of a true solution, in any order and by any strokes, is never marked, and the whole wins", async () => {
  for (let seed = 0; seed < scale(150); seed++) {
    const { solution, clues } = await puzzleFor(seed);
    let drawing = blankOn(clues);
    for (const cells of strokesOf(solution, dice(seed))) {
      drawing = applyStroke(drawing, cells);
      const { badEnds, earlyLoops } = inspectDrawing(drawing);
      assert.deepEqual([badEnds, earlyLoops], [[], []], `Seed ${seed}`);
      assert.ok(
        getSureBoard(drawing).tiles.every((tile, cell) => !tile || tile === solution.tiles[cell]),
        `Seed ${seed}`,
      );
    }
    assert.ok(inspectDrawing(drawing).isSolved, `Seed ${seed}`);
  }
});

test("any such part passes Check, which agrees with the page on when it is solved", async () => {
  for (let seed = 0; seed < scale(12); seed++) {
    const { solution, clues } = await puzzleFor(seed);
    const tab = await playing(clues.replaceAll(".", "/"));
    for (const cells of strokesOf(solution, dice(seed))) {
      const { finishable, text } = getHelpReply(
        (await tab.act(drawStroke, line(cells)).act(askForCheck).finish()).state,
      );
      assert.deepEqual(
        [finishable, text.startsWith("Solved")],
        [true, inspectLayers(getLayers(tab.state)).isSolved],
        `Seed ${seed}`,
      );
    }
  }
});

test("hints lead from any scribble to a win", async () => {
  for (let seed = 0; seed < scale(16); seed += 3) {
    const { input } = await replyFor(`meander/new?size=5&level=hard&seed=${seed}`);
    const { below, pick } = dice(seed);
    const tab = await playing(input);
    const size = readBoard(input);
    for (let scribble = 0; scribble < seed; scribble++) {
      const cell = getCell(size, [1 + below(3), 1 + below(3)]);
      const side = below(4);
      pick([
        () => tab.act(tapCell, cell),
        () =>
          tab.act(
            drawStroke,
            line([getNeighbour(size, cell, side), cell, getNeighbour(size, cell, (side + 1 + below(3)) % 4)]),
          ),
        () => tab.act(drawStroke, line([getNeighbour(size, cell, side), cell])),
        () => tab.act(drawStroke, { kind: "cross", spots: [[cell, side]] }),
        () => tab.act(drawStroke, { kind: "shade", spots: [getPlace(size, cell)] }),
      ])();
    }
    for (let presses = 0; !inspectLayers(getLayers(tab.state)).isSolved; presses++) {
      assert.ok(presses < 400, `Seed ${seed} is stuck on ${JSON.stringify(getHelpReply(tab.state))}`);
      await tab.act(askForHint).finish();
    }
  }
});

test("a line through half of a 7 or 8 awaits its second arc", () => {
  const found = inspectDrawing(
    stroked("0000010.0008002.0050600.0004070.5010070.0000000.0000000", "11 12 13 23 24 34 35 45"),
  );
  assert.deepEqual([found.badEnds, found.board.tiles[17]], [[], 4]);
});

test("a line waits where its stroke ended, and turns with the next", () => {
  const clues = "00000.08800.00000.04806.00000";
  assert.equal(inspectDrawing(stroked(clues, "11 12 22 23 33")).board.tiles[12], 0);
  assert.equal(inspectDrawing(stroked(clues, "11 12 22 23 33", "33 34 24")).board.tiles[12], 4);
});

test("a stroke carries on from a clue, and from in front of a loose end", () => {
  assert.equal(stroked("5000.0000", "11 12").ends[1], 1 << 3);
  assert.equal(spellBoard(inspectDrawing(stroked("5000.0000", "12 13 14")).board), "5110.0000");
});

test("retracing erases just what it goes over", () => {
  const drawing = stroked("00000.00000", "11 12 13 14 15", "12 13 14");
  assert.deepEqual(
    [spellBoard(inspectDrawing(drawing).board), drawing.ends.slice(0, 5)],
    ["00000.00000", [2, 8, 0, 2, 8]],
  );
});

test("what can be no part of a solution is marked", () => {
  assert.deepEqual(inspectDrawing(stroked("000.010.000", "12 22")).badEnds, [[1, 2]]);
  assert.equal(inspectDrawing(stroked("0000.0000.0000", "11 12 22 21 11")).earlyLoops.length, 1);
  const drawing = readDrawing({ clues: "000.000.000", tiles: "000.040.000" });
  assert.deepEqual(inspectDrawing({ ...drawing, ends: drawing.ends.with(3, 2) }).badEnds, [[3, 1]]);
});

test("pencil marks are undone like moves, and wrong ones don't keep a board from winning", async () => {
  const tab = (await playing("000/000")).act(drawStroke, { kind: "cross", spots: [[0, 1]] });
  tab.act(drawStroke, { kind: "shade", spots: [[1, 1]] }).act(drawStroke, { kind: "shade", spots: [[1, 1]] });
  assert.equal(getLayers(tab.state).pencil, "900.000");
  assert.equal(getLayers(tab.act(undoOrRedoMove, -1).state).pencil, "500.000");
  for (const [cell, tile] of [5, 1, 6, 4, 1, 3].entries()) tab.act(putTile, cell, tile);
  assert.equal(tab.state.wins, 1);
});

test("a supposition is kept or taken back in one press, through a reload too", async () => {
  const tab = (await playing("0000/0000/0000")).act(putTile, 0, 5);
  const before = getDrawing(getLayers(tab.state));
  tab
    .act(startSupposition)
    .act(putTile, 0, 0)
    .act(drawStroke, line([1, 2, 6]))
    .act(drawStroke, { kind: "cross", spots: [[5, 2]] })
    .reload();
  const { firm, ...supposed } = tab.link.view;
  assert.deepEqual(getDrawing(getLayers(tab.act(endSupposition, false).state)), before);
  assert.equal(getLayers(tab.act(undoOrRedoMove, -1).state).firm, firm);
  assert.deepEqual({ mode: "play", ...pickOwnLayers(getLayers(tab.act(endSupposition, true).state)) }, supposed);
});

test("a drag through the other arc of a 7 or 8 turns it over, and erases nothing", () => {
  const clues = "000.000.000";
  for (const seven of [
    ["12 22", "21 22", "32 22", "23 22"],
    ["12 22 21", "32 22 23"],
  ])
    assert.deepEqual(
      [seven, [...seven, "12 22 23"]].map((paths) => inspectDrawing(stroked(clues, ...paths)).board.tiles[4]),
      [7, 8],
    );
});

test("a bend stays as it was shown when more lines come to its cell, and is still no claim", () => {
  const clues = "000.000.000";
  for (const [bend, others, tiles] of [
    [
      ["12 22", "22 23"],
      ["32 22", "22 21"],
      [4, 4, 8],
    ],
    [
      ["32 22", "22 23"],
      ["12 22", "22 21"],
      [5, 5, 7],
    ],
  ]) {
    const drawings = [0, 1, 2].map((count) => stroked(clues, ...bend, ...others.slice(0, count)));
    assert.deepEqual(
      drawings.map((drawing) => inspectDrawing(drawing).board.tiles[4]),
      tiles,
    );
    assert.equal(getSureBoard(drawings[2]).tiles[4], 0);
  }
});

test("playing on puts a refused paste aside", async () => {
  const tab = await (await playing("000/000")).act(loadText, "hello world", "paste").finish();
  assert.deepEqual(
    [tab.waitingFor, tab.act(putTile, 0, 5).waitingFor, tab.state.box.drafts],
    ["text", null, ["hello world"]],
  );
});
