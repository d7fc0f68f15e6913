// What a page would show of a tab's state.
import { RecordingPen } from "../../../static/js/draw/recording-pen.js";
import { MAZE_PICTURE } from "../../../static/js/maze/picture.js";
import { getWalk } from "../../../static/js/maze/state/state.js";
import { getRemark } from "../../../static/js/maze/state/view.js";
import { makeStillScene } from "../../../static/js/meander/draw/scene.js";
import { MEANDER_PICTURE } from "../../../static/js/meander/picture.js";
import { spellBoard } from "../../../static/js/meander/rules/board.js";
import { getCaption as getMeanderCaption } from "../../../static/js/meander/state/reasons.js";
import { RACE_PICTURE } from "../../../static/js/race/picture.js";
import { getCaption as getRaceCaption } from "../../../static/js/race/state/state.js";

const CAPTIONS = {
  maze: (state) => getRemark(state) || getWalk(state).stops[state.playback.position].text,
  meander: (state) => getMeanderCaption(state).text,
  race: (state) => getRaceCaption(state).text,
};

const PICTURES = { maze: MAZE_PICTURE, meander: MEANDER_PICTURE, race: RACE_PICTURE };

export const captionOf = ({ state }) => CAPTIONS[state.site.puzzle](state);

/** The picture's shapes, as one text. */
export function pictureOf({ state }) {
  const pen = new RecordingPen(900, 600, 1, { 400: {}, 700: {} });
  PICTURES[state.site.puzzle].draw(pen, state);
  return JSON.stringify(pen.shapes);
}

/** Whether anything in the picture has a colour of static/css/colours.css. */
export const usesColour = (tab, name) => pictureOf(tab).includes(`"${name}"`);

/** A meander's tiles, as a link spells them. */
export const tilesOf = ({ state }) => spellBoard(makeStillScene(state).board);
