// What Predict asks of a meander: which tile goes in a cell that the board decides.
/** @import { Question } from "../../../state/quiz.js" */
/** @import { MeanderState } from "../state.js" */
/** @import { Reply } from "./watch.js" */
import { memo } from "../../../lib/memo.js";
import { say } from "../../../lib/words.js";
import { getWaitingQuestion } from "../../../state/quiz.js";
import { TILES } from "../../rules/board.js";
import { SENTENCES } from "../../sentences.js";
import { getTrace } from "./watch.js";

/** @typedef {[code: string, name: string]} Rule */

const PROMPT = say("Which tile goes here?");
const CHOICES = TILES.map((tile) => ({ value: String(tile), label: SENTENCES.tileName(tile) }));
/** A short trace gets about one round of questions, and a long one a question for every few tiles. */
const FEWEST_STRETCHES = 10;
const LONGEST_STRETCH = 5;

/**
 * The indexes of the events that place a tile for a reason that can be seen, and for good.
 * @param {Reply["trace"]} trace
 */
function listForcedEvents(trace) {
  /** @type {Map<string, number>} */
  const lastChanges = new Map();
  for (const [index, { set }] of trace.entries()) for (const [row, col] of set) lastChanges.set(`${row} ${col}`, index);
  const isForced = (/** @type {number} */ index) => trace[index].kind === "deduce" && trace[index].rule !== "search";
  return [...lastChanges.values()].filter(isForced).sort((a, b) => a - b);
}

/**
 * The first forced tile to warm up, and then the hardest of each stretch. No question comes straight after another,
 * so that an answer's reason stays on the board until the next is asked for.
 * @param {Reply["trace"]} trace
 * @param {Rule[]} rules The simplest first.
 */
function pickEventsToAsk(trace, rules) {
  const forced = listForcedEvents(trace);
  const stretch = Math.min(LONGEST_STRETCH, Math.ceil(forced.length / FEWEST_STRETCHES));
  const rateHardness = (/** @type {number} */ index) => rules.findIndex(([code]) => code === trace[index].rule);
  const chosen = forced.slice(0, 1);
  for (let start = 1; start < forced.length; start += stretch) {
    const open = forced.slice(start, start + stretch).filter((index) => index > chosen[chosen.length - 1] + 1);
    if (open.length)
      chosen.push(open.reduce((best, index) => (rateHardness(index) > rateHardness(best) ? index : best)));
  }
  return chosen;
}

const makeQuestions = memo((/** @type {Reply | undefined} */ reply, /** @type {Rule[]} */ rules) => {
  const trace = reply?.trace ?? [];
  return pickEventsToAsk(trace, rules).map(
    /** @returns {Question} */
    (at) => {
      const [move] = trace[at].set;
      const idea = rules.find(([code]) => code === trace[at].rule)?.[1] ?? "";
      const why = SENTENCES.tileWas(move, idea);
      return { at, until: at + 1, prompt: PROMPT, choices: CHOICES, answer: String(move[2]), why };
    },
  );
});

/** @param {MeanderState} state */
export const listQuestions = (state) => makeQuestions(getTrace(state), state.site.tables.rules);

/**
 * The row and column that are being asked about, if any are.
 * @param {MeanderState} state
 */
export function getAskedPlace(state) {
  const asked = state.quiz && getWaitingQuestion(state, listQuestions(state));
  return asked ? getTrace(state)?.trace[asked.at].set[0].slice(0, 2) : undefined;
}
