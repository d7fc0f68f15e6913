// Predict: the player waits at each of a trace's questions until it is answered, and then shows what really happens.
/** @import { View } from "./link.js" */
/** @import { Playback } from "./playback.js" */
import { memo } from "../lib/memo.js";
import { makeView } from "./link.js";
import { isAtEnd, playTo, seek, spellPosition } from "./playback.js";

/**
 * @typedef {object} Question
 * @property {number} at The position at which it is asked. The picture there must not give the answer.
 * @property {number} until The position at which the answer has been seen, at most the next question's `at`.
 * @property {string} prompt
 * @property {{value: string, label: string}[]} choices Those with a button, and a key from 1 up. A board may take more.
 * @property {string} answer
 * @property {string[]} [verdicts] Its own words for a miss and for a right answer.
 * @property {string} why The answer and its reason, in a sentence or two.
 */

/**
 * @typedef {object} Quiz One round of questions.
 * @property {number} from The position that it began at.
 * @property {string} marks `1` for each right answer so far, and `0` for each miss.
 * @property {string | null} said The latest answer.
 * @property {number[]} earlier How many answers were right in the rounds before this one, and how many were given.
 */

/** @typedef {{quiz: Quiz | null, playback: Playback}} HasQuiz */

const QUESTIONS_IN_A_ROUND = 10;

/**
 * @param {number} from
 * @returns {Quiz}
 */
const makeRound = (from) => ({ from, marks: "", said: null, earlier: [0, 0] });

/**
 * @param {View} view
 * @returns {Quiz | null}
 */
export const readQuiz = ({ mode, at = "0", round = at, marks = "", earlier = "0.0" }) =>
  mode === "try" ? { ...makeRound(Number(round) || 0), marks, earlier: earlier.split(".").map(Number) } : null;

/**
 * A quiz as a link gives it.
 * @param {HasQuiz} state
 * @returns {View}
 */
export function writeQuiz({ quiz, playback }) {
  if (!quiz) return {};
  const round = String(quiz.from);
  const earlier = quiz.earlier[1] > 0 && quiz.earlier.join(".");
  return makeView({ mode: "try", round: round !== spellPosition(playback) && round, marks: quiz.marks, earlier });
}

/** @param {HasQuiz & {isAnswerShown: boolean}} state */
export const hidesAnswer = ({ quiz, playback, isAnswerShown }) => (quiz ? !isAtEnd(playback) : !isAnswerShown);

const listQuestionsFrom = memo((/** @type {Question[]} */ questions, /** @type {number} */ from) =>
  questions.filter(({ at }) => at >= from).slice(0, QUESTIONS_IN_A_ROUND + 1),
);

/**
 * How a round stands. `next` is the first question not answered, which at the end is the next round's first.
 * @param {Quiz} quiz
 * @param {Question[]} questions All of the trace's, in order.
 * @returns {{size: number, marks: string, total: number[], last?: Question, next?: Question, isOver: boolean}}
 */
export function getRound(quiz, questions) {
  const ahead = listQuestionsFrom(questions, quiz.from);
  const size = Math.min(ahead.length, QUESTIONS_IN_A_ROUND);
  const marks = quiz.marks.slice(0, size);
  const answered = marks.length;
  const total = [quiz.earlier[0] + marks.replaceAll("0", "").length, quiz.earlier[1] + answered];
  return { size, marks, total, last: ahead[answered - 1], next: ahead[answered], isOver: answered === size };
}

/**
 * The furthest that the player may go: to the first question not answered.
 * @param {HasQuiz} state
 * @param {Question[]} questions
 */
export const getQuizLimit = ({ quiz }, questions) => (quiz && getRound(quiz, questions).next?.at) ?? Infinity;

/**
 * The question that the player is waiting at.
 * @param {HasQuiz} state
 * @param {Question[]} questions
 */
export function getWaitingQuestion({ quiz, playback }, questions) {
  const round = quiz && getRound(quiz, questions);
  return round && !round.isOver && !playback.isPlaying && round.next?.at === playback.position ? round.next : null;
}

/**
 * Go to the question that is waiting.
 * @template {HasQuiz} S
 * @param {S} state
 * @returns {S}
 */
export const goToQuestion = (state) => seek(state, Infinity, "glide");

/**
 * Begin a round at a position, or at the start if nothing is asked from there on.
 * @template {HasQuiz} S
 * @param {S} state
 * @param {Question[]} questions
 * @param {number} from
 * @returns {S}
 */
export function startQuiz(state, questions, from = state.playback.position) {
  const first = questions.find(({ at }) => at >= from) ?? questions[0];
  return { ...seek(state, first?.at ?? 0, "glide"), quiz: makeRound(first?.at ?? 0) };
}

/**
 * Start again from the first question, or go on to the next round, in which the earlier ones still count.
 * @template {HasQuiz} S
 * @param {S} state
 * @param {Question[]} questions
 * @param {"again" | "next"} which
 * @returns {S}
 */
export function startAnotherRound(state, questions, which) {
  if (!state.quiz) return state;
  const { next, total } = getRound(state.quiz, questions);
  const from = which === "next" ? next?.at : 0;
  const earlier = which === "next" ? total : [0, 0];
  const started = startQuiz(state, questions, from);
  return { ...started, quiz: { ...started.quiz, earlier } };
}

/**
 * The trace has changed, so a quiz starts afresh.
 * @template {HasQuiz} S
 * @param {S} state
 * @returns {S}
 */
export const restartQuiz = (state) => (state.quiz ? { ...state, quiz: makeRound(0) } : state);

/**
 * @template {HasQuiz} S
 * @param {S} state
 * @returns {S}
 */
export const endQuiz = (state) => ({ ...state, quiz: null });

/**
 * A miss is played move by move; after a right answer the picture just catches up.
 * @template {HasQuiz} S
 * @param {S} state
 * @param {Question[]} questions
 * @param {string} said
 * @returns {S}
 */
export function answerQuestion(state, questions, said) {
  const asked = getWaitingQuestion(state, questions);
  if (!asked || !state.quiz) return state;
  const isRight = said === asked.answer;
  const shown = isRight ? seek(state, asked.until, "glide") : playTo(state, asked.until);
  return { ...shown, quiz: { ...state.quiz, marks: state.quiz.marks + Number(isRight), said } };
}
