// The server reads links. But one that this browser wrote, to a game, a lesson or a set's puzzle that it has,
// opens without it.
/** @import { Snapshot } from "../../state/page.js" */
/** @import { MeanderState } from "./state.js" */
import { writeCode } from "../../state/link.js";
import { isSameBoard, isStarted, makeUnplayedLayers, pickOwnLayers } from "../games/game.js";
import { readBoard, writeBoard } from "../rules/board.js";
import { listLessons } from "./lessons.js";
import { listGamesOnBoard } from "./state.js";

/**
 * @param {MeanderState} state
 * @param {string} code
 * @returns {Snapshot | undefined}
 */
export function readKnownLink(state, code) {
  const [, spelling, ...fields] = code.split("-").slice(0, -1);
  const view = Object.fromEntries(fields.map((field) => field.split(/\.(.*)/, 2)));
  if (view.mode !== "play" || view.result || view.solve || writeCode(state.site, { spelling, view }) !== code)
    return undefined;
  const layers = { ...makeUnplayedLayers(spelling), ...pickOwnLayers(view) };
  const lesson = listLessons(state).find(({ id, clues }) => id === view.lesson && clues === spelling);
  const mine = listGamesOnBoard(state, spelling);
  const isInSet = state.set?.items.some((item) => item.spelling === spelling) && !spelling.startsWith("z");
  const isKnown = isStarted(layers)
    ? mine.some(({ history }) => isSameBoard(history.present, layers))
    : lesson || mine.length || isInSet;
  const shown = { mode: "play", ...pickOwnLayers(layers), ...(lesson && { lesson: lesson.id }) };
  return isKnown ? { input: writeBoard(readBoard(spelling)), view: shown } : undefined;
}
