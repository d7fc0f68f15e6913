// The race's sentences that are shared, or take some working out. The server writes those of the trace.
/** @import { Edge, Holds, Race } from "./rules/scene.js" */
import { counted, formatNumber, say } from "../lib/words.js";
import { shortenNumber } from "./rules/numbers.js";

const LONGEST_WHOLE = 24;

/**
 * @param {number} column
 * @param {number} index
 */
const nameCell = (column, index) =>
  column ? say("Record of race {number}", { number: index + 1 }) : say("Time of race {number}", { number: index + 1 });

/** @param {string} digits */
function shortenDigits(digits) {
  const ends = `${digits.slice(0, 6)}…${digits.slice(-6)}`;
  return counted(digits.length, "{ends} ({count} digit)", "{ends} ({count} digits)", { ends });
}

/**
 * As the captions write it.
 * @param {bigint} value
 */
export const writeNumber = (value) =>
  String(value).length > LONGEST_WHOLE ? shortenDigits(String(value)) : formatNumber(value);

/** @param {Record<string, bigint>} values */
export const writeNumbers = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, writeNumber(value)]));

/** @param {number | bigint} count */
const countTries = (count) => counted(count, "{count} try", "{count} tries", { count: shortenNumber(BigInt(count)) });

/** @param {number} count */
const describePar = (count) =>
  say("Bisection, which always tries the middle, takes {tries}.", { tries: countTries(count) });

const EDGES = { first: say("the first winning hold"), last: say("the last winning hold") };

/**
 * @param {Edge} edge
 * @param {Holds} holds
 */
const describeEdge = (edge, [low, high]) =>
  low === high
    ? say("{edge} is {hold} ms", { edge: EDGES[edge], hold: writeNumber(low) })
    : say("{edge} is between {low} and {high} ms", { edge: EDGES[edge], ...writeNumbers({ low, high }) });

export const SENTENCES = {
  noWins: say("none"),
  /** @param {string} digits */
  fitted: (digits, longest = LONGEST_WHOLE) => (digits.length > longest ? shortenDigits(digits) : digits),
  /**
   * @param {number} part
   * @param {string} answer
   */
  part: (part, answer) => say("Part {part}: {answer}", { part, answer }),

  cell: nameCell,
  /**
   * @param {number} column
   * @param {number} race
   */
  notANumber: (column, race) => say("{cell}: enter a whole number, in digits only.", { cell: nameCell(column, race) }),
  /**
   * @param {number} column
   * @param {number} race
   * @param {number} most
   */
  tooManyDigits: (column, race, most) =>
    say("{cell}: a column may have {most} digits in all.", { cell: nameCell(column, race), most }),
  tries: countTries,

  /**
   * @param {Race} race
   * @param {bigint} hold
   */
  outcome(race, hold) {
    const distance = race.distance(hold);
    const record = race.record;
    const working = say("{hold} × {rest} = {distance} mm", writeNumbers({ hold, rest: race.time - hold, distance }));
    if (distance === record) return say("{working} only equals the record, and a tie is not a win.", { working });
    if (distance > record)
      return say("{working} beats the record by {gap} mm.", { working, gap: writeNumber(distance - record) });
    return say("{working} is {gap} mm short of the record.", { working, gap: writeNumber(record - distance) });
  },
  /**
   * @param {Race} race
   * @param {Edge} edge
   * @param {bigint} hold
   * @param {Holds} left
   */
  afterTry(race, edge, hold, left) {
    const values = { hold: writeNumber(hold), edge_is_there: describeEdge(edge, left) };
    return {
      win: say("Your hold of {hold} ms wins, so {edge_is_there}.", values),
      tie: say("Your hold of {hold} ms only ties, so {edge_is_there}.", values),
      lose: say("Your hold of {hold} ms loses, so {edge_is_there}.", values),
    }[race.result(hold)];
  },
  par: describePar,
  /**
   * @param {number} taken
   * @param {number} needed
   */
  compared: (taken, needed) => `${say("You took {tries}.", { tries: countTries(taken) })} ${describePar(needed)}`,

  /**
   * In parts, so that its numbers can be copied.
   * @param {Race} race
   * @param {bigint} hold
   */
  sum: (race, hold) => [hold, " × (", race.time, " − ", hold, ") = ", race.distance(hold), ` ${say("mm:")} `],
};
