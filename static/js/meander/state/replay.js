// Replaying a game. The server turns its moves into a trace, so the ordinary player shows it.
/** @import { Player } from "../../state/friends.js" */
/** @import { View } from "../../state/link.js" */
/** @import { Need } from "../../state/replies.js" */
/** @import { Game, Layers } from "../games/game.js" */
/** @import { Reason } from "./reasons.js" */
/** @import { MeanderState } from "./state.js" */

import { clamp } from "../../lib/maths.js";
import { memo } from "../../lib/memo.js";
import { focusBoard, startHistoryEntry } from "../../state/page.js";
import { cueTrace } from "../../state/playback.js";
import { getReply } from "../../state/replies.js";
import { extendHistory, startHistory } from "../../state/undo-history.js";
import { getClues, getDrawing, makeUnplayedLayers, setDrawing, stackLayers } from "../games/game.js";
import { getMoves, hasMoves, spellMoves } from "../games/moves.js";
import { getCell, readBoard, writeBoard } from "../rules/board.js";
import { changeDrawing, LAYERS } from "../rules/drawing.js";
import { SENTENCES } from "../sentences.js";
import { saveGame, showGame, startGame, turnToPlay, writeCluesInBox } from "./library.js";
import { clearMessages, getLayers, listWinsOnBoard } from "./state.js";

/**
 * @typedef {object} Replay
 * @property {string} clues
 * @property {string} moves
 * @property {boolean} isOwn
 * @property {number} seeks The playback's count of moves.
 * @property {Player[]} [players] Where two solves play side by side. `moves` is then the first one's.
 */
/** @typedef {Reason & {drawn: number[][], seconds: number | null, firm?: number, why?: Reason}} ReplayEvent */
/** @typedef {{kind: string, at: number, until: number, text: string, named: boolean}} Moment */
/** @typedef {{opening: ReplayEvent, trace: ReplayEvent[], moments: Moment[], summary: string, strip: string}} Review */

const MOST_UNDOS_COPIED = 200;
const SHORTEST_MS = 450;
const LONGEST_MS = 2500;

/**
 * A request about some moves.
 * @param {string} route
 * @param {string} clues
 * @param {string} moves
 * @returns {Need}
 */
export const makeMovesNeed = (route, clues, moves) => ({
  route,
  body: JSON.stringify({ input: writeBoard(readBoard(clues)), moves }),
  sendsJson: true,
});
const getMovesNeed = memo(makeMovesNeed);
export const getOwnMoves = memo(getMoves);

/**
 * The replay on screen or, for its strip of squares, the game just won.
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export function getReviewNeed({ mode, replay, game, site }) {
  if (mode === "replay" && replay) return getMovesNeed("meander/replay", replay.clues, replay.moves);
  if (mode !== "play" || !game.result || game.lesson || site.carried || site.embed) return null;
  // A large board gets no review, and an old game's moves would be slow to work out.
  if (getClues(game.history.present).tiles.length > site.tables.mostThoroughCells || !hasMoves(game)) return null;
  return { ...getMovesNeed("meander/replay", game.history.present.clues, getOwnMoves(game)), isBackground: true };
}

/**
 * @param {MeanderState} state
 * @returns {Review | undefined}
 */
export const getReview = (state) => getReply(state, getReviewNeed(state));

/** @param {MeanderState} state */
export const getShownReplay = (state) =>
  state.mode === "replay" && !state.replay?.players ? getReview(state) : undefined;

/**
 * @param {MeanderState} state
 * @returns {ReplayEvent | undefined}
 */
export const getReplayEvent = (state, at = state.playback.position) =>
  getShownReplay(state)?.trace[at - 1] ?? getShownReplay(state)?.opening;

/**
 * A move stays on show for as long as the player waited after it, within bounds.
 * @param {MeanderState} state
 * @param {number} at
 */
export function getMoveDuration(state, at) {
  const event = getReplayEvent(state, at);
  const next = getReplayEvent(state, at + 1);
  const waited = 1000 * ((next?.seconds ?? 0) - (event?.seconds ?? 0));
  return event?.why ? LONGEST_MS : clamp(waited, SHORTEST_MS, LONGEST_MS);
}

/**
 * @param {string} clues
 * @param {Review} review
 * @param {number} at
 * @returns {Layers}
 */
export function buildLayersAt(clues, review, at) {
  const events = [review.opening, ...review.trace.slice(0, at)];
  const drawing = changeDrawing(getDrawing(makeUnplayedLayers(clues)), (copy) => {
    for (const [row, col, ...digits] of events.flatMap((event) => event.drawn))
      for (const [index, name] of LAYERS.entries()) copy[name][getCell(copy, [row, col])] = digits[index];
  });
  const layers = setDrawing(makeUnplayedLayers(clues), drawing);
  const { firm } = events[events.length - 1];
  if (firm === undefined) return layers;
  return { ...layers, firm: stackLayers(firm === at ? layers : buildLayersAt(clues, review, firm)) };
}
const getLayersAt = memo(buildLayersAt);

/**
 * The board at the replay's position.
 * @param {MeanderState} state
 */
export function getReplayedLayers(state) {
  const review = getShownReplay(state);
  const { clues } = getLayers(state);
  return review ? getLayersAt(clues, review, state.playback.position) : makeUnplayedLayers(clues);
}

/**
 * Replay some moves on the clues on screen.
 * @param {MeanderState} state
 * @param {string} moves
 * @param {View} view
 * @returns {MeanderState}
 */
export function startReplay(state, moves, view) {
  const cued = cueTrace(clearMessages(state), view);
  const isOwn = moves === getOwnMoves(state.game);
  const replay = { clues: getLayers(state).clues, moves, isOwn, seeks: cued.playback.moves };
  return { ...cued, mode: "replay", tool: null, dialog: null, replay };
}

/**
 * Play one of my games again, with Back leading to where I was.
 * @param {MeanderState} state
 * @param {Game} game
 */
export const replayGame = (state, game) =>
  focusBoard(startHistoryEntry(startReplay(writeCluesInBox(showGame(state, game)), getMoves(game), {})));

/**
 * The link to a replay's start.
 * @param {MeanderState} state
 */
export function getReplayLink({ mode, replay, game }) {
  if (mode === "replay" && replay?.players) return null;
  const moves = mode === "replay" ? replay?.moves : mode === "play" && hasMoves(game) && getOwnMoves(game);
  return moves ? { spelling: game.history.present.clues, view: { mode: "replay", moves } } : null;
}

/**
 * Whether somebody else's replay would give away a board that I have not solved.
 * @param {MeanderState} state
 */
export const isNewToMe = (state) => state.mode === "replay" && !state.replay?.isOwn && !listWinsOnBoard(state).length;

/**
 * Other clues end a replay, and a seek ends Why?.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function keepReplayOnItsBoard(state) {
  if (state.mode !== "replay") return state;
  if (state.replay?.clues !== getLayers(state).clues) return { ...state, mode: "play" };
  const seeks = state.playback.moves;
  return seeks === state.replay.seeks ? state : { ...state, replay: { ...state.replay, seeks }, step: null };
}

/**
 * Start a copy of the game at the replay's position or, if that is a wrong turn, just before.
 * @param {MeanderState} state
 */
export function tryFromHere(state) {
  const review = getShownReplay(state);
  const { position } = state.playback;
  if (!review) return state;
  const at = ["wrong", "solved"].includes(getReplayEvent(state)?.kind ?? "") ? position - 1 : position;
  const first = Math.max(0, at - MOST_UNDOS_COPIED);
  const [oldest, ...later] = Array.from({ length: at - first + 1 }, (_, step) =>
    buildLayersAt(getLayers(state).clues, review, first + step),
  );
  const history = later.reduce((before, layers) => extendHistory(before, layers), startHistory(oldest));
  // Undo leads back through the replay's moves, but the copy's own record begins here.
  const record = { history, moves: spellMoves([history.present]), level: state.game.level };
  const copy = saveGame(startGame(state, "replay", history.present), { ...record, isSpoiled: "replay" });
  return { ...turnToPlay(copy), remark: SENTENCES.triedFrom(at) };
}
