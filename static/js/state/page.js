// What all puzzle pages have in their state, and the one update that every action goes through.
/** @import { Box, Source } from "./text-box.js" */
/** @import { Contest, Friends } from "./friends.js" */
/** @import { Link, View } from "./link.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Question, Quiz } from "./quiz.js" */
/** @import { Carried, Need, Outcome } from "./replies.js" */
/** @import { PuzzleSet } from "./sets.js" */
/** @import { Share } from "./share.js" */

import { LANGUAGE, say } from "../lib/words.js";
import { getContest, readPlayers } from "./friends.js";
import { AT_REST, fitPosition, isAtEnd, pause, setPlayback } from "./playback.js";
import { getQuizLimit, readQuiz } from "./quiz.js";
import { dropOldOutcomes, getOutcome } from "./replies.js";
import { closeShare, getAddressLink, listShareNeeds, takeInSavedFile } from "./share.js";
import {
  askToSolve,
  getReadingNeed,
  isRefused,
  makeBox,
  setAsideNeed,
  setBox,
  showPageError,
  takeInReading,
  takeSetAside,
  typeText,
  writeInBox,
} from "./text-box.js";
import { readTitle } from "./title.js";

/**
 * @typedef {object} Site What the server told the page about itself. It never changes.
 * @property {string} puzzle
 * @property {string} blurb The puzzle in a sentence.
 * @property {string} origin That of the links to share.
 * @property {string} root The path under which the app is served.
 * @property {boolean} embed
 * @property {Carried[]} [carried] In a saved page, the replies that it has in place of a server.
 * @property {any} [firstReply] The trace of the puzzle that the page opens on, where the server sent that along.
 * @property {View} alone The view that gives nothing away.
 * @property {number} longestInPath
 * @property {any} tables Whatever else the puzzle's page needs.
 */

/**
 * @typedef {object} Snapshot Enough to show a page again: what a link holds, and what a history entry adds.
 * @property {string} input The puzzle's canonical text.
 * @property {View} view
 * @property {boolean} [isDefault] Whether nobody asked for this puzzle: the address had no link in it.
 * @property {string} [daily] A date whose puzzle is wanted instead, or `today`.
 * @property {any} [verdict] The server's, on a solution in the link.
 * @property {string} [file] The link of the saved page that it was taken in.
 * @property {any} [extra] Whatever else the puzzle keeps.
 * @property {string} [text] The puzzle as it was typed.
 * @property {string | null} [setAside] What the reader left out of that text.
 * @property {string} [language] That of its words.
 * @property {Unfinished} [unfinished]
 */

/**
 * @typedef {object} Unfinished What outlasts a reload, and so a change of language, but is not brought back by Back.
 * @property {string} text
 * @property {string[]} drafts
 * @property {boolean} [isRefused]
 * @property {number | null} speed
 * @property {Pick<Playback, "isPlaying" | "stop">} [motion]
 * @property {object} [fields] The state's lasting ones.
 */

/**
 * @typedef {object} PageState
 * @property {Site} site
 * @property {number} now When the latest action came, in milliseconds.
 * @property {Outcome[]} outcomes
 * @property {Box} box
 * @property {Playback} playback
 * @property {Quiz | null} quiz While Predict is on.
 * @property {string} tab The one that the user chose in the panel.
 * @property {Share | null} share
 * @property {boolean} isPresenting
 * @property {boolean} isAnswerShown Whoever enters a puzzle has it at once, and anybody else when its trace ends.
 * @property {string} title The link's, as typed.
 * @property {string} name The user's, which goes with their results.
 * @property {Friends} friends
 * @property {PuzzleSet | null} set The one that was last opened in this browser.
 * @property {boolean} isLinkBad Whether the address is a link that can't be opened, so that nothing is to be shown.
 * @property {{link: string} | null} destination A pasted link, to go to.
 * @property {string | null} opening The code of a link that the server has yet to open.
 * @property {number} entry Goes up when Back should return to what was on screen.
 * @property {number} turnsToBoard Goes up when the board should come into sight and get the keys.
 * @property {{name: string, contents: Blob, code?: string, file: string} | null} download The last file made.
 */

/**
 * What a puzzle gives its page: pure functions of its state.
 * @template {PageState} S
 * @typedef {object} Puzzle
 * @property {(state: S, snapshot: Snapshot) => S} open Show a link, or an entry of the browser's history.
 * @property {(state: S, code: string) => Snapshot | undefined} [readKnownLink] What a link holds, if the page knows by
 *   itself.
 * @property {(state: S, input: string, source: Source) => S} take The box holds this puzzle now.
 * @property {(keyof S)[]} [lastingFields] Those of the state that outlast a reload and a change of language. They are
 *   plain JSON with no words in it, and are put back after `open`.
 * @property {(state: S) => S} settle Take in the replies that have come.
 * @property {(state: S) => (Need | null)[]} needs
 * @property {(state: S) => View} [options] Choices that give nothing away, and so stay in a link with no spoiler.
 * @property {(state: S) => number} traceLength 0 while the trace is awaited.
 * @property {(state: S) => Question[]} questions What Predict asks about the trace, in order: the same list each time.
 * @property {(state: S) => S} [predict] Turn Predict on, where that takes more than starting a round.
 * @property {(state: S) => string[]} tabs Those that the panel offers.
 * @property {(state: S) => boolean} isWaiting Whether the picture waits for a reply.
 * @property {(state: S) => boolean} [hasMistake] Whether something entered outside the box is not a puzzle yet.
 * @property {(state: S) => boolean} [isWon] Whether the player's own solution is on screen, for Share to keep it back.
 * @property {(state: S) => string | null} [standingPath] An address that is better kept than the link, as `/daily` is.
 * @property {(before: S, state: S) => boolean} [isOnlyLater] Whether just a timer has moved on.
 * @property {(state: S) => Link | null} link Null while there is no puzzle.
 * @property {(state: S) => Contest | null} [contest] What can be tried against a friend, outside Predict.
 * @property {(state: S) => Link | null} [replayLink] To the start of the player's game, where there is one.
 * @property {(state: S) => Link | "waiting" | "unsolvable"} solutionLink
 * @property {(state: S) => Pick<Snapshot, "input" | "verdict" | "extra">} snapshot
 */

/**
 * @param {Site} site
 * @returns {PageState}
 */
export const makeEmptyPage = (site) => ({
  site,
  now: 0,
  outcomes: [],
  box: makeBox(""),
  playback: AT_REST,
  quiz: null,
  tab: "",
  share: null,
  isPresenting: false,
  isAnswerShown: false,
  title: "",
  name: "",
  friends: { id: "", players: [] },
  set: null,
  isLinkBad: false,
  destination: null,
  opening: null,
  entry: 0,
  turnsToBoard: 0,
  download: null,
});

/**
 * The state after an action, and after all that follows from it and from the replies so far.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @param {(state: S) => S} action
 * @returns {S}
 */
export function update(puzzle, state, action) {
  let next = takeInOpenedLink(puzzle, action(state));
  next = takeInReading(next, next.site.puzzle, (read, { input, link, linked, set }, source) => {
    // Test cases stay in the box, and lead to their set when Solve is pressed.
    if (set && !linked) return source === "typed" ? read : { ...read, destination: { link } };
    if (linked)
      return { ...setBox(read, { text: state.box.accepted, accepted: state.box.accepted }), destination: { link } };
    // A title belongs to its puzzle, and outlasts only small changes to that.
    const keepsTitle = !read.box.isReplaced && (source === "typed" || source === "solve");
    const taken = puzzle.take(
      { ...read, opening: null, isLinkBad: false, isAnswerShown: true, title: keepsTitle ? read.title : "" },
      input,
      source,
    );
    return source === "typed" ? taken : focusBoard(closeShare(taken));
  });
  next = puzzle.settle(takeSetAside(next, next.site.puzzle));
  next = fitPosition(next, puzzle.traceLength(next), next.quiz ? getQuizLimit(next, puzzle.questions(next)) : Infinity);
  if (!next.isAnswerShown && !next.quiz && isAtEnd(next.playback)) next = { ...next, isAnswerShown: true };
  if (isAtEnd(next.playback) && !isAtEnd(state.playback)) next = puzzle.settle(next);
  next = takeInSavedFile(puzzle, next.share ? pause(next) : next);
  return dropOldOutcomes(next, listNeeds(puzzle, next));
}

/**
 * Every request whose reply the state shows or waits for.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 */
export function listNeeds(puzzle, state) {
  const puzzlesNeeds = puzzle.needs(state);
  const aboutText = [getReadingNeed, setAsideNeed].map((need) => need(state.box, state.site.puzzle));
  const needs = [getOpeningNeed(state), ...aboutText, ...puzzlesNeeds, ...listShareNeeds(puzzle, state)];
  return needs.filter((need) => need !== null);
}

/**
 * Why what is on screen is not the answer to what was entered, or null if it is.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {"text" | "server" | null}
 */
export function findCauseOfWait(puzzle, state) {
  if (state.box.unread)
    return getOutcome(state, getReadingNeed(state.box, state.site.puzzle))?.refusal ? "text" : "server";
  if (puzzle.hasMistake?.(state)) return "text";
  return state.opening !== null || puzzle.isWaiting(state) ? "server" : null;
}

/**
 * @template {PageState} S
 * @param {S} state
 * @returns {S}
 */
export const startHistoryEntry = (state) => ({ ...state, entry: state.entry + 1 });

/**
 * @template {PageState} S
 * @param {S} state
 * @returns {S}
 */
export const focusBoard = (state) => ({ ...state, turnsToBoard: state.turnsToBoard + 1 });

/**
 * @template {PageState} S
 * @param {S} state
 * @param {boolean} isPresenting
 * @returns {S}
 */
export const setPresenting = (state, isPresenting) => ({ ...(isPresenting ? focusBoard(state) : state), isPresenting });

/**
 * Whether a text only carries on the typing before it, and so deserves no history entry.
 * @param {PageState} state
 * @param {Source} source
 */
export const continuesTyping = ({ box }, source) => box.isTypingOn && (source === "typed" || source === "solve");

/**
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {Snapshot | null}
 */
export function takeSnapshot(puzzle, state) {
  const link = getAddressLink(puzzle, state);
  if (!link) return null;
  const { text, accepted, drafts, setAside } = state.box;
  const { speed, isPlaying, stop } = state.playback;
  /** @type {(keyof S)[]} */
  const names = ["tab", "quiz", "isAnswerShown", "friends", ...(puzzle.lastingFields ?? [])];
  const fields = Object.fromEntries(names.map((name) => [name, state[name]]));
  const unfinished = { text, drafts, isRefused: isRefused(state.box), speed, motion: { isPlaying, stop }, fields };
  return { ...puzzle.snapshot(state), view: link.view, text: accepted, setAside, language: LANGUAGE.code, unfinished };
}

/**
 * @template {PageState} S
 * @param {S} state
 * @param {Puzzle<S>} puzzle
 * @param {Snapshot} snapshot
 * @returns {S}
 */
export function openSnapshot(state, puzzle, snapshot) {
  const { input, view, text, language = LANGUAGE.code, unfinished } = snapshot;
  const isOtherLanguage = language !== LANGUAGE.code;
  const worded = isOtherLanguage ? dropWords(snapshot) : snapshot;
  const { setAside = "" } = worded;
  const linked = { title: view.title ? readTitle(view.title) : "", quiz: readQuiz(view), tab: view.tab ?? state.tab };
  const written = writeInBox(
    { ...closeShare(state), opening: null, isLinkBad: false, isAnswerShown: false, ...linked },
    text ?? input,
  );
  const shown = puzzle.open(setBox(written, { setAside }), worded);
  const opened = { ...shown, friends: { id: getContest(puzzle, shown)?.id ?? "", players: readPlayers(view) } };
  if (!unfinished) return opened;
  const typed = typeText(setBox({ ...opened, ...unfinished.fields }, { drafts: unfinished.drafts }), unfinished.text);
  // A reload pauses, as opening the address does. A change of language carries on.
  const playback = { speed: unfinished.speed, ...(isOtherLanguage && unfinished.motion) };
  return setPlayback(unfinished.isRefused ? askToSolve(typed) : typed, playback);
}

/**
 * A snapshot without its words, so that the page asks for them again.
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
const dropWords = ({ setAside, verdict, ...rest }) => ({
  ...rest,
  setAside: setAside === "" ? "" : null,
  verdict: verdict && { ...verdict, text: "" },
});

/**
 * @template {PageState} S
 * @param {S} state
 * @param {string} code
 * @returns {S}
 */
export const openCode = (state, code) => ({
  ...writeInBox(pause(closeShare(state)), state.box.accepted),
  opening: code,
});

/**
 * @param {PageState} state
 * @returns {Need | null}
 */
const getOpeningNeed = ({ site, opening }) =>
  opening === null ? null : { route: `${site.puzzle}/open`, body: opening, mayBeRefused: true };

/**
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {S}
 */
function takeInOpenedLink(puzzle, state) {
  // Whoever enters a puzzle meanwhile no longer wants the link's.
  if (state.opening !== null && state.box.unread) return { ...state, opening: null };
  const known = state.opening && puzzle.readKnownLink?.(state, state.opening);
  if (known) return openSnapshot(state, puzzle, known);
  const { reply, refusal } = getOutcome(state, getOpeningNeed(state)) ?? {};
  if (refusal)
    return showPageError(
      { ...state, opening: null, isLinkBad: true },
      say("{cause} Copy all of it, or ask the sender for it again.", { cause: refusal.message }),
    );
  return reply ? openSnapshot(state, puzzle, reply) : state;
}
