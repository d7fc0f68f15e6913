// The meander as a puzzle page: opening links and texts, changing mode, and what the state needs and links to.
/** @import { View } from "../../state/link.js" */
/** @import { Source } from "../../state/text-box.js" */
/** @import { Puzzle, Snapshot } from "../../state/page.js" */
/** @import { Need } from "../../state/replies.js" */
/** @import { Game } from "../games/game.js" */
/** @import { Board } from "../rules/board.js" */
/** @import { MeanderState, Mode } from "./state.js" */

import { isSameBut } from "../../lib/memo.js";
import { addPlayers, readPlayers } from "../../state/friends.js";
import { continuesTyping, focusBoard, startHistoryEntry } from "../../state/page.js";
import { pause, spellPosition } from "../../state/playback.js";
import { endQuiz, restartQuiz, startQuiz, writeQuiz } from "../../state/quiz.js";
import { getReply } from "../../state/replies.js";
import { setBox, writeInBox } from "../../state/text-box.js";
import { readGame } from "../games/format.js";
import { getClues, inspectLayers, isSameBoard, isSetHere, makeUnplayedLayers, pickOwnLayers } from "../games/game.js";
import { readBoard, readGrid, resizeBoard, spellBoard } from "../rules/board.js";
import { getSolvedDaysNeed, isAtDaily, recordDateAndAnyWin } from "./days.js";
import { carryEffort } from "./effort.js";
import { getComparison, getContest, getOtherReviewNeed, keepFriendWithGame, startComparison } from "./friends.js";
import { getBackNeed, getHelpNeed, takeInHelp } from "./help.js";
import { readKnownLink } from "./known-links.js";
import { getLesson, listLessons, startLesson } from "./lessons.js";
import { annotateGame, saveGame, showGame, sortLatestFirst, startGame, writeCluesInBox } from "./library.js";
import { getOrderNeed, getStockNeed, orderDaily, takeInOrder } from "./orders.js";
import { getReason } from "./reasons.js";
import { getReplayLink, getReviewNeed, getShownReplay, keepReplayOnItsBoard, startReplay } from "./replay.js";
import { wouldSpoil } from "./results.js";
import { changeClues, getGradeNeed, getTuningNeed, takeInGrade } from "./setting.js";
import { clearMessages, getLayers, isSolved, isTrace, listGamesOnBoard, writeClues } from "./state.js";
import { listQuestions } from "./watching/questions.js";
import { listSolutionNeeds, takeInWantedSolution } from "./watching/solutions.js";
import {
  getSharesNeed,
  getTrace,
  getTraceNeed,
  returnToTraceOnSeek,
  startWatching,
  writeWatchView,
} from "./watching/watch.js";

const MOST_CHANGES_IN_AN_EDIT = 2;

/**
 * Watch the solver waits for a yes if it would spoil the game.
 * @param {MeanderState} state
 * @param {Mode} mode
 * @returns {MeanderState}
 */
export function chooseMode(state, mode) {
  // Solve would turn to the solver once its text is read, but this choice is newer.
  const calm = clearMessages(pause(state.box.unread === "solve" ? setBox(state, { unread: "typed" }) : state));
  if (!getLayers(state).clues) return state;
  if (mode === "watch" && wouldSpoil(state)) return { ...calm, spoiler: "watch" };
  // Somebody else's replay is nowhere but in the address, so Back must lead to it.
  const next = { ...(state.mode === "replay" ? startHistoryEntry(calm) : calm), mode, isSetting: false, tool: null };
  // The solver is found as it was left or, if the game has changed since, carries on from the player's tiles.
  const isAsLeft = state.watch?.moves === state.playback.moves && isSameBoard(state.watch.of, getLayers(state));
  return mode === "watch" && !isAsLeft ? startWatching(next, { from: "tiles" }) : next;
}

/**
 * Turn Predict on: where the solver is paused, or else from the clues. It too waits for a yes if it would spoil the
 * game.
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export function startPredict(state) {
  const next = chooseMode(state, "watch");
  if (next.mode !== "watch") return next.spoiler ? { ...next, spoiler: "predict" } : next;
  const staysPut = state.mode === "watch" && !state.watch?.isFromTiles;
  const watched = staysPut ? next : startWatching(next, { at: "0" });
  return focusBoard(startQuiz(watched, listQuestions(watched)));
}

/** @param {MeanderState} state */
export function spoilAnyway(state) {
  const spoiled = annotateGame(state, { isSpoiled: true });
  return state.spoiler === "predict" ? startPredict(spoiled) : focusBoard(chooseMode(spoiled, "watch"));
}

/**
 * Predict is a way of watching, so it ends with that.
 * @param {MeanderState} state
 */
const endQuizOutsideWatch = (state) => (state.quiz && state.mode !== "watch" ? endQuiz(state) : state);

/**
 * A game takes the title that is typed for it, and is no longer a draft once Share has been opened on it.
 * @param {MeanderState} state
 */
function copyTitleToGame(state) {
  const named = state.title === (state.game.title ?? "") ? state : annotateGame(state, { title: state.title });
  return state.share && isSetHere(state.game) && !state.game.isShared ? annotateGame(named, { isShared: true }) : named;
}

/**
 * The game that a link or a history entry means. Somebody else's overwrites none of mine.
 * @param {MeanderState} state
 * @param {Snapshot} snapshot
 * @param {Mode} mode
 */
function showLinkedGame(state, { input, view, isDefault, extra }, mode) {
  const remembered = readGame(extra);
  const saved = state.saved.get(remembered?.id ?? "");
  // An entry is behind the saved game if that was played on elsewhere, and ahead of it if saving failed.
  if (remembered && saved && remembered.changedAt > saved.changedAt) return saveGame(showGame(state, remembered));
  if (remembered) return showGame(state, saved ?? state.deleted.get(remembered.id) ?? remembered);
  const games = sortLatestFirst(state.saved.values());
  const clues = spellBoard(readBoard(input));
  const layers = { ...makeUnplayedLayers(clues), ...pickOwnLayers(view) };
  // A link that would rename or spoil my game gets a game of its own.
  const isLeftAsItIs = (/** @type {Game} */ { title, isSpoiled }) =>
    (!state.title || state.title === title) && (!isTrace(mode) || isSpoiled);
  // A saved page opens at its own link every time, so it goes on with the game that was played in it.
  const resumes = isDefault || (state.site.carried && mode === "play");
  const mine = resumes
    ? (state.saved.get(state.last ?? "") ?? games[0])
    : games.find((game) => isSameBoard(game.history.present, layers) && isLeftAsItIs(game));
  if (mine) return showGame(state, mine);
  if (isDefault) return startLesson(state, listLessons(state)[0]);
  return view.lesson
    ? annotateGame(startGame(state, "lesson", layers), { lesson: view.lesson })
    : startGame(state, "link", layers);
}

/**
 * Whether typed clues are those on screen with a small change, rather than another puzzle.
 * @param {Board} before
 * @param {Board} clues
 */
function isSmallChange(before, clues) {
  const shared = { rows: Math.min(before.rows, clues.rows), cols: Math.min(before.cols, clues.cols) };
  const old = resizeBoard(before, shared).tiles;
  const typed = resizeBoard(clues, shared).tiles;
  const isReshaped = before.rows !== clues.rows && before.cols !== clues.cols;
  return !isReshaped && old.filter((tile, cell) => tile !== typed[cell]).length <= MOST_CHANGES_IN_AN_EDIT;
}

/**
 * @param {MeanderState} state
 * @param {string} clues
 * @param {Source} source
 * @returns {MeanderState}
 */
function takeTypedClues(state, clues, source) {
  const before = getLayers(state);
  if (clues === before.clues) return state;
  const wasTyped = source === "typed" || source === "solve";
  const isEdit =
    wasTyped &&
    before.clues &&
    !state.box.isReplaced &&
    (continuesTyping(state, source) || isSmallChange(getClues(before), readBoard(clues)));
  if (isEdit) return changeClues({ ...state, isSetting: state.isSetting && continuesTyping(state, source) }, clues);
  const next = { ...startHistoryEntry(state), tool: null };
  const mine = sortLatestFirst(state.saved.values()).find(({ history }) =>
    isSameBoard(history.present, makeUnplayedLayers(clues)),
  );
  if (mine) return showGame(next, mine);
  return saveGame(startGame(next, source === "file" ? source : "typed", makeUnplayedLayers(clues)));
}

/**
 * The solution on screen, or else the player's own.
 * @param {MeanderState} state
 */
function findSolutionInSight(state) {
  const exhibit = state.mode === "watch" ? state.watch?.exhibit : null;
  if (exhibit?.verdict.kind === "solved") return exhibit.solution;
  const solvers = getTrace(state)?.answer.solution;
  if (solvers) return spellBoard(readGrid(solvers));
  return isSolved(state) ? spellBoard(inspectLayers(getLayers(state)).board) : null;
}

/**
 * @param {MeanderState} state
 * @returns {Need}
 */
const getSolutionNeed = (state) => ({ route: "meander?trace=0", body: writeClues(state) });

const TABS = {
  play: ["rules", "games", "options"],
  watch: ["reasons", "program"],
  replay: ["rules", "games"],
  edit: ["rules", "games"],
};

/**
 * In a replay, a reason of several steps brings a tab that lists them.
 * @param {MeanderState} state
 */
function listTabs(state) {
  const isArguing = state.mode === "replay" && state.step !== null && (getReason(state)?.steps?.length ?? 0) > 1;
  const tabs = [...(isArguing ? ["reasons"] : []), ...TABS[state.mode]];
  return tabs.filter((tab) => !(state.site.carried && tab === "games"));
}

/**
 * @param {MeanderState} state
 * @returns {View}
 */
function writeView(state) {
  const { mode } = state;
  const own = pickOwnLayers(getLayers(state));
  const lesson = getLesson(state)?.id;
  if (mode === "watch") return { ...writeQuiz(state), ...own, ...writeWatchView(state) };
  const pair = state.replay?.players && addPlayers({ spelling: "", view: { mode } }, state.replay.players);
  if (mode === "replay") return { ...(pair ?? getReplayLink(state))?.view, at: spellPosition(state.playback) };
  // Editing shows the clues alone, so its link must not carry the setter's own solution.
  return { mode, ...(lesson && { lesson }), ...(mode === "play" && own) };
}

/**
 * My own won game on the board on screen, among those whose moves pass a test.
 * @param {MeanderState} state
 * @param {(moves: string) => boolean} isWanted
 */
const findWonGame = (state, isWanted) =>
  listGamesOnBoard(state).find(({ result, moves }) => result && moves && isWanted(moves));

/**
 * What is true after every action. Each step makes one thing so, and changes nothing if it is so already.
 * @param {MeanderState} state
 */
function settle(state) {
  // These replies may put another game on screen, or make a move, so they come first.
  let next = takeInOrder(state);
  next = takeInGrade(next);
  next = takeInHelp(next);
  // No mode outlasts what it is about.
  next = endQuizOutsideWatch(next);
  next = keepReplayOnItsBoard(next);
  // A seek drops the solution on show, so one that is still wanted is put up after that.
  next = returnToTraceOnSeek(next);
  next = takeInWantedSolution(next);
  // Now that the screen is settled, the game and the results record it. These go in any order.
  next = carryEffort(next);
  next = copyTitleToGame(next);
  next = keepFriendWithGame(next);
  return recordDateAndAnyWin(next);
}

/** @type {Puzzle<MeanderState>} */
export const MEANDER = {
  open(state, snapshot) {
    const { input, view, isDefault, daily, verdict } = snapshot;
    if (daily) return orderDaily(writeInBox(state, ""), daily === "today" ? undefined : daily);
    const mode = isDefault ? "play" : /** @type {Mode} */ (state.quiz ? "watch" : (view.mode ?? "watch"));
    const shown = showLinkedGame(pause(state), snapshot, mode);
    const opened = { ...shown, title: state.title || shown.title, mode, dialog: null };
    const isAsLinked = getLayers(opened).clues === spellBoard(readBoard(input));
    const next = isAsLinked ? opened : writeCluesInBox(opened);
    const step = isAsLinked && view.step ? Number(view.step) : null;
    if (mode === "watch") return { ...startWatching(next, isAsLinked ? view : { at: "0" }, verdict), step };
    const players = readPlayers(view);
    if (mode === "replay" && view.othersolve) {
      const answered = findWonGame(next, (moves) => moves === view.othersolve);
      return startComparison(answered ? showGame(next, answered) : next, players, view);
    }
    // Whoever has won a challenge's board already goes straight to the comparison.
    const solve = players.length === 1 && !snapshot.extra && players[0].solve;
    const won = solve && findWonGame(next, (moves) => moves !== solve);
    const mine = won && getContest(showGame(next, won))?.mine;
    if (won && mine)
      return startComparison(showGame(next, won), [players[0], { name: state.name, ...mine }], { at: "0" });
    if (mode === "replay") return { ...startReplay(next, view.moves, view), step };
    return mode === "play" && step !== null ? { ...next, step, help: { kind: "hint" } } : next;
  },

  /** Solve turns to the solver; any other text opens in the mode that is on. */
  take(state, input, source) {
    const next = {
      ...takeTypedClues(state, spellBoard(readBoard(input)), source),
      dialog: source === "typed" ? state.dialog : null,
    };
    if (source === "solve" && next.game.id === state.game.id && wouldSpoil(next)) return chooseMode(next, "watch");
    if (source === "solve") return startWatching(endQuiz(clearMessages(next)), {});
    if (state.mode !== "watch" || (source === "typed" && next.game === state.game)) return next;
    return startWatching(restartQuiz(next), source === "typed" ? { at: "0" } : {});
  },

  settle,

  needs: (state) => [
    ...[
      getOrderNeed,
      getHelpNeed,
      getBackNeed,
      getGradeNeed,
      getTuningNeed,
      getReviewNeed,
      getOtherReviewNeed,
      getSolvedDaysNeed,
      getStockNeed,
    ].map((need) => need(state)),
    ...(state.mode === "watch" ? [getTraceNeed(state), getSharesNeed(state), ...listSolutionNeeds(state)] : []),
    state.share?.choice === "solution" && !findSolutionInSight(state) ? getSolutionNeed(state) : null,
  ],
  lastingFields: ["askedToday", "tool", "showsPalette", "isCardClosed", "isSetting"],
  readKnownLink,
  replayLink: getReplayLink,
  contest: getContest,
  questions: listQuestions,
  predict: startPredict,
  tabs: listTabs,
  traceLength: (state) => (getTrace(state) ?? getShownReplay(state))?.trace.length ?? getComparison(state)?.ticks ?? 0,
  isWaiting: (state) =>
    state.ordered !== null ||
    (isTrace(state.mode) && !getTrace(state) && !getShownReplay(state) && !getComparison(state)),

  link(state) {
    const { clues } = getLayers(state);
    const step = state.step !== null && { step: String(state.step) };
    return clues ? { spelling: clues, view: { ...writeView(state), ...step } } : null;
  },

  standingPath: (state) => (isAtDaily(state) && state.step === null && !state.game.friend ? "/daily" : null),

  isOnlyLater: (before, state) =>
    before.game.seconds !== state.game.seconds && isSameBut(before.game, state.game, "seconds"),

  isWon: (state) => state.mode === "play" && isSolved(state),

  solutionLink(state) {
    const grid = getReply(state, getSolutionNeed(state))?.answer.solution;
    const solution = findSolutionInSight(state) ?? (grid && spellBoard(readGrid(grid)));
    if (solution) return { spelling: getLayers(state).clues, view: { solution } };
    return grid === null ? "unsolvable" : "waiting";
  },

  snapshot: (state) => ({
    input: writeClues(state),
    verdict: state.watch?.exhibit?.verdict,
    extra: state.game,
  }),
};
