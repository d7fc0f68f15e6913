// What Predict asks of a maze: where each step ends.
/** @import { Question } from "../../state/quiz.js" */
/** @import { Walk } from "../rules/walk.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { SENTENCES } from "../sentences.js";

const OUT = { value: "out", label: SENTENCES.out };

/**
 * A cell as an answer.
 * @param {{row: number, col: number}} cell
 */
export const spellCell = ({ row, col }) => `${row}.${col}`;

/**
 * The cell that an answer names, if it names one.
 * @param {string} said
 */
export function readCell(said) {
  const [row, col] = said.split(".").map(Number);
  return said === OUT.value ? null : { row, col };
}

export const makeQuestions = memo((/** @type {Walk} */ { stops, stepEnds, width }) =>
  stepEnds.map(
    /** @returns {Question} */
    (until, index) => ({
      at: stepEnds[index - 1] ?? 0,
      until,
      prompt: say("Where will the walker rest after step {step}? Pick a cell, or:", { step: index + 1 }),
      choices: [OUT],
      answer: stops[until].col === width ? OUT.value : spellCell(stops[until]),
      why: say("Step {step}. {summary}.", { step: index + 1, summary: stops[until].summary ?? "" }),
    }),
  ),
);
