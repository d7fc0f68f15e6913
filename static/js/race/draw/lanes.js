// The boats, in the order tried. Their wakes and the record are always on one true scale.
/** @import { Pen, Style } from "../../draw/pen.js" */
/** @import { Motion } from "./race.js" */
/** @import { Lane, Scene } from "../rules/scene.js" */

import { clamp, ease, mix } from "../../lib/maths.js";
import { say } from "../../lib/words.js";
import { divideToFraction, estimateWidth, findMost, scaleBigInt, shortenNumber } from "../rules/numbers.js";

export const COLOURS = { win: "good", tie: "cross", lose: "soft" };
const VERDICTS = { win: say("wins"), tie: say("only ties"), lose: say("loses") };
const BOAT_LENGTH = 38;
const HULL_AND_SAIL = "M-38 0H0L-9 10H-33ZM-22 -3V-20L-7 -3Z";
/** How much of a boat lies beyond the end of its wake. However close it was, only a tie is across the record's line. */
const OVERHANG = { win: 1.05, tie: 0.5, lose: -0.05 };
/** @type {Style} */
const IDLE = { fill: "card", stroke: "soft", width: 2 };
const TOP = 20;
const LANES = 5;
/** Its two lines of words are then 10 px high. */
const LOWEST_LANE = 24;
/** A lower lane has no room for words above its boat, so they get a column of their own. */
const LOW_LANE = 46;

/**
 * @param {bigint} hold
 * @param {boolean} [isOwn]
 */
export const labelLane = (hold, isOwn) =>
  isOwn ? say("your hold {hold}", { hold: shortenNumber(hold) }) : say("hold {hold}", { hold: shortenNumber(hold) });

/**
 * The distance at the lanes' end. The best hold's would crush a small record against the start, or tell how hard the
 * record is to beat, so then it is that of the furthest boat in sight.
 * @param {Scene} scene
 * @param {number} count
 */
function getLaneLength({ race, lanes, isSecret }, count) {
  const best = findMost(1n, race.distance(race.bestHold), race.record);
  if (!isSecret && best <= 4n * race.record) return best;
  const sailed = lanes.slice(-count).filter(({ waits }) => !waits);
  return findMost(1n, 2n * race.record, ...sailed.map(({ hold }) => race.distance(hold)));
}

/** The lanes' measures, and how far along one each distance is. */
export class Course {
  /**
   * @param {{width: number, height: number}} box
   * @param {Scene} scene
   * @param {Pick<Motion, "earlier" | "zoomed">} motion
   */
  constructor({ width, height }, scene, { earlier, zoomed }) {
    this.race = scene.race;
    this.count = clamp(Math.floor((height - TOP) / LOWEST_LANE), 1, scene.own === null ? LANES : LANES + 1);
    this.pitch = (height - TOP) / this.count;
    this.isLow = this.pitch < LOW_LANE;
    this.size = Math.min(1, this.pitch / (this.isLow ? 40 : 68));
    this.waterline = (this.isLow ? 0.62 : 0.7) * this.pitch;
    this.boatLength = BOAT_LENGTH * this.size;
    const longest = [labelLane(this.race.time, true), `${shortenNumber(this.race.time ** 2n / 4n)}, ${VERDICTS.tie}`];
    const column = this.isLow ? Math.max(...longest.map((words) => estimateWidth(words, 10))) : 0;
    this.start = column + 10 + this.boatLength;
    this.end = width - 10 - this.boatLength;
    const from = getLaneLength(earlier, this.count);
    const to = getLaneLength(scene, this.count);
    this.reach = findMost(1n, from + scaleBigInt(to - from, zoomed));
    this.recordX = this.x(this.race.record);
  }

  /** @param {bigint} distance */
  x(distance) {
    return mix(this.start, this.end, clamp(divideToFraction(distance, this.reach)));
  }

  /**
   * Where a boat's bow comes to rest.
   * @param {bigint} hold
   */
  bow(hold) {
    return this.x(this.race.distance(hold)) + this.boatLength * OVERHANG[this.race.result(hold)];
  }
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Motion} motion
 */
export function drawLanes(pen, scene, motion) {
  const course = new Course(pen, scene, motion);
  const { pitch, count, recordX } = course;
  const shown = scene.lanes.slice(-count);
  // Once the lanes are full, the older boats move up and uncover the newest.
  const makesRoom = scene.lanes.length > Math.max(count, motion.earlier.lanes.length);
  const lag = makesRoom ? 1 - ease(clamp(motion.sailed * 4)) : 0;
  for (let row = count - 1; row >= 0; row--) {
    const lane = shown[row];
    const isNewest = row === shown.length - 1 && (!scene.isCounted || scene.own !== null);
    const y = TOP + (isNewest ? row : row + lag) * pitch;
    pen.box({ y, height: pitch }, (inside) => {
      const rim = isNewest ? { stroke: "ink", width: 2 } : {};
      inside.rect(1, 2, pen.width - 2, pitch - 4, Math.min(8, pitch / 5), { fill: "water", ...rim });
      inside.path(`M${recordX} ${course.isLow ? 2 : 22}V${pitch - 2}`, { stroke: "bad", width: 2, dash: [5] });
      if (lane) drawVoyage(inside, course, lane, lane.launch ? motion.sailed : 1, isNewest);
      else drawBoat(inside, course, course.start, IDLE);
    });
  }
  pen.text(say("record"), clamp(recordX, 24, pen.width - 24), 9, 12, "bad", "bold middle");
}

/**
 * A boat charges and then sails, as `t` goes from 0 to 1.
 * @param {Pen} pen
 * @param {Course} course
 * @param {Lane} lane
 * @param {number} t
 * @param {boolean} isNewest
 */
function drawVoyage(pen, course, { hold, isOwn, waits, launch }, t, isNewest) {
  const { race, start, size, recordX, waterline } = course;
  const result = race.result(hold);
  const distance = race.distance(hold);
  const held = race.time ? divideToFraction(hold, race.time) : 1;
  // The share of the race's time that has passed.
  const clock = waits ? held : mix(launch === "charged" ? held : 0, 1, t);
  const hasArrived = !waits && t === 1;
  const sailed = hasArrived ? 1 : clamp((clock - held) / (1 - held || 1));
  const colour = hasArrived ? COLOURS[result] : waits === "asked" ? "ink" : "accent";
  const wakeEnd = mix(start, course.x(distance), sailed);
  const wakeY = waterline + 8 * size;
  if (sailed) pen.path(`M${start} ${wakeY}H${wakeEnd}`, { stroke: "accent", width: 3, opacity: 0.45 });
  if (wakeEnd > recordX) pen.path(`M${recordX} ${wakeY}H${wakeEnd}`, { stroke: "good", width: 4 });
  drawBoat(pen, course, mix(start, course.bow(hold), sailed), waits === "asked" ? IDLE : { fill: colour });
  const isCharging = !sailed && waits !== "asked";
  if (isCharging) {
    const x = start + 8;
    const y = waterline - 4 * size;
    const width = 120 * size;
    pen.rect(x, y, width, 12 * size, 3, { fill: "card", stroke: "accent" });
    pen.rect(x, y, width * clock, 12 * size, 3, { fill: "accent" });
  }
  const underWay = waits === "asked" ? "?" : isCharging ? say("charging") : say("sailing");
  const outcome = hasArrived ? `${shortenNumber(distance)}, ${VERDICTS[result]}` : underWay;
  drawWords(pen, course, [labelLane(hold, isOwn), outcome], colour, isNewest);
}

/**
 * @param {Pen} pen
 * @param {Course} course
 * @param {number} bow
 * @param {Style} style
 */
function drawBoat(pen, { size, waterline }, bow, style) {
  pen.box({ x: bow, y: waterline }, (small) => small.path(HULL_AND_SAIL, style), size);
}

/**
 * @param {Pen} pen
 * @param {Course} course
 * @param {string[]} words
 * @param {string} colour
 * @param {boolean} isNewest
 */
function drawWords(pen, { isLow, pitch }, [hold, outcome], colour, isNewest) {
  if (isLow) {
    const size = Math.min(11, (pitch - 4) / 2);
    pen.text(hold, 6, (pitch - size) / 2, size, colour, "bold");
    pen.text(outcome, 6, (pitch + size) / 2, size, colour);
    return;
  }
  const words = `${hold} → ${outcome}`;
  pen.text(words, 8, 13, 12, colour, "bold");
  if (isNewest && estimateWidth(words, 12) < pen.width - 50)
    pen.text(say("newest"), pen.width - 9, 13, 11, "ink", "end");
}
