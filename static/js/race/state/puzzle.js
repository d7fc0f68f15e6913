// The race as a puzzle page: opening links and texts, and what the state needs and links to.
/** @import { Puzzle } from "../../state/page.js" */
/** @import { Phase } from "../rules/scene.js" */
/** @import { RaceState, Reply } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { makeView } from "../../state/link.js";
import { continuesTyping, startHistoryEntry } from "../../state/page.js";
import { cueTrace, pause, setPlayback, spellPosition } from "../../state/playback.js";
import { endQuiz, getQuizLimit, getWaitingQuestion, writeQuiz } from "../../state/quiz.js";
import { getReply } from "../../state/replies.js";
import { readSheet, spellSheet } from "../rules/sheet.js";
import {
  getHunt,
  getMistakes,
  getRaceReply,
  getSheetText,
  getTraceNeed,
  listQuestions,
  restartTrace,
} from "./state.js";

const getSheetSpelling = memo(spellSheet);

/**
 * The options that differ from the defaults.
 * @param {RaceState} state
 */
const getChangedOptions = ({ method, part }) =>
  makeView({ method: method !== "scan" && method, part: part !== "1" && part });

/** @param {RaceState} state */
const getSpelling = (state) => getRaceReply(state)?.spelling ?? getSheetSpelling(state.sheet);

/**
 * @param {RaceState} state
 * @param {string} input
 * @returns {RaceState}
 */
function setSheet(state, input) {
  const sheet = readSheet(input);
  return { ...state, table: sheet, sheet, race: 0, goal: null };
}

/**
 * Go to the marked race's result, or to its start, where a round of Predict begins.
 * @param {RaceState} state
 * @param {Reply} reply
 * @returns {RaceState}
 */
function seekMarkedRace(state, { trace }) {
  const wantsStart = state.goal === "start" || state.quiz;
  const found = trace.findIndex((event) => event.race >= state.race && (wantsStart || event.kind === "count"));
  const isResultSecret = state.quiz && trace[found]?.kind === "count";
  const position = found < 0 ? trace.length - 1 : isResultSecret ? found : found + 1;
  const quiz = state.quiz && { ...state.quiz, from: position };
  return { ...setPlayback(state, { position, arrival: quiz ? "jump" : "enter" }), quiz, goal: null };
}

/**
 * A hunt that has found its edge answers its question: rightly, if it took no more tries than bisection.
 * @param {RaceState} state
 * @returns {RaceState}
 */
function markHunt(state) {
  const hunt = getHunt(state);
  if (!state.quiz || !hunt?.isOver || !getWaitingQuestion(state, listQuestions(state))) return state;
  return { ...state, quiz: { ...state.quiz, marks: state.quiz.marks + Number(hunt.latest.tries <= hunt.par) } };
}

/** @type {Puzzle<RaceState>} */
export const RACE = {
  open(state, { input, view, isDefault, extra }) {
    const cued = setSheet(cueTrace(state, isDefault ? { at: "0" } : view), input);
    const chosen = { part: view.part ?? "1", method: view.method ?? "scan" };
    /** @type {RaceState} */
    const next = { ...cued, ...chosen, isHoldRefused: false, ...extra };
    if (next.quiz && view.tries) {
      const [at, ...holds] = view.tries.split(".");
      return { ...next, quiz: { ...next.quiz, tries: { at: Number(at), holds } } };
    }
    if (next.quiz || !view.hold) return next;
    const boat = { hold: BigInt(view.hold), phase: /** @type {Phase} */ ("placed"), moves: next.playback.moves };
    return { ...setPlayback(next, { isPlaying: false }), boat, holdText: view.hold };
  },

  take(state, input, source) {
    const isSame = spellSheet(readSheet(input)) === spellSheet(state.table);
    if (isSame && source === "typed") return state;
    const entered = isSame || continuesTyping(state, source) ? state : startHistoryEntry(state);
    // Predict goes on through typing, but Solve asks for the answer.
    const asking = source === "typed" ? entered : endQuiz(entered);
    return setSheet(restartTrace(asking, source === "typed" ? { at: "0" } : {}), input);
  },

  settle(state) {
    const need = getTraceNeed(state);
    /** @type {Reply | undefined} */
    const reply = getReply(state, need);
    const isBoatOver = state.boat && ((state.quiz && !getHunt(state)) || state.boat.moves !== state.playback.moves);
    let next = isBoatOver ? { ...state, boat: null } : state;
    if (getMistakes(next).length) next = pause(next);
    if (!reply) return next;
    if (next.goal) next = seekMarkedRace(next, reply);
    const position = Math.min(next.playback.position, reply.trace.length, getQuizLimit(next, listQuestions(next)));
    const hasMoved = reply !== next.pictured?.reply || position !== next.pictured.position;
    if (!hasMoved) return markHunt(next);
    const follows = reply.part === 1 && !state.goal && !getMistakes(next).length;
    const raceAt = (/** @type {number} */ at) => reply.trace[at - 1]?.race ?? 0;
    const race = follows ? raceAt(position) : next.race;
    const isSameRace = reply === next.pictured?.reply && raceAt(next.pictured.position) === raceAt(position);
    const isHoldRefused = next.isHoldRefused && isSameRace;
    return markHunt({ ...next, pictured: { need, reply, position }, race, isHoldRefused });
  },

  needs: (state) => (state.sheet.length ? [getTraceNeed(state)] : []),
  lastingFields: ["race", "launched"],
  options: getChangedOptions,
  questions: listQuestions,
  // The table is full of answers, so it comes with them. Predict has it too, to choose a race by.
  tabs: ({ isAnswerShown, quiz }) => [...(isAnswerShown || quiz ? ["races"] : []), "rules", "program"],
  traceLength: (state) => getRaceReply(state)?.trace.length ?? 0,
  isWaiting: (state) => state.sheet.length > 0 && !getRaceReply(state),
  hasMistake: (state) => getMistakes(state).length > 0,

  link(state) {
    if (!state.sheet.length) return null;
    const hold = state.boat && !state.quiz && String(state.boat.hold);
    const { at, holds } = state.quiz?.tries ?? {};
    const spelled = holds && [at, ...holds].join(".");
    const tries = spelled && spelled.length <= state.site.tables.mostDigits && spelled;
    return {
      spelling: getSpelling(state),
      view: makeView({
        ...writeQuiz(state),
        ...getChangedOptions(state),
        hold,
        tries,
        at: spellPosition(state.playback),
      }),
    };
  },
  solutionLink: (state) => ({ spelling: getSpelling(state), view: { ...getChangedOptions(state), at: "end" } }),
  snapshot: ({ sheet, table, holdText }) => ({
    input: getSheetText(sheet),
    extra: { holdText, table },
  }),
};
