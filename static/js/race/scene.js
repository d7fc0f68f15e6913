// What is in the race's picture at one position; webviz/race/scene.py is its twin.
import { least, most } from "./numbers.js";

export const LANES = 5;

/** @typedef {{time: string, record: string, first: string | null, last: string | null, ways: string}} Summary */
/** @typedef {[bigint, bigint]} Holds From one hold to another. */
/** @typedef {"win" | "tie" | "lose"} Result */

/**
 * @typedef {object} RaceEvent
 * @property {string} kind
 * @property {string} text
 * @property {number} race
 * @property {Result} [result]
 * @property {string} [hold]
 * @property {string} [to]
 * @property {string} [low]
 * @property {string} [high]
 * @property {string} [value]
 * @property {string[]} [fleet]
 * @property {string[]} [window]
 */

/**
 * @typedef {object} Scene One race, and what the trace has found out about it so far.
 * @property {Race} race
 * @property {number} index
 * @property {(bigint | null)[]} lanes The hold of each lane's boat.
 * @property {number[]} launching The lanes whose boats the last event sends off.
 * @property {bigint[]} tried
 * @property {Holds | null} band The holds known to win.
 * @property {Holds | null} bounds Where bisection knows the edge to be.
 * @property {Holds} window
 * @property {boolean} isCounted
 */

export class Race {
  /** @param {Summary} summary */
  constructor({ time, record, first, last, ways }) {
    this.time = BigInt(time);
    this.record = BigInt(record);
    this.ways = BigInt(ways);
    this.bestHold = this.time / 2n;
    /** @type {Holds | null} */
    this.winners = first && last ? [BigInt(first), BigInt(last)] : null;
  }

  /** @param {bigint} hold */
  distance(hold) {
    return hold * (this.time - hold);
  }

  /** @param {bigint} hold @returns {Result} */
  result(hold) {
    const distance = this.distance(hold);
    return distance > this.record ? "win" : distance === this.record ? "tie" : "lose";
  }
}

/**
 * Looks only at the events of the race on screen, which are at most some hundred.
 * @param {Race[]} races @param {RaceEvent[]} trace @param {number} position
 * @returns {Scene}
 */
export function sceneAt(races, trace, position) {
  const now = trace[position - 1];
  const index = now?.race ?? 0;
  let start = position;
  while (trace[start - 1]?.race === index) start--;
  const [race, events] = [races[index], trace.slice(start, position)];
  const tried = events.flatMap(({ hold }) => (hold ? [BigInt(hold)] : []));
  const fleet = events.find((event) => event.fleet)?.fleet?.map(BigInt);
  const lanes = Array(LANES).fill(null);
  for (const [turn, hold] of (fleet ?? tried).entries()) lanes[turn % LANES] = hold;
  const wins = events.flatMap(({ result, hold, to }) => (result === "win" ? [BigInt(hold ?? to ?? 0)] : []));
  const [low, high] = events.findLast((event) => event.window)?.window?.map(BigInt) ?? [0n, race.time];
  return {
    race,
    index,
    lanes,
    launching: now?.fleet ? [...now.fleet.keys()] : now?.hold ? [(tried.length - 1) % LANES] : [],
    tried,
    band: fleet ? race.winners : wins.length ? [least(...wins), most(...wins)] : null,
    bounds: now?.low && now.high ? [BigInt(now.low), BigInt(now.high)] : null,
    window: [low, high],
    isCounted: Boolean(fleet),
  };
}

/** The scene with the user's own boat in the last lane. @param {Scene} scene @param {bigint} hold @returns {Scene} */
export const withOwnBoat = (scene, hold) => ({
  ...scene,
  lanes: scene.lanes.with(-1, hold),
  launching: [LANES - 1],
  tried: [...scene.tried, hold],
});
