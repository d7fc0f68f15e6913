// From a pointer's path in pixels to the drawing, through the page's own gesture, hand and state.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspectLayers } from "../../../static/js/meander/games/game.js";
import { beginGesture } from "../../../static/js/meander/input/gesture.js";
import { Hand } from "../../../static/js/meander/input/hand.js";
import { readBoard, readGrid, spellBoard } from "../../../static/js/meander/rules/board.js";
import { listStrands } from "../../../static/js/meander/rules/strands.js";
import { getSureBoard } from "../../../static/js/meander/rules/tiles-shown.js";
import { getEditableDrawing } from "../../../static/js/meander/state/playing.js";
import { chooseMode } from "../../../static/js/meander/state/puzzle.js";
import { getCaption } from "../../../static/js/meander/state/reasons.js";
import { getLayers } from "../../../static/js/meander/state/state.js";
import { openSnapshot } from "../../../static/js/state/page.js";
import { dice } from "../support/dice.js";
import { scale } from "../support/effort.js";
import { replyFor, Tab } from "../support/tab.js";

const CELL = 44;
const WOBBLE = 3;
const MIDDLES = [
  [0.5, 0],
  [1, 0.5],
  [0.5, 1],
  [0, 0.5],
];

const tab = await Tab.open("meander");
const hand = new Hand(
  {
    get state() {
      return tab.state;
    },
    act: tab.act.bind(tab),
    show() {},
  },
  () => {},
);
const play = (input, view = {}) => tab.act(openSnapshot, tab.puzzle, { input, view: { mode: "play", ...view } });
const found = () => inspectLayers(getLayers(tab.state));

/** Press at the first point, go through the others and let go. They are in pixels. */
function drag(...points) {
  const [first, ...others] = points.map((point) => point.map((pixels) => pixels / CELL));
  const gesture = beginGesture(hand, "line", first, CELL);
  for (const point of others) gesture.moveTo(point);
  gesture.finish(false);
}

/** The point of a loop that is so many arcs along it, in pixels. */
function pointOn({ cols }, arcs, along) {
  const [cell, wayIn, wayOut] = arcs[Math.floor(along) % arcs.length];
  const t = along % 1;
  const from = MIDDLES[wayIn];
  const to = MIDDLES[wayOut];
  const corner = [0, 1].map((axis) => (from[axis] === 0.5 ? to[axis] : from[axis]));
  const cos = Math.cos((t * Math.PI) / 2);
  const sin = Math.sin((t * Math.PI) / 2);
  const inCell = (axis) =>
    (wayIn + wayOut) % 2
      ? corner[axis] + (from[axis] - corner[axis]) * cos + (to[axis] - corner[axis]) * sin
      : from[axis] + (to[axis] - from[axis]) * t;
  return [CELL * ((cell % cols) + inCell(0)), CELL * (Math.floor(cell / cols) + inCell(1))];
}

/** Where strokes begin and end along a loop: at borders, on tips, in the middles of cells, and anywhere. */
function cutsAlong(length, { below }) {
  const cuts = [];
  for (let along = 0; along < length - 0.7; ) {
    cuts.push(along);
    const within = [0, 0, 0.12, 0.5, 0.88, below(100) / 100][below(6)];
    const next = Math.floor(along) + 1 + below(3) + within;
    along = next - along < 0.7 ? next + 1 : next;
  }
  return [...cuts, length];
}

test("a true solution, drawn in wobbly pieces that begin and end anywhere, is never marked and wins", async () => {
  for (let seed = 0; seed < scale(150); seed++) {
    const { below } = dice(seed);
    const { input } = await replyFor(`meander/new?size=${4 + (seed % 3)}&seed=${seed % 12}`);
    const solution = readGrid((await replyFor("meander?trace=0", input)).answer.solution);
    const { arcs } = listStrands(solution)[0];
    play(spellBoard({ ...solution, tiles: solution.tiles.map((tile) => (below(10) < seed % 4 ? tile : 0)) }));
    const cuts = cutsAlong(arcs.length, { below });
    const pieces = [];
    for (const [at, end] of cuts.slice(1).entries()) pieces.splice(below(at + 1), 0, [cuts[at], end]);
    for (const [start, end] of pieces) {
      const count = Math.ceil(5 * (end - start));
      const points = Array.from({ length: count + 1 }, (_, at) =>
        pointOn(solution, arcs, start + ((end - start) * at) / count).map(
          (exact) => exact + below(2 * WOBBLE + 1) - WOBBLE,
        ),
      );
      if (!found().isSolved) drag(...(below(2) ? points : points.reverse()));
      assert.deepEqual([found().badEnds, found().earlyLoops], [[], []], `Seed ${seed}`);
      const isTrue = getSureBoard(getEditableDrawing(tab.state)).tiles.every(
        (tile, cell) => !tile || tile === solution.tiles[cell],
      );
      assert.ok(isTrue, `Seed ${seed}`);
    }
    assert.ok(found().isSolved, `Seed ${seed}`);
  }
});

test("a drag from tip to tip within a cell draws that arc, and the same drag again takes it away", () => {
  play("020.001.000");
  drag([66, 47], [74, 60], [85, 66]);
  assert.equal(found().board.tiles[4], 4);
  drag([66, 47], [74, 60], [85, 66]);
  assert.equal(found().board.tiles[4], 0);
});

test("a line that is let go on another end's tip joins it", () => {
  play("0656.4030.5760.4340", { lesson: "basics", tiles: "5000.0000.0000.0000" });
  drag([154, 47], [154, 110], [154, 150], [136, 154]);
  assert.deepEqual(
    [7, 11, 15].map((cell) => found().board.tiles[cell]),
    [2, 2, 3],
  );
  assert.match(getCaption(tab.state).text, /^Four ends/);
});

test("a tap that slips a few pixels is a tap, even over a border", () => {
  for (const points of [
    [
      [22, 22],
      [28, 27],
    ],
    [
      [42, 22],
      [49, 22],
    ],
  ]) {
    play("000.000");
    drag(...points);
    assert.deepEqual(readBoard(getLayers(tab.state).tiles).tiles, [5, 0, 0, 0, 0, 0]);
  }
});

test("a drag along a line erases it, from tip to tip too", () => {
  play("0000.0000");
  drag([22, 22], [154, 22]);
  drag([30, 22], [146, 22]);
  assert.deepEqual([getLayers(tab.state).arcs, getLayers(tab.state).ends], [undefined, undefined]);
});

test("in Edit clues, a drag that makes no whole tile says why", () => {
  play("000.000").act(chooseMode, "edit");
  drag([22, 22], [66, 22]);
  assert.match(getCaption(tab.state).text, /^A clue is a whole tile/);
});
