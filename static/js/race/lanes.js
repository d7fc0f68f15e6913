/** @import { Pen } from "../draw/pen.js" */
/** @import { Scene } from "./scene.js" */
import { clamp } from "../draw/maths.js";
import { most, ratio, short } from "./numbers.js";
import { LANES } from "./scene.js";

export const COLOURS = { win: "good", tie: "cross", lose: "soft" };
const VERDICTS = { win: "wins", tie: "tie: no win", lose: "loses" };
const HULL_AND_SAIL = "M-38 0H0L-9 10H-33ZM-22 -3V-20L-7 -3Z";
const TOP = 20;
const START = 46;
const CLEARANCE = 10;

/**
 * Boats that charge and then sail. While one is launched, `t` is the share of the race's time that has passed.
 * @param {Pen} pen @param {Scene} scene @param {number} t
 */
export function drawLanes(pen, { race, lanes, launching }, t) {
  const [pitch, length] = [(pen.height - TOP) / LANES, pen.width - 60];
  const { recordAt, isToScale, reach } = courseOf(race, length);
  // In a low lane the words share the boat's line, on the side that it leaves free.
  const isLow = pitch < 44;
  for (const lane of lanes.keys())
    pen.rect(0, TOP + lane * pitch + 2, pen.width, pitch - 4, Math.min(8, pitch / 5), { fill: "water" });
  const recordX = START + recordAt;
  const stretches = lanes.map(
    (_, lane) => `M${recordX} ${TOP + lane * pitch + (isLow ? 2 : 22)}V${TOP + (lane + 1) * pitch}`,
  );
  pen.path(stretches.join(""), { stroke: "bad", width: 2, dash: [5] });
  pen.text("record", clamp(recordX, 24, pen.width - 24), 9, 12, "bad", "bold middle");
  if (!isToScale) pen.text("not to scale", pen.width, 9, 12, "soft", "end");
  const size = isLow ? pitch / 42 : Math.min(1, pitch / 62);
  for (const [lane, hold] of lanes.entries()) {
    const y = TOP + (lane + (isLow ? 0.62 : 0.68)) * pitch;
    /** @type {(x: number, fill: string) => void} */
    const boat = (x, fill) =>
      pen.box({ x, y, width: 0, height: 0 }, (small) => small.path(HULL_AND_SAIL, { fill }), size);
    if (hold === null) {
      boat(START, "line");
      continue;
    }
    const clock = launching.includes(lane) ? t : 1;
    const held = race.time ? ratio(hold, race.time) : 1;
    const sailed = clock === 1 ? 1 : clamp((clock - held) / (1 - held || 1));
    const [result, distance] = [race.result(hold), race.distance(hold)];
    const x = START + reach(distance) * sailed;
    const colour = clock < 1 ? "accent" : COLOURS[result];
    if (!isLow)
      pen.path(`M${START - 20 * size} ${y + 9 * size}H${x - 20 * size}`, { stroke: "accent", width: 3, opacity: 0.3 });
    boat(x, colour);
    if (clock < held) drawCharge(pen, y, size, clock);
    const doing =
      clock === 1 ? ` → ${short(distance)}, ${VERDICTS[result]}` : clock < held ? ", charging" : ", sailing";
    const label = `hold ${short(hold)}${doing}`;
    if (!isLow) pen.text(label, 8, TOP + lane * pitch + 13, 12, colour, "bold");
    else {
      const [width, middle] = [pen.measure(label, 11, "bold"), TOP + (lane + 0.5) * pitch];
      const left = x > pen.width / 2 ? 8 : pen.width - 8 - width;
      if (recordX > left && recordX < left + width) pen.rect(recordX - 2, middle - 7, 4, 14, 0, { fill: "water" });
      pen.text(label, left, middle, 11, colour, "bold");
    }
  }
}

/**
 * How far along a lane each distance is. A tiny record is moved out, and only a tie stops on its line.
 * @param {Scene["race"]} race @param {number} length
 */
function courseOf(race, length) {
  const { record } = race;
  const furthest = most(1n, race.distance(race.bestHold), record);
  const isToScale = !record || 20n * record >= furthest;
  const recordAt = length * (isToScale ? ratio(record, furthest) : 0.25);
  /** @param {bigint} distance */
  function reach(distance) {
    if (distance === record) return recordAt;
    if (distance < record) return Math.min(recordAt * ratio(distance, record), recordAt - CLEARANCE);
    return recordAt + Math.max(CLEARANCE, (length - recordAt) * ratio(distance - record, furthest - record));
  }
  return { recordAt, isToScale, reach };
}

/** @param {Pen} pen @param {number} y @param {number} size @param {number} charge */
function drawCharge(pen, y, size, charge) {
  pen.rect(START + 8, y - 4 * size, 80, 10 * size, 3, { fill: "card" });
  pen.rect(START + 8, y - 4 * size, 80 * charge, 10 * size, 3, { fill: "accent" });
}
