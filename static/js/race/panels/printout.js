// The race on paper: its sheet of numbers, and the picture.
/** @import { Printout } from "../../page/panels/printout.js" */
/** @import { RaceState } from "../state/state.js" */

import { makeElement, makeRow } from "../../browser/dom.js";
import { clamp } from "../../lib/maths.js";
import { counted, say } from "../../lib/words.js";
import { drawMoment } from "../draw/moment.js";
import { readSheet } from "../rules/sheet.js";
import { SENTENCES } from "../sentences.js";
import { getAnswers, hidesPart } from "../state/state.js";

const HEADINGS = [say("Race"), say("Time (ms)"), say("Record (mm)"), say("Winning holds"), say("Ways to win")];
const PICTURE_HEIGHT = 340;
const MOST_RACES = 12;
/** Longer numbers take several lines, so that fewer races leave room for the picture. */
const DIGITS_IN_A_LINE = 12;
const MOST_LONG_RACES = 4;
const MOST_DIGITS = 40;

/**
 * @param {RaceState} state
 * @returns {Printout | null}
 */
export function makeRacePrintout(state) {
  if (!state.pictured) return null;
  const { input } = state.pictured.reply;
  const sheet = readSheet(input);
  const reply = getAnswers(state);
  const answer = reply?.input === input ? reply.answer : undefined;
  const isLong = sheet.flat().some((digits) => digits.length > DIGITS_IN_A_LINE);
  const count = Math.min(isLong ? MOST_LONG_RACES : MOST_RACES, sheet.length);
  const first = clamp(state.race - (count >> 1), 0, sheet.length - count);
  /** @param {string} digits */
  const fitted = (digits) => SENTENCES.fitted(digits, MOST_DIGITS);

  const rows = sheet.slice(first, first + count).map((numbers, index) => {
    const race = hidesPart(state, 1) ? undefined : answer?.races[first + index];
    const wins = race?.first && race.last ? `${fitted(race.first)}–${fitted(race.last)}` : race ? SENTENCES.noWins : "";
    return makeRow("td", [String(first + index + 1), ...numbers.map(fitted), wins, fitted(race?.ways ?? "")]);
  });
  const parts = [answer?.part1, answer?.part2].map((value, at) =>
    SENTENCES.part(at + 1, fitted(value && !hidesPart(state, at + 1) ? value : "_".repeat(16))),
  );
  const shown = { from: first + 1, to: first + count, races: sheet.length };
  return {
    name: counted(sheet.length, "{count} boat race", "{count} boat races"),
    picture: { height: PICTURE_HEIGHT, draw: (pen) => drawMoment(pen, state) },
    above: [
      makeElement("table", [makeRow("th", HEADINGS), rows]),
      count < sheet.length && makeElement("p", say("This sheet shows races {from} to {to} of {races}.", shown)),
    ],
    below: parts.map((part) => makeElement("b", part)),
  };
}
