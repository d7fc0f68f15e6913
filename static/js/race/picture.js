// The race in the server's files.
import { makeAnimation } from "../draw/animation.js";
import { drawMoment } from "./draw/moment.js";
import { RACE } from "./state/puzzle.js";
import { getCaption, makeEmptyRace } from "./state/state.js";

/** @param {Parameters<typeof makeAnimation>[1]} given */
export const animate = (given) =>
  makeAnimation(
    {
      puzzle: RACE,
      empty: makeEmptyRace,
      isWide: true,
      size: () => [900, 420],
      caption: (state) => getCaption(state).text,
      draw: drawMoment,
    },
    given,
  );
