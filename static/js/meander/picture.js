// The meander in the server's files.
/** @import { Picture } from "../draw/animation.js" */
/** @import { MeanderState } from "./state/state.js" */
import { makeAnimation } from "../draw/animation.js";
import { drawWholeBoard } from "./draw/board.js";
import { makeStillScene } from "./draw/scene.js";
import { MEANDER } from "./state/puzzle.js";
import { getCaption } from "./state/reasons.js";
import { makeEmptyMeander } from "./state/state.js";

const LARGEST_CELL = 200;

/** @type {Picture<MeanderState>} */
export const MEANDER_PICTURE = {
  puzzle: MEANDER,
  empty: (site) => makeEmptyMeander(site, "picture"),
  isWide: false,
  size: ({ replay }) => (replay?.players ? [900, 560] : [900, 720]),
  caption(state) {
    const { text, isAboutPage } = getCaption(state);
    return isAboutPage ? state.site.blurb : text;
  },
  draw: (pen, state) => drawWholeBoard(pen, makeStillScene(state), LARGEST_CELL),
};

/** @param {Parameters<typeof makeAnimation>[1]} given */
export const animate = (given) => makeAnimation(MEANDER_PICTURE, given);
