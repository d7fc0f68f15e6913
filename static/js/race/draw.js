// The race's picture; webviz/race/picture.py is its still twin.
/** @import { Pen } from "../draw/pen.js" */
/** @import { Holds, RaceEvent, Scene } from "./scene.js" */
import { ease } from "../draw/maths.js";
import { grouped } from "../lib/words.js";
import { drawChart } from "./chart.js";
import { drawLanes } from "./lanes.js";
import { short } from "./numbers.js";

const HEADER = 62;
const NARROW = 560;
const LONGEST_DIGITS = 26;

/** Where the lanes and the chart go: side by side, or one above the other. @param {{width: number, height: number}} canvas */
export function boxesIn({ width, height }) {
  const room = height - HEADER - 4;
  if (width < NARROW) {
    const lanes = { x: 4, y: HEADER - 6, width: width - 8, height: room * 0.54 };
    return { lanes, chart: { ...lanes, y: lanes.y + lanes.height + 6, height: room * 0.46 } };
  }
  const lanes = { x: 12, y: HEADER, width: width / 2 - 18, height: room - 6 };
  return { lanes, chart: { ...lanes, x: width / 2 + 6 } };
}

/**
 * @param {Pen} pen @param {Scene} scene
 * @param {{races: number, part: number, event?: RaceEvent, earlierWindow: Holds, t: number}} state
 */
export function drawRace(pen, scene, { races, part, event, earlierWindow, t }) {
  const { race, index } = scene;
  const isNarrow = pen.width < NARROW;
  pen.text(part === 1 ? `Race ${grouped(index + 1)} of ${grouped(races)}` : "One race", 16, 22, 19, "ink", "bold");
  pen.text(`${short(race.time)} ms, record ${short(race.record)} mm`, 16, 46, isNarrow ? 12 : 14, "soft");
  if (scene.isCounted) {
    const answer = event?.kind === "answer" ? BigInt(event.value ?? 0) : null;
    const [count, what] = [short(answer ?? race.ways), answer === null ? "winning holds" : `part ${part}`];
    pen.text(count, pen.width - 16, 22, isNarrow && count.length > 9 ? 16 : 26, "accent", "bold end");
    if (!isNarrow || race.record < 10n ** 8n) pen.text(what, pen.width - 16, 46, isNarrow ? 12 : 14, "soft", "end");
  }
  const boxes = boxesIn(pen);
  pen.box(boxes.lanes, (inside) => drawLanes(inside, scene, t));
  pen.box(boxes.chart, (inside) => drawChart(inside, scene, earlierWindow, ease(t)));
}

/**
 * Part 2's start: each line's numbers slide together as `t` goes from 0 to 1.
 * @param {Pen} pen @param {string[][]} lines @param {number} t
 */
export function drawJoining(pen, lines, t) {
  const longest = Math.max(...lines.map((line) => line.slice(0, LONGEST_DIGITS).join(" ").length));
  const size = Math.min(50, (1.45 * pen.width) / Math.min(LONGEST_DIGITS, longest));
  for (const [row, label] of ["Time", "Distance"].entries()) {
    const spaced = lines[row].slice(0, LONGEST_DIGITS).join(" ");
    const groups = (spaced.length > LONGEST_DIGITS ? `${spaced.slice(0, LONGEST_DIGITS - 1)}…` : spaced).split(" ");
    const widths = groups.map((group) => pen.measure(group, size, "bold"));
    const [gap, y] = [0.5 * size * (1 - ease(t)), pen.height * (0.36 + 0.36 * row)];
    let x = (pen.width - widths.reduce((sum, width) => sum + width + gap, -gap)) / 2;
    pen.text(label, pen.width / 2, y - size, 16, "soft", "middle");
    for (const [index, group] of groups.entries()) {
      pen.text(group, x, y, size, t === 1 ? "accent" : "ink", "bold");
      x += widths[index] + gap;
    }
  }
}
