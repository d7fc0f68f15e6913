// A friend's challenge: their result and solve, and both solves side by side on one clock.
/** @import { Contest, Player } from "../../state/friends.js" */
/** @import { View } from "../../state/link.js" */
/** @import { Need } from "../../state/replies.js" */
/** @import { Review } from "./replay.js" */
/** @import { MeanderState } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { listFriends, listPlayers, namePlayer } from "../../state/friends.js";
import { focusBoard, startHistoryEntry } from "../../state/page.js";
import { getReply } from "../../state/replies.js";
import { judgeGame, readSpelledResult, spellResult } from "../games/effort.js";
import { hasMoves } from "../games/moves.js";
import { describeResult, SENTENCES } from "../sentences.js";
import { annotateGame, turnToPlay } from "./library.js";
import { buildLayersAt, getOwnMoves, getReview, makeMovesNeed, startReplay } from "./replay.js";
import { clearMessages, getLayers, isAboutGame } from "./state.js";

/** The clock goes in so many equal steps, which is as many as a GIF has frames. */
const MOST_TICKS = 59;
/** A smaller difference between two solves is not worth a word. */
const FEWEST_SECONDS_GAINED = 3;

/**
 * @param {MeanderState} state
 * @returns {Contest | null}
 */
export function getContest(state) {
  const { game } = state;
  const { clues } = getLayers(state);
  if (!isAboutGame(state.mode) || game.lesson) return null;
  const solve = game.result && hasMoves(game) ? getOwnMoves(game) : "";
  return {
    id: clues,
    link: { spelling: clues, view: { mode: "play" } },
    mine: game.result ? { result: spellResult(judgeGame(game)), solve } : null,
    describe: (result) => describeResult(readSpelledResult(result)),
    announce: (name, result) => say("{name} solved it in {result}.", { name, result }),
  };
}

/**
 * A game remembers who sent it, so that they are still there when it is opened from My games.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function keepFriendWithGame(state) {
  const { game, friends } = state;
  const { clues } = getLayers(state);
  const friend = friends.id === clues ? friends.players.at(-1) : undefined;
  if (!friend) return game.friend ? { ...state, friends: { id: clues, players: [game.friend] } } : state;
  return game.friend === friend || game.result ? state : annotateGame(state, { friend });
}

/**
 * Play the board of somebody's replay, with their solve kept for afterwards.
 * @param {MeanderState} state
 */
export function playFirst(state) {
  const { clues, moves = "", players } = state.replay ?? {};
  const isKnown = players || listFriends(state, getContest(state)).length;
  const friends = isKnown ? state.friends : { id: clues ?? "", players: [{ name: "", result: "", solve: moves }] };
  return turnToPlay(clearMessages({ ...state, friends }));
}

/**
 * @param {MeanderState} state
 * @param {Player[]} players
 * @param {View} view
 * @returns {MeanderState}
 */
export function startComparison(state, players, view) {
  const next = startReplay(state, players[0].solve, view);
  return { ...next, replay: next.replay && { ...next.replay, players } };
}

/**
 * The solves that there are to watch: a friend's and, once I have won, mine.
 * @param {MeanderState} state
 */
export function listSolves(state) {
  const contest = getContest(state);
  const players = contest && listFriends(state, contest).length ? listPlayers(state, contest) : [];
  // A saved page has no server to review my own solve.
  return players[0]?.solve ? players.filter(({ solve }, at) => solve && !(at && state.site.carried)) : [];
}

/**
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function watchSolves(state) {
  const players = state.mode === "play" ? listSolves(state) : [];
  if (!players.length) return state;
  const next = focusBoard(startHistoryEntry(state));
  return players.length > 1 ? startComparison(next, players, {}) : startReplay(next, players[0].solve, {});
}

const makeOtherNeed = memo(makeMovesNeed);

/**
 * The second solve's replay. Its route differs, so that a file can carry both.
 * @param {MeanderState} state
 * @returns {Need | null}
 */
export const getOtherReviewNeed = ({ mode, replay }) =>
  mode === "replay" && replay?.players
    ? makeOtherNeed("meander/replay?other=1", replay.clues, replay.players[1].solve)
    : null;

/**
 * The second of each position. A solve with no times is given one for each move.
 * @param {Review} review
 */
const listSeconds = ({ trace }) => [0, ...trace.map(({ seconds }, at) => seconds ?? at + 1)];

/**
 * How a solve's time was spent.
 * @param {Review} review
 */
function splitTime(review) {
  const seconds = listSeconds(review);
  const parts = { hard: 0, wrong: 0, easy: 0 };
  for (let at = 1; at < seconds.length; at++) {
    const kinds = review.moments.filter((each) => each.at < at && at <= each.until).map(({ kind }) => kind);
    const part = kinds.includes("wrong-turn") ? "wrong" : kinds.includes("sticking-point") ? "hard" : "easy";
    parts[part] += seconds[at] - seconds[at - 1];
  }
  return parts;
}

/**
 * Where each gained, in the one or two places where that was most.
 * @param {Review[]} reviews
 * @param {string[]} names
 */
function explainGains(reviews, names) {
  const times = reviews.map(splitTime);
  const measureGap = (/** @type {"hard" | "wrong" | "easy"} */ part) => Math.abs(times[0][part] - times[1][part]);
  const parts = /** @type {const} */ (["hard", "wrong", "easy"]).filter(
    (part) => measureGap(part) >= FEWEST_SECONDS_GAINED,
  );
  const told = parts.sort((a, b) => measureGap(b) - measureGap(a)).slice(0, 2);
  return (
    told
      .map((part) =>
        SENTENCES.gain(
          part,
          names,
          times.map((each) => each[part]),
        ),
      )
      .join(" ") || say("Neck and neck all the way.")
  );
}

const compare = memo(
  (
    /** @type {Review} */ first,
    /** @type {Review} */ second,
    /** @type {Player[]} */ players,
    /** @type {boolean} */ isLastMe,
  ) => {
    const reviews = [first, second];
    const names = players.map((_, at) => namePlayer(players, at, isLastMe));
    const seconds = reviews.map(listSeconds);
    const longest = Math.max(1, ...seconds.map((each) => each[each.length - 1]));
    return {
      reviews,
      names,
      seconds,
      longest,
      ticks: Math.min(MOST_TICKS, longest),
      gains: explainGains(reviews, names),
    };
  },
);

/**
 * Both replays, once they are there.
 * @param {MeanderState} state
 */
export function getComparison(state) {
  const { replay, game } = state;
  const first = getReview(state);
  const second = getReply(state, getOtherReviewNeed(state));
  if (!first || !second || !replay?.players) return undefined;
  return compare(first, second, replay.players, Boolean(game.result) && replay.players[1].solve === getOwnMoves(game));
}

/**
 * Each player's board at the clock's position, with their name and their time so far.
 * @param {MeanderState} state
 */
export function listBoardsNow(state) {
  const { reviews = [], names = [], seconds = [], longest = 0, ticks = 1 } = getComparison(state) ?? {};
  const { position } = state.playback;
  const now = (longest * position) / ticks;
  return reviews.map((review, player) => {
    const at = position ? seconds[player].findLastIndex((second) => second <= now) : 0;
    const isDone = at === review.trace.length;
    const label = SENTENCES.clock(names[player], isDone ? seconds[player][at] : now, isDone);
    return { label, layers: buildLayersAt(getLayers(state).clues, review, at) };
  });
}
