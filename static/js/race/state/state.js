// The race page's state, and its actions.
/** @import { View } from "../../state/link.js" */
/** @import { PageState, Site } from "../../state/page.js" */
/** @import { Need } from "../../state/replies.js" */
/** @import { Quiz } from "../../state/quiz.js" */
/** @import { Tries } from "./hunt.js" */
/** @import { RaceQuestion } from "./questions.js" */
/** @import { Phase, RaceEvent, Summary } from "../rules/scene.js" */
/** @import { Sheet } from "../rules/sheet.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { focusBoard, makeEmptyPage, startHistoryEntry } from "../../state/page.js";
import { cueTrace, isAtEnd, pause, seek } from "../../state/playback.js";
import { getWaitingQuestion, hidesAnswer, restartQuiz } from "../../state/quiz.js";
import { isSameNeed } from "../../state/replies.js";
import { writeInBox } from "../../state/text-box.js";
import { findLeast, findMost } from "../rules/numbers.js";
import { makeScene, Race } from "../rules/scene.js";
import { findMistakes, readSheet, writeSheet } from "../rules/sheet.js";
import { SENTENCES } from "../sentences.js";
import { explainByTries, makeHunt } from "./hunt.js";
import { makeQuestions } from "./questions.js";

const OPENINGS = [
  say("Each boat charges while its button is held, and then sails. Which holds beat the record?"),
  say("In part 2 the gaps between the numbers mean nothing."),
];

/**
 * @typedef {object} Reply
 * @property {string} input
 * @property {string} spelling
 * @property {{races: Summary[], part1: string, part2: string}} answer
 * @property {RaceEvent[]} trace
 * @property {string} method
 * @property {number} part
 * @property {Summary} joined
 * @property {Record<string, string>} tried
 * @property {{part: number, value: string | null, text: string}[]} floats
 */

/**
 * @typedef {object} RaceFields
 * @property {Sheet} table As typed, mistakes included.
 * @property {Sheet} sheet The table as it last was without a mistake.
 * @property {string} part
 * @property {string} method
 * @property {{need: Need, reply: Reply, position: number} | null} pictured The latest reply, and its last position.
 * @property {number} race The one marked in the table.
 * @property {"start" | "result" | null} goal Where in that race to go, once the trace is here.
 * @property {string} holdText What is in the box for a hold.
 * @property {boolean} isHoldRefused Whether that failed to launch in the race on screen.
 * @property {Boat | null} boat
 * @property {string[]} launched The user's earlier boats, each as its race's time and record, and its hold.
 * @property {(Quiz & {tries?: Tries}) | null} quiz
 */

/** @typedef {{hold: bigint, phase: Phase, moves: number}} Boat The user's own, until the player moves. */
/** @typedef {PageState & RaceFields} RaceState */

const NEW_RACE = ["12", "20"];
/** @type {RaceQuestion[]} */
const NO_QUESTIONS = [];

/**
 * @param {Site} site
 * @returns {RaceState}
 */
export const makeEmptyRace = (site) => ({
  ...makeEmptyPage(site),
  table: [],
  sheet: [],
  part: "1",
  method: "scan",
  pictured: null,
  race: 0,
  goal: null,
  holdText: "",
  boat: null,
  launched: [],
  isHoldRefused: false,
  outcomes: site.firstReply ? [readAnswers(site.firstReply)] : [],
});

/** @param {Reply} reply */
const readAnswers = (reply) => ({
  need: getTraceNeed({ sheet: readSheet(reply.input), part: String(reply.part), method: reply.method }),
  reply,
});

export const getSheetText = memo(writeSheet);
const getTableMistakes = memo(findMistakes);

/** @param {RaceState} state */
export const getMistakes = ({ table, site }) => getTableMistakes(table, site.tables.mostDigits);

/**
 * @param {Pick<RaceState, "sheet" | "part" | "method">} state
 * @returns {Need}
 */
export const getTraceNeed = ({ sheet, part, method }) => ({
  route: `race?method=${method}&part=${part}`,
  body: getSheetText(sheet),
});

/**
 * The reply for the sheet, part and method that are chosen, if it has come.
 * @param {RaceState} state
 */
export const getRaceReply = (state) =>
  state.pictured && isSameNeed(state.pictured.need, getTraceNeed(state)) ? state.pictured.reply : null;

/**
 * The reply whose answers are those of the table's numbers, whatever its part and method.
 * @param {RaceState} state
 */
export const getAnswers = (state) =>
  !state.box.unread && !getMistakes(state).length && state.pictured?.need.body === getSheetText(state.sheet)
    ? state.pictured.reply
    : null;

/**
 * Whether Predict keeps back a part's results: the chosen part's until its end, and the other's throughout.
 * @param {RaceState} state
 * @param {number} part
 */
export const hidesPart = (state, part) => hidesAnswer(state) || (state.quiz !== null && state.part !== String(part));

/** The races of the part that a reply's trace is about. */
export const listRaces = memo((/** @type {Reply} */ { part, answer, joined }) =>
  (part === 1 ? answer.races : [joined]).map((summary) => new Race(summary)),
);

/**
 * What is in the picture at the player's position, or null while the trace is awaited.
 * @param {RaceState} state
 */
export function getScene(state) {
  const reply = getRaceReply(state);
  return reply && makeScene(listRaces(reply), reply.trace, Math.min(state.playback.position, reply.trace.length));
}

/** @param {RaceState} state */
export function listQuestions(state) {
  const reply = getRaceReply(state);
  return reply
    ? explainByTries(makeQuestions(listRaces(reply), reply.trace, reply.method), state.quiz?.tries)
    : NO_QUESTIONS;
}

const makeLatestHunt = memo(makeHunt);

/**
 * The viewer's search at the player's position: one that is asked for, or just finished.
 * @param {RaceState} state
 */
export function getHunt(state) {
  const { quiz, playback } = state;
  if (!quiz) return null;
  const asked = getWaitingQuestion(state, listQuestions(state));
  const hunt = makeLatestHunt(asked ?? listQuestions(state).find(({ at }) => at === playback.position), quiz.tries);
  return asked || hunt?.isOver ? hunt : null;
}

/**
 * What the caption says, and the rules that it is about.
 * @param {RaceState} state
 */
export function getCaption(state) {
  const { pictured } = state;
  const hunt = getHunt(state);
  if (!pictured) return { text: "" };
  if (hunt?.latest.hold) return { text: SENTENCES.afterTry(hunt.race, hunt.edge, hunt.latest.hold, hunt.latest.after) };
  const event = pictured.reply.trace[pictured.position - 1];
  return { text: event?.text ?? OPENINGS[pictured.reply.part - 1], rules: [event?.kind, event?.result] };
}

/**
 * Start on another trace, and so on another round of Predict.
 * @param {RaceState} state
 * @param {View} view
 */
export const restartTrace = (state, view) => restartQuiz(cueTrace(state, state.quiz ? { at: "0" } : view));

/**
 * @param {RaceState} state
 * @param {Sheet} table
 * @param {number} race The one to turn to.
 * @returns {RaceState}
 */
function setTable(state, table, race) {
  const next = { ...writeInBox(pause(state), state.box.accepted), table, race };
  if (getMistakes(next).length) return next;
  return {
    ...writeInBox(restartTrace(next, { at: "0" }), writeSheet(table)),
    sheet: table,
    goal: state.part === "1" ? "result" : null,
  };
}

/**
 * @param {RaceState} state
 * @param {number} race
 * @param {number} column
 * @param {string} text
 */
export const editCell = (state, race, column, text) =>
  setTable(state, state.table.with(race, state.table[race].with(column, text)), race);

/** @param {RaceState} state */
export const addRace = (state) => setTable(startHistoryEntry(state), [...state.table, NEW_RACE], state.table.length);

/**
 * Remove the marked race.
 * @param {RaceState} state
 */
export function removeRace(state) {
  const { table, race } = state;
  return table.length > 1
    ? setTable(startHistoryEntry(state), table.toSpliced(race, 1), Math.min(race, table.length - 2))
    : state;
}

/**
 * @param {RaceState} state
 * @param {number} race
 * @returns {RaceState}
 */
export const showRace = (state, race) => ({
  ...focusBoard(restartQuiz(seek(state, 0, "jump"))),
  part: "1",
  race,
  goal: "result",
});

/**
 * @param {RaceState} state
 * @param {string} part
 * @returns {RaceState}
 */
export const choosePart = (state, part) => ({ ...restartTrace(state, {}), part, goal: null });

/**
 * A presenter's remote turns from the end of part 1 to part 2, and back.
 * @param {RaceState} state
 * @param {string} key
 * @returns {RaceState}
 */
export function turnPart(state, key) {
  const { isPresenting, part, playback, quiz } = state;
  if (!isPresenting || !playback.length) return state;
  if (key === "PageDown" && part === "1" && isAtEnd(playback))
    return { ...restartTrace(state, { at: "0" }), part: "2" };
  const turnsBack = key === "PageUp" && part === "2" && !playback.position && !quiz;
  return turnsBack ? { ...restartTrace(state, { at: "end" }), part: "1" } : state;
}

/**
 * The new method starts on the race that the old one was at.
 * @param {RaceState} state
 * @param {string} method
 * @returns {RaceState}
 */
export function chooseMethod(state, method) {
  const staysInRace = state.part === "1" && state.race > 0 && !isAtEnd(state.playback);
  return { ...restartTrace(state, {}), method, goal: staysInRace ? "start" : null };
}

/**
 * The hold of the user's boat. One from a link may be too long for the race.
 * @param {RaceState} state
 */
export function getOwnHold(state) {
  const scene = state.boat && getScene(state);
  return state.boat && scene ? findMost(0n, findLeast(state.boat.hold, scene.race.time)) : null;
}
