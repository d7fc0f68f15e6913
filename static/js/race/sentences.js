// What the race's page says. The server writes the sentences of the trace. A list is a sentence with numbers to copy.
/** @import { Holds, Race } from "./scene.js" */
import { counted, grouped } from "../lib/words.js";
import { short } from "./numbers.js";

/** @param {number} column @param {number} race */
const cell = (column, race) => `${["Time", "Record"][column]} of race ${race + 1}`;

export const SENTENCES = {
  /** @param {number} races */
  name: (races) => counted(races, "boat race"),
  headings: ["Race", "Time (ms)", "Record (mm)", "Winning holds", "Ways to win"],
  noWins: "none",
  /** @param {string} digits */
  shortened: (digits) => `${digits.slice(0, 6)}…${digits.slice(-6)} (${counted(digits.length, "digit")})`,
  /** @param {number} from @param {number} to @param {number} races */
  racesPrinted: (from, to, races) => `This sheet shows races ${grouped(from)} to ${grouped(to)} of ${grouped(races)}.`,
  /** @param {number} part @param {string} answer */
  partPrinted: (part, answer) => `Part ${part}: ${answer || "________________"}`,

  openings: [
    "Each boat charges while its button is held, and then sails. Which holds beat the record?",
    "In part 2 the gaps between the numbers mean nothing.",
  ],
  cell,
  /** @param {number} column @param {number} race */
  notANumber: (column, race) => `${cell(column, race)}: enter a whole number, in digits only.`,
  /** @param {number} column @param {number} race @param {number} most */
  tooManyDigits: (column, race, most) => `${cell(column, race)}: a column may have ${grouped(most)} digits in all.`,
  /** @param {Holds | null} winners */
  joined: (winners) =>
    winners
      ? ["Joined into one race, holds from ", winners[0], " to ", winners[1], " win."]
      : ["Joined into one race, no hold wins."],
  /** @param {bigint} count */
  tries: (count) => (count === 1n ? "1 try" : `${short(count)} tries`),

  formula: "hold × (time − hold)",
  /** @param {Race} race @param {bigint} hold */
  sum: (race, hold) => [hold, " × (", race.time, " − ", hold, ") = ", race.distance(hold), " mm: "],
  verdicts: { win: "wins", tie: "only ties, so no win", lose: "loses" },
  /** @param {bigint} time */
  holdTooLong: (time) => `A hold can't be longer than the race's ${short(time)} ms.`,
  holdNotANumber: "A hold is a whole number of milliseconds, in digits only.",
  copied: "Copied.",
  copyBlocked: "Copying is blocked.",
};
