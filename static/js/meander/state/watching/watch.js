// Watching the solver.
/** @import { View } from "../../../state/link.js" */
/** @import { Carried, Need } from "../../../state/replies.js" */
/** @import { Reason } from "../reasons.js" */
/** @import { Layers } from "../../games/game.js" */
/** @import { MeanderState } from "../state.js" */
import { memo } from "../../../lib/memo.js";
import { makeView } from "../../../state/link.js";
import { cueTrace, pause, seek, spellPosition } from "../../../state/playback.js";
import { forgetFailures, getReply } from "../../../state/replies.js";
import { getClues, getDrawing } from "../../games/game.js";
import { getPlace, writeBoard } from "../../rules/board.js";
import { getSureBoard } from "../../rules/tiles-shown.js";
import { getLayers, getShownClues } from "../state.js";

/** @typedef {{input: string, answer: {solution: number[][] | null}, trace: (Reason & {set: number[][]})[]}} Reply */

/**
 * @typedef {object} Watch
 * @property {Layers} of The game as it was watched.
 * @property {boolean} isFromTiles Whether the solver carries on from the player's tiles.
 * @property {{solution: string, verdict: Reason} | null} exhibit A full board, shown in place of the trace.
 * @property {boolean} showsShares Whether all completions are shown at once.
 * @property {number | null} wanted The index of a solution that is on its way; -1 is the last.
 * @property {number} listed How many solutions to ask for.
 * @property {number} moves The player's count of moves. The next one brings the trace back.
 */

export const FIRST_LISTED = 20;

const getBoardText = memo(writeBoard);
const getSureTiles = memo((/** @type {Layers} */ layers) => getSureBoard(getDrawing(layers)));
const listOwnCells = memo((/** @type {Layers} */ layers) => {
  const board = getSureTiles(layers);
  const clues = getClues(layers);
  return board.tiles.flatMap((tile, cell) => (tile && !clues.tiles[cell] ? [getPlace(board, cell)] : []));
});
const writeRequestFromTiles = memo((/** @type {Layers} */ layers) =>
  JSON.stringify({ input: writeBoard(getSureTiles(layers)), own: listOwnCells(layers) }),
);

/**
 * Whether the player has finished a cell that the solver could carry on from.
 * @param {MeanderState} state
 */
export function hasOwnTiles(state) {
  const isCarried = (/** @type {Carried} */ { reply }) => reply?.input === writeBoard(getSureTiles(getLayers(state)));
  return listOwnCells(getLayers(state)).length > 0 && (state.site.carried?.some(isCarried) ?? true);
}

/**
 * The board that the solver is given.
 * @param {MeanderState} state
 */
export const getSolversStart = (state) => (state.watch?.isFromTiles ? getSureTiles : getClues)(getLayers(state));

/**
 * A request about that board.
 * @param {MeanderState} state
 * @param {string} route
 * @returns {Need}
 */
export const makeStartNeed = (state, route) => ({ route, body: getBoardText(getSolversStart(state)) });

/**
 * @param {MeanderState} state
 * @returns {Need}
 */
export const getTraceNeed = (state) =>
  state.mode === "watch" && state.watch?.isFromTiles
    ? { route: "meander", body: writeRequestFromTiles(getLayers(state)), sendsJson: true }
    : { route: "meander", body: getBoardText(getShownClues(state)) };

/**
 * @param {MeanderState} state
 * @returns {Reply | undefined}
 */
export const getTrace = (state) => (state.mode === "watch" ? getReply(state, getTraceNeed(state)) : undefined);

/**
 * Whether all completions can be shown at once.
 * @param {MeanderState} state
 */
export const hasShares = (state) =>
  Boolean(getTrace(state)?.answer.solution) && getSolversStart(state).tiles.length <= state.site.tables.mostSharedCells;

/** @param {MeanderState} state */
export const getSharesNeed = (state) =>
  state.watch?.showsShares && hasShares(state) ? makeStartNeed(state, "meander/shares") : null;

/**
 * @param {MeanderState} state
 * @param {Partial<Watch>} change
 * @returns {MeanderState}
 */
export const setWatch = (state, change) => ({ ...state, watch: state.watch && { ...state.watch, ...change } });

/**
 * Watch the game on screen as a link's view says.
 * @param {MeanderState} state
 * @param {View} linked
 * @param {Reason} [verdict]
 * @returns {MeanderState}
 */
export function startWatching(state, linked, verdict) {
  // Predict starts from the clues and shows nothing but the trace, whatever else its link says.
  /** @type {View} */
  const view = state.quiz ? { at: linked.at ?? "0" } : linked;
  const exhibit = view.solution && verdict ? { solution: view.solution, verdict } : null;
  const showsShares = view.show === "shares";
  const cued = cueTrace(state, exhibit ? { at: "end" } : showsShares ? { at: "0", ...view } : view);
  const of = getLayers(state);
  const isFromTiles = view.from === "tiles" && hasOwnTiles(state);
  const watch = {
    of,
    isFromTiles,
    exhibit,
    showsShares,
    wanted: null,
    listed: FIRST_LISTED,
    moves: cued.playback.moves,
  };
  return { ...cued, mode: "watch", watch, step: null };
}

/**
 * @param {MeanderState} state
 * @param {boolean} isFromTiles
 */
export const chooseStart = (state, isFromTiles) => startWatching(state, isFromTiles ? { from: "tiles" } : {});

/**
 * @param {MeanderState} state
 * @param {boolean} showsShares
 */
export const chooseShares = (state, showsShares) =>
  setWatch(pause(forgetFailures(state)), { showsShares, wanted: null });

/**
 * Show a full board at the end of the trace.
 * @param {MeanderState} state
 * @param {string} solution
 * @param {Reason} verdict
 */
export function showFullBoard(state, solution, verdict) {
  const atEnd = seek(state, Infinity, "jump");
  return setWatch(
    { ...atEnd, step: null },
    {
      exhibit: { solution, verdict },
      showsShares: false,
      wanted: null,
      moves: atEnd.playback.moves,
    },
  );
}

/**
 * Once the player is moved, the trace is what the user wants to see.
 * @param {MeanderState} state
 */
export function returnToTraceOnSeek(state) {
  const { moves } = state.playback;
  if (state.mode !== "watch" || state.watch?.moves === moves) return state;
  return { ...setWatch(state, { exhibit: null, showsShares: false, wanted: null, moves }), step: null };
}

/**
 * @param {MeanderState} state
 * @returns {View}
 */
export function writeWatchView({ watch, playback }) {
  const solution = !watch?.showsShares && watch?.exhibit?.solution;
  return makeView({
    from: watch?.isFromTiles && "tiles",
    show: watch?.showsShares && "shares",
    solution,
    at: !solution && spellPosition(playback),
  });
}
