/** @import { Point } from "../draw/maths.js" */
/** @import { Pen } from "../draw/pen.js" */
/** @import { Holds, Result, Scene } from "./scene.js" */
import { clamp } from "../draw/maths.js";
import { COLOURS } from "./lanes.js";
import { least, most, ratio, scaled, short } from "./numbers.js";

export const CHART_MARGIN = 14;
const CURVE_STEPS = 64n;
const MOST_DOTS = 40n;
/** Holds are counted in 4096ths here, so that the curve and a moving window stay smooth in exact integers. */
const FINE = 4096n;

/**
 * A window part of the way to a narrower one, shrinking by equal factors in equal times.
 * @param {Holds} from @param {Holds} to @param {number} t
 * @returns {Holds} In 4096ths.
 */
function fineWindow(from, to, t) {
  const [wide, narrow] = [from[1] - from[0], to[1] - to[0]];
  if (t === 1 || wide <= narrow || !narrow) return [to[0] * FINE, to[1] * FINE];
  const factor = wide / narrow;
  const doublings = (factor < 2n ** 50n ? Math.log2(ratio(wide, narrow)) : factor.toString(2).length - 1) * (1 - t);
  const width = scaled((narrow * FINE) << BigInt(Math.floor(doublings)), 2 ** (doublings % 1));
  const low = to[0] * FINE - ((to[0] - from[0]) * (width - narrow * FINE)) / (wide - narrow);
  return [low, low + width];
}

/**
 * Distance against hold, with the record line and the winning band.
 * @param {Pen} pen @param {Scene} scene @param {Holds} earlierWindow @param {number} t
 */
export function drawChart(pen, scene, earlierWindow, t) {
  const { race } = scene;
  const [low, high] = fineWindow(earlierWindow, scene.window, t);
  const [left, right, top, bottom] = [CHART_MARGIN, pen.width - CHART_MARGIN, 26, pen.height - 26];
  /** @param {bigint} hold */
  const distance = (hold) => hold * (race.time * FINE - hold);
  const record = race.record * FINE ** 2n;
  const heights = [record, ...[low, high, most(low, least(high, race.bestHold * FINE))].map(distance)];
  const floor = least(...heights);
  const [span, rise] = [most(FINE, high - low), most(FINE ** 2n, most(...heights) - floor)];
  /** @param {bigint} hold */
  const xOf = (hold) => left + (right - left) * clamp(ratio(hold - low, span));
  /** @param {bigint} height */
  const yOf = (height) => bottom - (bottom - top - 8) * ratio(height - floor, rise);

  for (const [holds, fill, opacity] of /** @type {const} */ ([
    [scene.band, "good", 0.16],
    [scene.bounds, "lit", 0.5],
  ])) {
    const [start, end] = holds?.map((hold) => xOf(hold * FINE)) ?? [];
    if (holds) pen.rect(start - 2, top, end - start + 4, bottom - top, 0, { fill, opacity });
  }
  pen.path(`M${left} ${top}V${bottom}H${right}`, { stroke: "line", width: 1.5 });
  /** @type {Point[]} */
  const curve = [];
  for (let step = 0n; step <= CURVE_STEPS; step++) {
    const hold = low + ((high - low) * step) / CURVE_STEPS;
    curve.push([xOf(hold), yOf(distance(hold))]);
  }
  pen.line(curve, { stroke: "accent", width: 3 });
  pen.path(`M${left} ${yOf(record)}H${right}`, { stroke: "bad", width: 2, dash: [5] });
  const label = `record ${short(race.record)}`;
  const labelWidth = pen.measure(label, 12, "bold") + 6;
  pen.rect(right + 3 - labelWidth, yOf(record) - 20, labelWidth, 15, 4, { fill: "card", opacity: 0.85 });
  pen.text(label, right, yOf(record) - 12, 12, "bad", "bold end");
  for (const hold of dotsOf(scene, t)) {
    const fine = hold * FINE;
    if (fine >= low && fine <= high) drawDot(pen, xOf(fine), yOf(distance(fine)), race.result(hold));
  }
  pen.text(`distance, ${short(floor / FINE ** 2n)} to ${short((floor + rise) / FINE ** 2n)} mm`, left, 9, 12, "soft");
  pen.text(short(low / FINE), left, bottom + 15, 12, "soft");
  pen.text("hold (ms)", (left + right) / 2, bottom + 15, 12, "soft", "middle");
  pen.text(short(high / FINE), right, bottom + 15, 12, "soft", "end");
}

/** Every hold once a narrow window is counted; else those tried, but not one that is still sailing. @param {Scene} scene @param {number} t */
function dotsOf({ isCounted, window: [low, high], tried, launching }, t) {
  if (isCounted && high - low <= MOST_DOTS)
    return Array.from({ length: Number(high - low) + 1 }, (_, at) => low + BigInt(at));
  return launching.length === 1 && t < 1 ? tried.slice(0, -1) : tried;
}

/** @param {Pen} pen @param {number} x @param {number} y @param {Result} result */
function drawDot(pen, x, y, result) {
  if (result === "tie") pen.path(`M${x} ${y - 7}l7 7l-7 7l-7 -7z`, { fill: "card", stroke: "cross", width: 2.5 });
  else pen.circle(x, y, 4.5, { fill: result === "win" ? "good" : "card", stroke: COLOURS[result], width: 1.5 });
}
