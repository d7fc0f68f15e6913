// How many solutions the watched board has, and flipping through them. Neither holds up the animation.
/** @import { Need } from "../../../state/replies.js" */
/** @import { MeanderState } from "../state.js" */
import { memo } from "../../../lib/memo.js";
import { say } from "../../../lib/words.js";
import { writeCode } from "../../../state/link.js";
import { isAtEnd } from "../../../state/playback.js";
import { forgetFailures, getOutcome, getReply, receiveOutcome } from "../../../state/replies.js";
import { SENTENCES as COMMON_SENTENCES } from "../../../state/sentences.js";
import { getPlace, readBoard, readGrid, spellBoard } from "../../rules/board.js";
import { SENTENCES } from "../../sentences.js";
import { getLayers } from "../state.js";
import { FIRST_LISTED, getTrace, makeStartNeed, setWatch, showFullBoard } from "./watch.js";

/** @typedef {{solutions: number[][][], complete: boolean}} Listing */

/**
 * A saved page carries only the first.
 * @param {MeanderState} state
 */
const getMostListed = ({ site }) => (site.carried ? FIRST_LISTED : 1000);

/**
 * @param {MeanderState} state
 * @param {number} limit
 */
const getListNeed = (state, limit) => makeStartNeed(state, `meander/solutions?limit=${limit}&quiet=1`);

/**
 * @param {MeanderState} state
 * @returns {Need}
 */
const getCountNeed = (state) => ({ ...makeStartNeed(state, "meander/count?quiet=1"), mayBeRefused: true });

/**
 * @param {MeanderState} state
 * @returns {Listing | undefined}
 */
const getFirstListing = (state) => getReply(state, getListNeed(state, FIRST_LISTED));

/**
 * The request for the words on a full board, which a change of language has dropped.
 * @param {MeanderState} state
 * @returns {Need | null}
 */
function getVerdictNeed(state) {
  const exhibit = state.watch?.exhibit;
  if (!exhibit || exhibit.verdict.text) return null;
  const link = { spelling: getLayers(state).clues, view: { solution: exhibit.solution } };
  return { route: "meander/open", body: writeCode(state.site, link) };
}

/** @param {MeanderState} state */
export function listSolutionNeeds(state) {
  if (!state.watch || state.quiz || !getTrace(state)?.answer.solution) return [getVerdictNeed(state)];
  const isCounted = getFirstListing(state)?.complete === false;
  const { listed } = state.watch;
  return [
    getVerdictNeed(state),
    getListNeed(state, FIRST_LISTED),
    isCounted ? getCountNeed(state) : null,
    listed > FIRST_LISTED ? getListNeed(state, listed) : null,
  ];
}

const spellSolutions = memo((/** @type {number[][]} */ solvers, /** @type {Listing | undefined} */ listing) => [
  ...new Set([solvers, ...(listing?.solutions ?? [])].map((grid) => spellBoard(readGrid(grid)))),
]);

/**
 * The solutions known so far, the solver's first, and whether there are more to fetch.
 * @param {MeanderState} state
 */
export function getKnownSolutions(state) {
  const solvers = getTrace(state)?.answer.solution;
  const listed = state.watch?.listed ?? FIRST_LISTED;
  /** @type {Listing | undefined} */
  const longest = getReply(state, getListNeed(state, listed));
  const first = getFirstListing(state);
  // Short of time, the server lists fewer than were asked for, and perhaps fewer than it did at first.
  const isCutShort = Boolean(longest && !longest.complete && longest.solutions.length < listed);
  const listing = longest && longest.solutions.length >= (first?.solutions.length ?? 0) ? longest : first;
  const solutions = solvers ? spellSolutions(solvers, listing) : [];
  return {
    solutions,
    isAwaited: !longest,
    isWhole: Boolean(longest && !isCutShort && (longest.complete || listed === getMostListed(state))),
  };
}

/**
 * The exact number of solutions in digits, if it is known.
 * @param {MeanderState} state
 * @returns {string | undefined}
 */
export function getSolutionCount(state) {
  const trace = getTrace(state);
  const first = getFirstListing(state);
  if (!trace?.answer.solution) return trace && "0";
  return first?.complete ? String(first.solutions.length) : getReply(state, getCountNeed(state))?.count;
}

/** @param {MeanderState} state */
export function describeSolutions(state) {
  const count = getSolutionCount(state);
  const isFromTiles = state.watch?.isFromTiles ?? false;
  if (!getTrace(state)) return "";
  const isShown =
    isAtEnd(state.playback) && !state.watch?.showsShares && state.watch?.exhibit?.verdict.kind !== "wrong";
  if (count) return SENTENCES.solutions(count, isShown, isFromTiles);
  const first = getFirstListing(state);
  if (first) return SENTENCES.moreSolutionsThan(first.solutions.length, isShown, isFromTiles);
  return getOutcome(state, getListNeed(state, FIRST_LISTED)) ? say("The solutions were not counted") : say("Counting…");
}

/** @param {MeanderState} state */
function getShownIndex(state) {
  const exhibit = state.watch?.exhibit;
  const listed = exhibit ? getKnownSolutions(state).solutions.indexOf(exhibit.solution) : 0;
  // After a reload only the first few are listed, but the one on show remembers its place.
  return state.watch?.wanted ?? (listed < 0 ? (exhibit?.verdict.index ?? 0) : listed);
}

/**
 * Before the first solution comes the last, unless there are too many to list.
 * @param {MeanderState} state
 */
export function hasEarlierSolution(state) {
  const isTooMany =
    Number(getSolutionCount(state)) > getMostListed(state) || getOutcome(state, getCountNeed(state))?.refusal;
  return getShownIndex(state) > 0 || !isTooMany;
}

/**
 * @param {MeanderState} state
 * @param {-1 | 1} direction
 */
export const flipSolution = (state, direction) =>
  direction < 0 && !hasEarlierSolution(state)
    ? state
    : setWatch(forgetFailures(state), { wanted: getShownIndex(state) + direction });

/**
 * Say that a list was cut short before the solution that is wanted, so that Retry asks for it again.
 * @param {MeanderState} state
 * @param {Need} need
 */
function failListing(state, need) {
  const failure = state.site.carried ? COMMON_SENTENCES.needsServer : COMMON_SENTENCES.tooSlow;
  return receiveOutcome(state, { need, ...getOutcome(state, need), failure });
}

/**
 * Show the solution that is wanted, or ask for a list that reaches it.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function takeInWantedSolution(state) {
  const { wanted = null, listed = 0, exhibit } = state.watch ?? {};
  const verdict = getReply(state, getVerdictNeed(state))?.verdict;
  if (exhibit && verdict?.text) return takeInWantedSolution(setWatch(state, { exhibit: { ...exhibit, verdict } }));
  if (wanted === null) return state;
  const { solutions, isAwaited, isWhole } = getKnownSolutions(state);
  if (!isWhole && !solutions[wanted]) {
    if (isAwaited) return state;
    if (listed === getMostListed(state)) return failListing(state, getListNeed(state, listed));
    return takeInWantedSolution(
      setWatch(state, { listed: wanted < 0 ? getMostListed(state) : Math.min(getMostListed(state), 3 * listed) }),
    );
  }
  const index = ((wanted % solutions.length) + solutions.length) % solutions.length;
  const before = readBoard(exhibit?.solution ?? solutions[0]);
  const board = readBoard(solutions[index]);
  const cells = board.tiles.flatMap((tile, cell) => (tile === before.tiles[cell] ? [] : [getPlace(board, cell)]));
  return showFullBoard(state, solutions[index], {
    kind: "solved",
    text: say("Solution {number}: the lit cells differ from the one before.", { number: index + 1 }),
    cells,
    index,
  });
}
