// The maze as a puzzle page: opening links and texts, and what the state needs and links to.
/** @import { Puzzle } from "../../state/page.js" */
/** @import { Stop, Walk } from "../rules/walk.js" */
/** @import { MazeState } from "./state.js" */

import { makeView } from "../../state/link.js";
import { continuesTyping, focusBoard, startHistoryEntry } from "../../state/page.js";
import { setPlayback, spellPosition } from "../../state/playback.js";
import { endQuiz, startQuiz, writeQuiz } from "../../state/quiz.js";
import { getReply } from "../../state/replies.js";
import { extendHistory } from "../../state/undo-history.js";
import { applyChange } from "../rules/change.js";
import { countTry, getContest, getKeyNeed, getOrderNeed, takeInChallenge } from "./challenge.js";
import {
  applyEdit,
  getChange,
  getMazeReply,
  getTraceNeed,
  getWalk,
  listQuestions,
  readRows,
  spellMaze,
  turnToMaze,
  writeMaze,
} from "./state.js";

/**
 * The position in an edited maze's walk at which the walker is in the column where it was.
 * @param {number} position
 * @param {Stop[]} before
 * @param {Walk} after
 */
function findSamePlace(position, before, after) {
  if (position >= before.length) return Infinity;
  if (!position) return 0;
  const { col } = before[position - 1];
  const movesInColumn = before.slice(Math.max(0, position - 3), position - 1).filter((stop) => stop.col === col).length;
  return Math.min(after.firstAt(col) + movesInColumn, after.firstAt(col + 1) - 1);
}

/** @param {MazeState} state */
const getSpelling = (state) => getMazeReply(state)?.spelling ?? spellMaze(state.history.present);

/** @type {Puzzle<MazeState>} */
export const MAZE = {
  open(state, { input, view, isDefault, extra }) {
    const turned = turnToMaze(state, input, isDefault ? { at: "0" } : view);
    const { present } = turned.history;
    const [row, col, symbol] = view.was?.replace("o", "*").split(".") ?? [];
    const challenge = view.goal ? { goal: Number(view.goal), hints: 0, tries: [] } : null;
    return {
      ...turned,
      challenge,
      original: symbol ? applyChange(present, { row: +row, col: +col, symbol }) : challenge && present,
      changedAt: view.at ? turned.playback.moves : 0,
      showsRoute: view.route === "on",
      isRouteChosen: extra?.isRouteChosen ?? "route" in view,
    };
  },

  take(state, input, source) {
    const [top, bottom] = readRows(input);
    const isNew = input !== writeMaze(state.history.present) && !continuesTyping(state, source);
    const entered = isNew ? startHistoryEntry(state) : state;
    if (source === "typed" && state.history.present.top)
      return applyEdit(entered, extendHistory(state.history, { top, bottom }));
    return endQuiz(turnToMaze(entered, input, {}));
  },

  settle(ordering) {
    const state = countTry(takeInChallenge(ordering));
    const reply = getReply(state, getTraceNeed(state.history.present));
    const before = state.walked;
    if (!reply || reply === before) return state;
    const next = { ...state, walked: reply };
    if (!before) return next;
    const position = findSamePlace(state.playback.position, before.trace, getWalk(next));
    return setPlayback(next, { position, arrival: "jump" });
  },

  lastingFields: ["history", "challenge"],
  needs: (state) => [
    ...[state.history.present, state.original].map((maze) => (maze?.top ? getTraceNeed(maze) : null)),
    getOrderNeed(state),
    getKeyNeed(state),
  ],
  traceLength: (state) => getMazeReply(state)?.trace.length ?? 0,
  questions: listQuestions,
  predict: (state) => focusBoard({ ...startQuiz(state, listQuestions(state)), showsRoute: false, original: null }),
  tabs: ({ quiz, site }) => ["rules", "program", ...(quiz ? [] : ["steps"]), ...(site.carried ? [] : ["more"])],
  isWaiting: (state) => state.ordered !== null || (state.history.present.top !== "" && !getMazeReply(state)),

  link(state) {
    const change = getChange(state);
    const view = makeView({
      ...writeQuiz(state),
      ...getContest(state)?.link.view,
      was: change && `${change.row}.${change.col}.${change.symbol.replace("*", "o")}`,
      route: state.showsRoute && "on",
      at: spellPosition(state.playback),
    });
    return state.history.present.top ? { spelling: getSpelling(state), view } : null;
  },
  contest: getContest,
  isWon: (state) => Boolean(state.challenge && getChange(state)),
  solutionLink: (state) => ({ spelling: getSpelling(state), view: { at: "end" } }),
  snapshot: ({ history, isRouteChosen }) => ({ input: writeMaze(history.present), extra: { isRouteChosen } }),
};
