// The race's picture.
/** @import { Pen } from "../../draw/pen.js" */
/** @import { RaceEvent, Scene } from "../rules/scene.js" */

import { clamp, ease, mix } from "../../lib/maths.js";
import { counted, say } from "../../lib/words.js";
import { shortenNumber } from "../rules/numbers.js";
import { countHolds } from "../rules/search.js";
import { drawChart } from "./chart.js";
import { drawLanes } from "./lanes.js";
import { MARGINS } from "./plot.js";

const HEADER = 62;
const NARROW = 560;
/** On a larger canvas, as in Present, the whole picture is magnified. */
const FULL_SIZE = { width: 900, height: 420 };
/** On a lower one, as in a small embed, it is shrunk, since the chart would have no height left. */
const LOWEST = { stacked: 330, sideBySide: 240 };
/** Above a search, a narrow picture has room for the newest boat alone. */
const ONE_LANE = 50;
const LONGEST_DIGITS = 26;
const TRIES_FOR = { first: say("tries for the first win"), last: say("tries for the last win") };
const LEFT_FOR = { first: say("left for the first win"), last: say("left for the last win") };

/** @typedef {{width: number, height: number}} Size */

/**
 * @typedef {object} Motion How far each part of an event has come, from 0 to 1.
 * @property {Scene} earlier The scene that it sets out from.
 * @property {number} zoomed
 * @property {number} sailed
 * @property {number} closed
 * @property {number} searching How far the chart has made room for the brackets of a search.
 */

/** @param {Size} canvas */
function getScale({ width, height }) {
  const lowest = width < NARROW ? LOWEST.stacked : LOWEST.sideBySide;
  if (height < lowest) return height / lowest;
  return Math.max(1, Math.min(width / FULL_SIZE.width, height / FULL_SIZE.height));
}

/**
 * Where the lanes and the chart go: side by side, or one above the other.
 * @param {Size} picture
 * @param {number} searching
 */
function layOutBoxes({ width, height }, searching) {
  const room = height - HEADER - 4;
  if (width < NARROW) {
    const lanes = { x: 4, y: HEADER - 6, width: width - 8, height: mix(room * 0.46, ONE_LANE, searching) };
    return { lanes, chart: { ...lanes, y: lanes.y + lanes.height + 4, height: room - lanes.height + 4 } };
  }
  const lanes = { x: 12, y: HEADER, width: width / 2 - 18, height: room - 6 };
  return { lanes, chart: { ...lanes, x: width / 2 + 6 } };
}

/**
 * Where the chart begins on the canvas, and the ends of its axis of holds.
 * @param {Size} canvas
 */
export function locateChart(canvas, isSearching = false) {
  const scale = getScale(canvas);
  const { x, y, width } = layOutBoxes(
    { width: canvas.width / scale, height: canvas.height / scale },
    +isSearching,
  ).chart;
  return { x: x * scale, y: y * scale, left: (x + MARGINS.left) * scale, right: (x + width - MARGINS.right) * scale };
}

/**
 * A step of a search zooms, sails and then closes the bracket.
 * @param {Scene} scene
 * @param {Scene} earlier
 * @param {number} t
 * @returns {Motion}
 */
function getMotion({ search, hold }, earlier, t) {
  const isStep = search && hold !== null;
  const zoomed = ease(isStep ? clamp(t * 2.5) : t);
  const searching = !earlier.search === !search ? Number(Boolean(search)) : search ? zoomed : 1 - zoomed;
  if (!isStep) return { earlier, zoomed, searching, sailed: t, closed: 1 };
  return { earlier, zoomed, searching, sailed: clamp(t / 0.75), closed: ease(clamp((t - 0.75) * 4)) };
}

/**
 * @param {Pen} canvas
 * @param {Scene} scene
 * @param {{races: number, part: number, event?: RaceEvent, earlier: Scene, t: number, par?: number}} moment
 *   `par` is bisection's number of tries, once the viewer's search is over.
 */
export function drawRace(canvas, scene, { races, part, event, earlier, t, par }) {
  const motion = getMotion(scene, earlier, t);
  /** @param {Pen} pen */
  function draw(pen) {
    const title = part === 1 ? say("Race {number} of {races}", { number: scene.index + 1, races }) : say("One race");
    drawHeader(pen, scene, title, getCornerFigure(scene, part, event, motion.closed > 0, par));
    const boxes = layOutBoxes(pen, motion.searching);
    pen.box(boxes.lanes, (inside) => drawLanes(inside, scene, motion));
    pen.box(boxes.chart, (inside) => drawChart(inside, scene, motion));
  }
  canvas.box({}, draw, getScale(canvas));
}

/**
 * The number in the corner, and what it counts.
 * @param {Scene} scene
 * @param {number} part
 * @param {RaceEvent | undefined} event
 * @param {boolean} isClosed
 * @param {number} [par]
 * @returns {[string, string] | null}
 */
function getCornerFigure({ race, search, isCounted }, part, event, isClosed, par) {
  if (event?.kind === "answer") return [shortenNumber(BigInt(event.value ?? 0)), say("part {part}", { part })];
  if (isCounted) return [shortenNumber(race.ways), counted(race.ways, "winning hold", "winning holds")];
  if (!search) return null;
  const { tries, before, after } = search.steps[search.steps.length - 1];
  if (par) return [say("you {tries}, bisection {par}", { tries, par }), TRIES_FOR[search.edge]];
  return [shortenNumber(countHolds(isClosed ? after : before)), LEFT_FOR[search.edge]];
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {string} title
 * @param {[string, string] | null} figure
 */
function drawHeader(pen, { race }, title, figure) {
  const isNarrow = pen.width < NARROW;
  const time = shortenNumber(race.time);
  const record = shortenNumber(race.record);
  const facts = say("{time} ms, record {record} mm", { time, record });
  const size = isNarrow ? 12 : 14;
  pen.text(title, 16, 22, 19, "ink", "bold");
  pen.text(facts, 16, 46, size, "soft");
  if (!figure) return;
  const [count, what] = figure;
  const hasRoom = pen.measure(facts + what, size) < pen.width - 40;
  const isSmall = !hasRoom || (isNarrow && count.length > 9);
  pen.text(count, pen.width - 16, hasRoom ? 22 : 13, isSmall ? 16 : 26, "accent", "bold end");
  pen.text(what, pen.width - 16, hasRoom ? 46 : 30, size, "soft", "end");
}

/**
 * Part 2's start: each line's numbers slide together as `t` goes from 0 to 1.
 * @param {Pen} pen
 * @param {string[][]} lines
 * @param {number} t
 */
export function drawJoining(pen, lines, t) {
  const longest = Math.max(...lines.map((line) => line.slice(0, LONGEST_DIGITS).join(" ").length));
  const size = Math.min(50 * getScale(pen), (1.45 * pen.width) / Math.min(LONGEST_DIGITS, longest));
  for (const [row, label] of [say("Time"), say("Distance")].entries()) {
    const spaced = lines[row].slice(0, LONGEST_DIGITS).join(" ");
    const groups = (spaced.length > LONGEST_DIGITS ? `${spaced.slice(0, LONGEST_DIGITS - 1)}…` : spaced).split(" ");
    const widths = groups.map((group) => pen.measure(group, size, "bold"));
    const gap = 0.5 * size * (1 - ease(t));
    const y = pen.height * (0.36 + 0.36 * row);
    let x = (pen.width - widths.reduce((sum, width) => sum + width + gap, -gap)) / 2;
    pen.text(label, pen.width / 2, y - size, 16 * getScale(pen), "soft", "middle");
    for (const [index, group] of groups.entries()) {
      pen.text(group, x, y, size, t === 1 ? "accent" : "ink", "bold");
      x += widths[index] + gap;
    }
  }
}
