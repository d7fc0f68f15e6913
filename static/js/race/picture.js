// The race in the server's files.
/** @import { Picture } from "../draw/animation.js" */
/** @import { RaceState } from "./state/state.js" */
import { makeAnimation } from "../draw/animation.js";
import { drawMoment } from "./draw/moment.js";
import { RACE } from "./state/puzzle.js";
import { getCaption, makeEmptyRace } from "./state/state.js";

/** @type {Picture<RaceState>} */
export const RACE_PICTURE = {
  puzzle: RACE,
  empty: makeEmptyRace,
  isWide: true,
  size: () => [900, 420],
  caption: (state) => getCaption(state).text,
  draw: drawMoment,
};

/** @param {Parameters<typeof makeAnimation>[1]} given */
export const animate = (given) => makeAnimation(RACE_PICTURE, given);
