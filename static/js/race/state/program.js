// Where the method's program in webviz/race/programs/ is at a position of the trace.
/** @import { Program } from "../../page/panels/program.js" */
/** @import { Race, RaceEvent } from "../rules/scene.js" */
/** @import { RaceState } from "./state.js" */

import { say } from "../../lib/words.js";
import { findLeast, findMost } from "../rules/numbers.js";
import { listRaces } from "./state.js";

/**
 * @typedef {[code: string, values: Record<string, bigint | boolean | string | undefined>, isLast?: boolean]} Moment The
 *   first line with this code, or the last.
 */
/** @typedef {(race: Race, event: RaceEvent) => Moment} Method */

const SLOW_SCAN = 10n ** 8n;

/** @type {Method} */
function locateInScan(race, event) {
  if (event.kind === "count") return ["return ways", { ways: race.ways }];
  const hold = BigInt(event.hold ?? event.to ?? 0);
  const ways = race.winners ? findMost(0n, findLeast(hold, race.winners[1]) - race.winners[0] + 1n) : 0n;
  return [event.result === "win" ? "ways += 1" : "if distance >", { hold, distance: race.distance(hold), ways }];
}

/** @type {Method} */
function locateInBisect({ winners }, { kind, edge, hold, low, high, result }) {
  if (kind === "count") return winners ? ["return last", { first: winners[0], last: winners[1] }] : ["return 0", {}];
  if (!edge) return ["if not wins(best", { best: hold }];
  const values = { ...(edge === "last" && { first: winners?.[0] }), low, high };
  if (kind === "halvings") return ["while low", values, edge === "last"];
  const [afterWin, afterLoss] =
    edge === "first" ? ["high = hold", "low = hold + 1"] : ["low = hold\n", "high = hold - 1"];
  return [result === "win" ? afterWin : afterLoss, { ...values, hold }];
}

/** @type {Method} */
function locateInFormula({ discriminant, winners }, { kind, value, estimate, hold, result, tried }) {
  if (kind === "discriminant") return ["discriminant =", { discriminant }];
  if (kind === "root") return ["hold = (time", { root: value, hold: estimate }];
  const name = tried === "1" ? "hold" : "neighbour";
  if (kind === "try") return [`${name}_wins =`, { [name]: hold, [`${name}_wins`]: result === "win" }];
  if (winners) return ["return last", { first: winners[0], last: winners[1] }];
  return discriminant > 0n
    ? ["return 0", { hold_wins: false, neighbour_wins: false }, true]
    : ["return 0", { discriminant }];
}

/** @type {Record<string, Method>} */
const METHODS = { scan: locateInScan, bisect: locateInBisect, formula: locateInFormula };

/** @param {Race[]} races */
const multiplyCounts = (races) => races.reduce((product, { ways }) => product * ways, 1n);

/**
 * @param {Method} method
 * @param {Race[]} races
 * @param {RaceEvent | undefined} event
 * @returns {Moment}
 */
function locateEvent(method, races, event) {
  if (!event) return ["product = 1", { product: 1n }];
  if (event.kind === "answer") return ["return product", { product: event.value }];
  const race = races[event.race];
  const given = { time: race.time, record: race.record };
  if (event.kind === "race" || event.kind === "join")
    return ["for time", { product: multiplyCounts(races.slice(0, event.race)), ...given }];
  if (event.kind === "races" || event.kind === "zoom")
    return ["product *=", { product: multiplyCounts(races), ...given }];
  const [code, values, isLast] = method(race, event);
  return [code, { ...values, ...given }, isLast];
}

/** @param {Moment[1][string]} value */
const writeAsPython = (value) => (typeof value === "boolean" ? (value ? "True" : "False") : String(value));

/**
 * @param {Race[]} races
 * @param {string} method
 */
function writeCall(races, method) {
  const call = `print(answer([${races.map(({ time, record }) => `[${time}, ${record}]`).join(", ")}]))`;
  return method === "scan" && races.some(({ time }) => time > SLOW_SCAN)
    ? `# ${say("A scan of so many holds is slow, or never ends. Try Bisect or Formula.")}\n${call}`
    : call;
}

/**
 * @param {RaceState} state
 * @returns {Program | null}
 */
export function getRaceProgram({ pictured, site }) {
  if (!pictured) return null;
  const { method, trace } = pictured.reply;
  /** @type {string[]} */
  const lines = site.tables.programs[method];
  const races = listRaces(pictured.reply);
  const [code, values, isLast] = locateEvent(METHODS[method], races, trace[pictured.position - 1]);
  const hasCode = (/** @type {string} */ line) => `${line}\n`.includes(code);
  return {
    lines,
    acting: (isLast ? lines.findLastIndex(hasCode) : lines.findIndex(hasCode)) + 1,
    values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, writeAsPython(value)])),
    call: () => writeCall(races, method),
  };
}
