// The user's own boat: choosing its hold, and launching it.
/** @import { Holds } from "../rules/scene.js" */
/** @import { Boat, RaceState } from "./state.js" */

import { say } from "../../lib/words.js";
import { setPlayback } from "../../state/playback.js";
import { findLeast, findMost, readDigits, shortenNumber } from "../rules/numbers.js";
import { getHunt, getScene } from "./state.js";

/**
 * The holds to choose from. Null where a boat could try out Predict's questions.
 * @param {RaceState} state
 * @returns {Holds | null}
 */
export function getHoldRange(state) {
  const scene = getScene(state);
  const hunt = getHunt(state);
  if (state.quiz) return hunt && !hunt.isOver ? hunt.open : null;
  return scene && [0n, scene.race.time];
}

/**
 * The hold that Launch takes while its box is empty.
 * @param {RaceState} state
 */
export function suggestHold(state) {
  const [low, high] = getHunt(state)?.open ?? getScene(state)?.window ?? [0n, 0n];
  return low + (high - low) / 4n;
}

/**
 * Null if the box holds no number.
 * @param {RaceState} state
 */
function readTypedHold(state) {
  const text = state.holdText.trim();
  if (!text) return suggestHold(state);
  const digits = readDigits(text.replace(/ms$/, ""));
  return digits ? BigInt(digits) : null;
}

/**
 * Why the hold in the box can't be launched, if it can't.
 * @param {RaceState} state
 */
export function findObjection(state) {
  const hold = readTypedHold(state);
  const holds = getHoldRange(state);
  if (hold === null) return say("A hold is a whole number of milliseconds, such as 12 or 35,765.");
  if (!holds || (hold >= holds[0] && hold <= holds[1])) return "";
  const [low, high] = holds.map(shortenNumber);
  return state.quiz
    ? say("Only a hold from {low} to {high} ms can tell you more.", { low, high })
    : say("A hold can't be longer than the race's {time} ms.", { time: high });
}

/**
 * @param {RaceState} state
 * @param {string} holdText
 * @returns {RaceState}
 */
export const typeHold = (state, holdText) => ({ ...state, holdText, isHoldRefused: false });

/**
 * Put the boat in the race on screen. In a hunt, to send it off is a try.
 * @param {RaceState} state
 * @param {bigint} wanted
 * @param {Boat["phase"]} phase
 * @returns {RaceState}
 */
export function chooseHold(state, wanted, phase) {
  const holds = getHoldRange(state);
  const hunt = getHunt(state);
  if (state.quiz && !holds) return state;
  const hold = holds ? findMost(holds[0], findLeast(holds[1], wanted)) : wanted;
  const stopped = typeHold(setPlayback(state, { isPlaying: false, arrival: "jump" }), String(hold));
  const boat = { hold, phase, moves: state.playback.moves };
  const race = getScene(state)?.race;
  const setsOff = race && (phase === "launched" || phase === "released");
  const launched = setsOff ? [...state.launched, `${race.time} ${race.record} ${hold}`] : state.launched;
  if (!hunt || !state.quiz) return { ...stopped, boat, launched };
  if (phase === "placed" || phase === "charging") return { ...stopped, boat: { ...boat, phase: "charging" } };
  const tried = hunt.steps.slice(1).map((step) => String(step.hold));
  const tries = { at: hunt.at, holds: [...tried, String(hold)] };
  return { ...stopped, boat, holdText: "", quiz: { ...state.quiz, tries } };
}

/**
 * @param {RaceState} state
 * @returns {RaceState}
 */
export function launchBoat(state) {
  const hold = readTypedHold(state);
  if (hold === null || findObjection(state)) return { ...state, isHoldRefused: true };
  const launched = chooseHold(state, hold, "launched");
  return state.quiz ? launched : { ...launched, holdText: state.holdText };
}

/**
 * Make the hold a little longer or shorter.
 * @param {RaceState} state
 * @param {bigint} by
 */
export function nudgeHold(state, by) {
  const hold = readTypedHold(state);
  return hold === null ? launchBoat(state) : chooseHold(state, state.holdText.trim() ? hold + by : hold, "placed");
}

/**
 * The holds of the user's earlier boats in a race, which stay on its chart.
 * @param {RaceState} state
 * @param {{time: bigint, record: bigint}} race
 */
export const listOwnHolds = ({ launched, quiz }, { time, record }) =>
  (quiz ? [] : launched)
    .filter((each) => each.startsWith(`${time} ${record} `))
    .map((each) => BigInt(each.split(" ")[2]));
