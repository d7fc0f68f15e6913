// Distance against hold.
/** @import { Point } from "../../lib/maths.js" */
/** @import { Pen } from "../../draw/pen.js" */
/** @import { Motion } from "./race.js" */
/** @import { Scene } from "../rules/scene.js" */

import { clamp } from "../../lib/maths.js";
import { say } from "../../lib/words.js";
import { estimateWidth, shortenNumber } from "../rules/numbers.js";
import { drawDot, drawSearch, drawWinners, getBracketExtent } from "./bracket.js";
import { labelLane } from "./lanes.js";
import { drawAxes, Plot } from "./plot.js";
import { FINE, mixWindows } from "./zoom.js";

const CURVE_STEPS = 64n;
const MOST_DOTS = 40n;
/** Of the height, for the brackets under the chart. */
const SEARCH_SHARE = 0.44;

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Motion} motion
 */
export function drawChart(pen, scene, motion) {
  const { earlier, zoomed, sailed, closed, searching } = motion;
  const { race, search, own } = scene;
  const isSailing = sailed < 1;
  const { band } = isSailing && scene.hold !== null ? earlier : scene;
  const below = pen.height * SEARCH_SHARE;
  const box = { width: pen.width, height: pen.height - below * searching };
  const plot = new Plot(box, scene, mixWindows(earlier.window, scene.window, zoomed), searching);
  const [start, end] = band ? plot.extent(band) : [0, 0];
  if (end > start) pen.rect(start, plot.top, end - start, plot.bottom - plot.top, 0, { fill: "good", opacity: 0.16 });
  if (search) {
    const [left, right] = getBracketExtent(plot, search.steps[search.steps.length - 1], closed);
    pen.rect(left, plot.top, right - left, plot.bottom - plot.top, 0, { fill: "lit", opacity: 0.5 });
    const under = { y: box.height, height: below };
    if (searching === 1) pen.box(under, (inside) => drawSearch(inside, plot, search, motion));
  }
  if (scene.isCounted && band) drawWinners(pen, plot, band);
  drawAxes(pen, plot);
  // Until a race is counted, the chart has only the holds that were tried.
  if (scene.isCounted) drawCurve(pen, plot);
  const marked = own ?? scene.asked ?? scene.hold;
  drawRecord(pen, plot, marked);
  if (marked !== null && plot.shows(marked)) drawMarker(pen, plot, marked, labelHold(scene, marked));

  const isOwnUntold = own === null || isSailing || scene.lanes[scene.lanes.length - 1].waits;
  for (const hold of [
    ...listDots(scene, isSailing),
    ...(scene.ownHolds ?? []).filter((each) => each !== own),
    ...(isOwnUntold ? [] : [own]),
  ]) {
    if (!plot.shows(hold)) continue;
    const x = plot.x(hold * FINE);
    const y = plot.y(plot.distance(hold * FINE));
    drawDot(pen, x, y, race.result(hold));
    if (hold === own) pen.circle(x, y, 10, { stroke: "ink", width: 2 });
  }
}

/**
 * @param {Scene} scene
 * @param {bigint} hold
 */
const labelHold = ({ own, asked }, hold) =>
  asked === null ? labelLane(hold, own !== null) : say("hold {hold}?", { hold: shortenNumber(hold) });

/**
 * @param {Pen} pen
 * @param {Plot} plot
 */
function drawCurve(pen, plot) {
  /** @type {Point[]} */
  const curve = [];
  for (let step = 0n; step <= CURVE_STEPS; step++) {
    const hold = plot.low + ((plot.high - plot.low) * step) / CURVE_STEPS;
    curve.push([plot.x(hold), plot.y(plot.distance(hold))]);
  }
  pen.line(curve, { stroke: "accent", width: 3 });
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {bigint | null} marked
 */
function drawRecord(pen, plot, marked) {
  const y = plot.y(plot.race.record * FINE ** 2n);
  const label = say("record {record}", { record: shortenNumber(plot.race.record) });
  pen.path(`M${plot.left} ${y}H${plot.right}`, { stroke: "bad", width: 2, dash: [5] });
  const meetsMarker = marked !== null && y < plot.top + 42 && 2n * marked * FINE > plot.low + plot.high;
  // Where the curve only rises, it leaves the lower right free, and where it only falls, the lower left.
  const rises = 2n * plot.high < plot.race.time * FINE;
  const falls = 2n * plot.low > plot.race.time * FINE;
  const isUnder = (rises || falls) && y < plot.bottom - 22;
  const isLeft = falls || (meetsMarker && !isUnder);
  drawTag(pen, plot, label, [isLeft ? plot.left : plot.right, isUnder ? y + 12 : y - 12], "bad");
}

/**
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {bigint} hold
 * @param {string} label
 */
function drawMarker(pen, plot, hold, label) {
  const x = plot.x(hold * FINE);
  pen.path(`M${x} ${plot.top}V${plot.bottom}`, { stroke: "ink", width: 1.5, dash: [1, 4] });
  drawTag(pen, plot, label, [x, plot.top + 9], "ink");
}

/**
 * A label on a patch of its own, kept inside the plot.
 * @param {Pen} pen
 * @param {Plot} plot
 * @param {string} label
 * @param {Point} middle
 * @param {string} colour
 */
function drawTag(pen, plot, label, [x, y], colour) {
  const width = estimateWidth(label, 12) + 4;
  const left = clamp(x - width / 2, plot.left + 2, plot.right - width);
  pen.rect(left, y - 7.5, width, 15, 4, { fill: "card", opacity: 0.85 });
  pen.text(label, left + width / 2, y, 12, colour, "bold middle");
}

/**
 * Every hold once a narrow window is counted; else those tried, but not one that is still sailing.
 * @param {Scene} scene
 * @param {boolean} isSailing
 */
function listDots({ isCounted, window: [low, high], tried, hold }, isSailing) {
  if (isCounted && high - low <= MOST_DOTS)
    return Array.from({ length: Number(high - low) + 1 }, (_, at) => low + BigInt(at));
  return isSailing && hold !== null ? tried.slice(0, -1) : tried;
}
