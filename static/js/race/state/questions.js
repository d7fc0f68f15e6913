// What Predict asks of a race: only what is close enough to need thought.
/** @import { Question } from "../../state/quiz.js" */
/** @import { Edge, Race, RaceEvent } from "../rules/scene.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { SENTENCES, writeNumber, writeNumbers } from "../sentences.js";

const HUNT_PROMPTS = {
  first: say("Find the shortest hold that wins, in few tries. Pick each on the chart, or with Hold."),
  last: say("Find the longest hold that wins, in few tries. Pick each on the chart, or with Hold."),
};

/** @typedef {{race: Race, edge: Edge, par: number}} Sought An edge to hunt for, and how many tries bisection takes. */
/**
 * @typedef {Omit<Question, "at" | "until"> & {hold?: bigint, seeks?: Sought, until?: number}} Asking The picture marks
 *   its hold.
 */
/** @typedef {Asking & Question} RaceQuestion */
/** @typedef {(race: Race, trace: RaceEvent[], at: number) => Asking | null} Asker About the event after a position. */

const YES_OR_NO = [
  { value: "yes", label: say("Yes") },
  { value: "no", label: say("No") },
];

/**
 * A number below `count` that differs between races, so that the answers fall into no pattern.
 * @param {Race} race
 * @param {number} count
 */
const drawLot = ({ time, record }, count) => Number((time + record) % BigInt(count));

/**
 * Whether even the best hold is less than a quarter past the record.
 * @param {Race} race
 */
const isClose = (race) => 4n * race.distance(race.bestHold) <= 5n * race.record;

/**
 * @param {Race} race
 * @param {bigint} hold
 * @returns {Asking}
 */
const askIfItWins = (race, hold) => ({
  hold,
  prompt: say(
    "Does a hold of {hold} ms win? It leaves {rest} ms to beat {record} mm.",
    writeNumbers({ hold, rest: race.time - hold, record: race.record }),
  ),
  choices: YES_OR_NO,
  answer: race.result(hold) === "win" ? "yes" : "no",
  why: SENTENCES.outcome(race, hold),
});

/**
 * The viewer takes bisection's place, from its first step towards an edge.
 * @param {Race} race
 * @param {Edge} edge
 * @param {RaceEvent[]} trace
 * @param {number} at
 * @returns {Asking}
 */
function askForEdge(race, edge, trace, at) {
  let until = at;
  while (trace[until].edge === edge) until++;
  const par = Number(trace[until - 1].tried) - Number(trace[at - 1].tried);
  return {
    seeks: { race, edge, par },
    until,
    prompt: HUNT_PROMPTS[edge],
    choices: [],
    answer: trace[until - 1].low ?? "",
    verdicts: [say("Found, the long way."), say("Found!")],
    why: SENTENCES.par(par),
  };
}

/**
 * The wrong choices are off by one or two, as a slip in the count is.
 * @param {Race} race
 * @param {bigint} first
 * @returns {Asking}
 */
function askHowMany(race, first) {
  const { time, ways } = race;
  const numbers = writeNumbers({ time, ways, first, last: time - first });
  const lowest = ways - BigInt(ways > 1n ? drawLot(race, 3) : 1);
  return {
    prompt: say("The first win is at {first} ms of {time}. How many holds win?", numbers),
    choices: [0n, 1n, 2n].map((more) => ({ value: String(lowest + more), label: writeNumber(lowest + more) })),
    answer: String(ways),
    why: say(
      "By symmetry, the last win is at {time} − {first} = {last} ms. With both ends counted, that makes {ways}.",
      numbers,
    ),
  };
}

/** @type {Record<string, Asker>} */
const ASKERS = {
  /** Every tie, and three of the four holds beside the edges. */
  scan(race, trace, at) {
    if (!trace[at].hold) return null;
    const hold = BigInt(trace[at].hold);
    const [first, last] = race.winners ?? [];
    const near = first && last ? [first - 1n, first, last, last + 1n].toSpliced(drawLot(race, 4), 1) : [race.bestHold];
    const isWorthAsking = race.result(hold) === "tie" || (near.includes(hold) && (race.distance(hold) || !first));
    return isWorthAsking ? askIfItWins(race, hold) : null;
  },

  bisect(race, trace, at) {
    const { edge, hold } = trace[at];
    if (edge) return edge === trace[at - 1].edge ? null : askForEdge(race, edge, trace, at);
    // Where there is no edge to seek, the best hold settles the race.
    return hold && !trace[at + 1].edge ? askIfItWins(race, BigInt(hold)) : null;
  },

  formula(race, trace, at) {
    const { kind, hold, tried } = trace[at];
    if (kind === "count") return race.winners && askHowMany(race, race.winners[0]);
    if (hold && tried === "1") return askIfItWins(race, BigInt(hold));
    if (kind !== "discriminant" || !isClose(race)) return null;
    const answer = race.discriminant > 0n ? "yes" : "no";
    const numbers = writeNumbers({ time: race.time, record: race.record });
    const prompt = say("Does the curve rise above the record: is {time}² more than 4 × {record}?", numbers);
    return { prompt, choices: YES_OR_NO, answer, why: trace[at].text };
  },
};

/**
 * A race that the trace only sums up isn't in the picture yet.
 * @param {Race} race
 * @param {number} index
 * @returns {Asking}
 */
function introduceUnseenRace(race, index) {
  const hold = race.winners ? race.winners[0] - BigInt(drawLot(race, 2)) : race.bestHold;
  const asking = askIfItWins(race, hold);
  return {
    ...asking,
    hold: undefined,
    prompt: `${say("On to race {number}.", { number: index + 1 })} ${asking.prompt}`,
  };
}

export const makeQuestions = memo(
  /**
   * @param {Race[]} races
   * @param {RaceEvent[]} trace
   * @param {string} method
   * @returns {RaceQuestion[]}
   */
  (races, trace, method) =>
    trace.flatMap(({ kind, race }, at) => {
      const isUnseen = kind === "count" && trace[at - 1]?.race !== race;
      const asking = isUnseen ? introduceUnseenRace(races[race], race) : ASKERS[method](races[race], trace, at);
      return asking ? { at, until: at + 1, ...asking } : [];
    }),
);
