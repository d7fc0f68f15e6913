// The timer, winning, and not spoiling a game that is still to be won.
/** @import { Lesson } from "./lessons.js" */
/** @import { MeanderState } from "./state.js" */
import { getLocalDay } from "../../lib/dates.js";
import { say } from "../../lib/words.js";
import { writeCode, writePath } from "../../state/link.js";
import { getNextLink } from "../../state/sets.js";
import { cleanTitle } from "../../state/title.js";
import { isHelped, judgeGame } from "../games/effort.js";
import { getClues, isStarted } from "../games/game.js";
import { findWinOfDay, groupWins, isFairWin, listWins } from "../games/wins.js";
import { SENTENCES } from "../sentences.js";
import { getLesson } from "./lessons.js";
import { annotateGame, resumeGame, sortLatestFirst } from "./library.js";
import { getChosenLevel, listStock, orderDaily, orderSizeAndLevel } from "./orders.js";
import { getReview } from "./replay.js";
import { getLayers, getShownClues, isSolved } from "./state.js";

/**
 * Whether the game's time runs, given that the page is in sight.
 * @param {MeanderState} state
 */
export const isTiming = (state) =>
  state.mode === "play" &&
  getLayers(state).clues !== "" &&
  !(state.game.result || state.dialog || state.share || isSolved(state));

/**
 * @param {MeanderState} state
 * @param {number} seconds
 */
export const addTime = (state, seconds) =>
  isTiming(state) ? annotateGame(state, { seconds: Math.round(1000 * (state.game.seconds + seconds)) / 1000 }) : state;

/**
 * Whether the solver would give away a game that the player means to solve.
 * @param {MeanderState} state
 */
export function wouldSpoil(state) {
  const { origin, result, isSpoiled } = state.game;
  const isInHand = isStarted(getLayers(state)) || origin === "new" || origin === "daily";
  return isInHand && !result && !isSpoiled && !isSolved(state);
}

/**
 * The result on the winning card, while that is up.
 * @param {MeanderState} state
 */
export const getShownResult = (state) =>
  state.mode === "play" && !state.isCardClosed && isSolved(state) ? state.game.result : undefined;

/**
 * @param {MeanderState} state
 * @param {boolean} isCardClosed
 * @returns {MeanderState}
 */
export const closeCard = (state, isCardClosed) => ({ ...state, isCardClosed });

/**
 * A result to send, with a link to the bare puzzle.
 * @param {MeanderState} state
 */
export function writeSharedResult(state) {
  const { site, game } = state;
  const layers = getLayers(state);
  const bare = writePath(site, writeCode(site, { spelling: layers.clues, view: site.alone }), false);
  const url = site.origin + (game.date ? `${site.root}/daily/${game.date}` : bare);
  if (!game.result) return "";
  const boast = SENTENCES.boast(getClues(layers), game, judgeGame(game));
  // A saved page has no address that the player could give, so its title says which puzzle it was.
  const parts = site.carried ? [cleanTitle(state.title), boast] : [boast, getReview(state)?.strip, url];
  return parts.filter(Boolean).join(site.carried ? " · " : " ");
}

/**
 * How a win's time compares with the best at its size and level.
 * @param {MeanderState} state
 */
export function compareWithBest(state) {
  const [win] = listWins([state.game]);
  const peers = win && groupWins(state.results, state.site.tables.levels).get(`${win.size} ${win.level}`);
  if (!peers || win.lesson || !isFairWin(win) || state.site.carried) return "";
  const best = peers.find((other) => isFairWin(other) && (other.clues !== win.clues || other.seconds !== win.seconds));
  return SENTENCES.comparison(win, best);
}

/** @typedef {{label: string, action: (state: MeanderState) => MeanderState}} Offer */

/**
 * @param {string} label
 * @param {string} link
 * @returns {Offer}
 */
const offerPage = (label, link) => ({ label, action: (now) => ({ ...now, destination: { link } }) });

/**
 * The next puzzle of the set that this one is in.
 * @param {MeanderState} state
 */
function offerNextInSet(state) {
  const { set } = state;
  const index = set?.items.findIndex(({ spelling }) => spelling === getLayers(state).clues) ?? -1;
  return set && index >= 0 ? offerPage(say("Next puzzle"), getNextLink(set, index)) : null;
}

/**
 * The set that practises a lesson's idea or, after the first lesson, the whole course.
 * @param {MeanderState} state
 * @param {Lesson} lesson
 */
const offerPractice = ({ site }, { rule, id }) =>
  rule ? offerPage(SENTENCES.practise, `${site.root}/sets/${id}`) : offerPage(say("The course"), `${site.root}/sets`);

/**
 * A new puzzle of the size and level just played, and after an unhelped win the next level. Offline, those in stock.
 * @param {MeanderState} state
 * @returns {Offer[]}
 */
function offerSimilarPuzzles(state) {
  const { game, site, options } = state;
  /** @type {(label: (size: string, level: string) => string, size: string, level: string) => Offer} */
  const makeOffer = (label, size, level) => ({
    label: label(size, level),
    action: (now) => orderSizeAndLevel(now, size, level),
  });
  const spares = listStock(state)?.filter((name) => name.includes(" "));
  if (spares)
    return [...new Set(spares)].map((name) => makeOffer(SENTENCES.another, name.split(" ")[0], name.split(" ")[1]));
  const { rows, cols } = getShownClues(state);
  /** @type {string[]} */
  const levels = (rows === cols && !game.lesson && site.tables.levelsBySize[rows]) || [];
  const index = levels.indexOf(game.level ?? "");
  const size = levels.length ? String(rows) : options.size;
  const harder = index >= 0 && game.result && !isHelped(game.result) && levels[index + 1];
  const same = makeOffer(SENTENCES.another, size, levels[Math.max(0, index)] ?? getChosenLevel(state));
  return harder ? [same, makeOffer(SENTENCES.harder, size, harder)] : [same];
}

/**
 * The game that was left for a lesson.
 * @param {MeanderState} state
 * @returns {Offer | null}
 */
function offerGameLeft(state) {
  const left = sortLatestFirst(state.saved.values()).find((game) => !game.lesson);
  return left && !left.result ? { label: say("Back to the puzzle"), action: (now) => resumeGame(now, left.id) } : null;
}

/**
 * @param {MeanderState} state
 * @returns {Offer | null}
 */
function offerTodays(state) {
  const today = getLocalDay(state.now);
  const isOpen = !findWinOfDay(state.results, today) && (listStock(state)?.includes(today) ?? true);
  return isOpen ? { label: say("Today's puzzle"), action: (now) => orderDaily(now) } : null;
}

/**
 * The two best things to play after a win.
 * @param {MeanderState} state
 */
export function listNextGames(state) {
  const nextInSet = offerNextInSet(state);
  if (nextInSet) return [nextInSet];
  const lesson = getLesson(state);
  const [another, ...others] = offerSimilarPuzzles(state);
  const afterPuzzle = state.game.date
    ? [another, offerTodays(state), ...others]
    : [another, ...others, offerTodays(state)];
  const offers = lesson
    ? [offerGameLeft(state), offerPractice(state, lesson), offerTodays(state), another, ...others]
    : afterPuzzle;
  return offers.flatMap((offer) => offer ?? []).slice(0, 2);
}
