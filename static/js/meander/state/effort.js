// Keeping a game's time and help true, however its board was reached and whatever was looked at on the way.
/** @import { Game, Spoiler } from "../games/game.js" */
/** @import { MeanderState } from "./state.js" */
import { isSameBut } from "../../lib/memo.js";
import { getBoardKey, isHelped, mergeEfforts } from "../games/effort.js";
import { isSameBoard, isStarted } from "../games/game.js";
import { hasMoves } from "../games/moves.js";
import { annotateGame, noteEffort } from "./library.js";
import { getReview } from "./replay.js";
import { getLayers, listGamesOnBoard, listWinsOnBoard } from "./state.js";

/**
 * How the screen gives the solution away, if it does. The review of one's own game does so at once, by its wrong turns.
 * @param {MeanderState} state
 * @returns {Spoiler}
 */
function findSpoiler(state) {
  const isUnderWay = state.playback.position > 0 || state.step !== null;
  if (state.mode === "watch") return isUnderWay || Boolean(state.watch?.showsShares);
  return state.mode === "replay" && getReview(state) && (isUnderWay || state.replay?.isOwn) ? "replay" : false;
}

/**
 * Give the game on screen the time and help of every other try at its board, and note what the screen gives away.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function carryEffort(state) {
  const { game, saved } = state;
  const layers = getLayers(state);
  if (game.result || game.lesson || !layers.clues) return state;
  const tries = listGamesOnBoard(state).filter(({ result }) => !result);
  const wasWon = listWinsOnBoard(state).length > 0;
  const seen = { seconds: 0, hints: 0, isSpoiled: wasWon ? /** @type {const} */ ("won") : findSpoiler(state) };
  const effort = mergeEfforts([game, ...tries, state.strayEfforts[getBoardKey(layers.clues)] ?? game, seen]);
  // A copy of one of my own positions is no head start.
  const twin = !game.moves && isStarted(layers) && tries.find((each) => isPlayedUpTo(each, game));
  const change = { ...effort, ...(twin && { moves: twin.moves, movedAt: twin.movedAt }) };
  const next = isSameBut({ isSpoiled: false, ...game }, { ...game, ...change }) ? state : annotateGame(state, change);
  return saved.has(game.id) || !isHelped(effort) ? next : noteEffort(next, next.game);
}

/**
 * @param {Game} played
 * @param {Game} copy
 */
const isPlayedUpTo = (played, copy) =>
  played.moves && hasMoves(played) && isSameBoard(played.history.present, copy.history.present);
