// The maze in the server's files.
/** @import { Picture } from "../draw/animation.js" */
/** @import { MazeState } from "./state/state.js" */
import { makeAnimation } from "../draw/animation.js";
import { HEADER, Layout, LINE_PITCH } from "./draw/layout.js";
import { drawMaze } from "./draw/maze.js";
import { SENTENCES } from "./sentences.js";
import { MAZE } from "./state/puzzle.js";
import { getWalk, makeEmptyMaze } from "./state/state.js";
import { getOverlays, getRemark } from "./state/view.js";

const WIDTH = 900;
const LOWEST = 400;
/** A picture grows by a line for each so many columns, until it holds 120. A longer maze is shown a page at a time. */
const COLUMNS_IN_A_LINE = 20;
const MOST_LINES = 6;
const CELL = 40;

/** @type {Picture<MazeState>} */
export const MAZE_PICTURE = {
  puzzle: MAZE,
  empty: makeEmptyMaze,
  isWide: true,
  size(state) {
    const lines = Math.ceil(getWalk(state).width / COLUMNS_IN_A_LINE);
    return [WIDTH, lines > MOST_LINES ? LOWEST : Math.max(LOWEST, HEADER + Math.ceil(lines * LINE_PITCH * CELL))];
  },
  caption: (state) =>
    state.challenge && !state.playback.position
      ? SENTENCES.challenge(state.challenge.goal)
      : getRemark(state) ||
        (state.playback.position ? getWalk(state).stops[state.playback.position].text : state.site.blurb),
  draw(pen, state) {
    const walk = getWalk(state);
    const shown = state.playback.position;
    const layout = new Layout(pen, walk.width, { walker: walk.stops[shown].col });
    drawMaze(pen, walk, layout, { shown, ...getOverlays(state) });
  },
};

/** @param {Parameters<typeof makeAnimation>[1]} given */
export const animate = (given) => makeAnimation(MAZE_PICTURE, given);
