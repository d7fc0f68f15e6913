// What a page would show of a tab's state.
import { RecordingPen } from "../../../static/js/draw/recording-pen.js";
import { Layout } from "../../../static/js/maze/draw/layout.js";
import { drawMaze } from "../../../static/js/maze/draw/maze.js";
import { getWalk } from "../../../static/js/maze/state/state.js";
import { getOverlays, getRemark } from "../../../static/js/maze/state/view.js";
import { drawWholeBoard } from "../../../static/js/meander/draw/board.js";
import { makeStillScene } from "../../../static/js/meander/draw/scene.js";
import { spellBoard } from "../../../static/js/meander/rules/board.js";
import { getCaption as getMeanderCaption } from "../../../static/js/meander/state/reasons.js";
import { drawMoment } from "../../../static/js/race/draw/moment.js";
import { getCaption as getRaceCaption } from "../../../static/js/race/state/state.js";

const CAPTIONS = {
  maze: (state) => getRemark(state) || getWalk(state).stops[state.playback.position].text,
  meander: (state) => getMeanderCaption(state).text,
  race: (state) => getRaceCaption(state).text,
};

const PAINTERS = {
  maze(pen, state) {
    const walk = getWalk(state);
    const shown = state.playback.position;
    drawMaze(pen, walk, new Layout(pen, walk.width, { walker: walk.stops[shown].col }), {
      shown,
      ...getOverlays(state),
    });
  },
  meander: (pen, state) => drawWholeBoard(pen, makeStillScene(state), 200),
  race: drawMoment,
};

export const captionOf = ({ state }) => CAPTIONS[state.site.puzzle](state);

/** The picture's shapes, as one text. */
export function pictureOf({ state }) {
  const pen = new RecordingPen(900, 600, 1, { 400: {}, 700: {} });
  PAINTERS[state.site.puzzle](pen, state);
  return JSON.stringify(pen.shapes);
}

/** Whether anything in the picture has a colour of static/css/colours.css. */
export const usesColour = (tab, name) => pictureOf(tab).includes(`"${name}"`);

/** A meander's tiles, as a link spells them. */
export const tilesOf = ({ state }) => spellBoard(makeStillScene(state).board);
