/** @import { Store } from "../../page/store.js" */
/** @import { Summary } from "../rules/scene.js" */
/** @import { Mistake, Sheet } from "../rules/sheet.js" */
/** @import { RaceState, Reply } from "../state/state.js" */

import { byId, makeElement, scrollIntoSight, showText } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { SENTENCES } from "../sentences.js";
import { addRace, editCell, getAnswers, getMistakes, hidesPart, removeRace, showRace } from "../state/state.js";
import { makeCopyButton } from "./copyable.js";

const body = byId("races", HTMLTableSectionElement);
const joined = byId("joined", HTMLTableRowElement);

/** @param {string} digits */
const formatCell = (digits) => makeCopyButton(digits, true);

/**
 * The sheet as a table: edit the numbers, see each race's result, and choose the race to show.
 * @param {Store<RaceState>} store
 */
export function connectTable(store) {
  store.onClick("add-race", addRace);
  store.onClick("remove-race", removeRace);
  store.show((state) => {
    while (body.rows.length > state.table.length) body.deleteRow(-1);
    while (body.rows.length < state.table.length) body.append(makeRaceRow(store, body.rows.length));
    showNumbers(state.table, getMistakes(state));
    showResults(getAnswers(state), hidesPart(state, 1), hidesPart(state, 2), state.table.length);
    markRace(state.race, state.table.length);
  });
}

const showNumbers = memo((/** @type {Sheet} */ table, /** @type {Mistake[]} */ mistakes) => {
  const inputs = [...body.querySelectorAll("input")];
  for (const [index, text] of table.flat().entries()) {
    if (inputs[index].value !== text) inputs[index].value = text;
    inputs[index].ariaInvalid = null;
  }
  for (const { race, column } of mistakes) inputs[2 * race + column].ariaInvalid = "true";
  showText("table-error", mistakes[0]?.message);
  if (mistakes.length) scrollIntoSight("table-error");
  byId("remove-race", HTMLButtonElement).disabled = table.length < 2;
});

const showResults = memo(
  (
    /** @type {Reply | null} */ reply,
    /** @type {boolean} */ hidesRaces,
    /** @type {boolean} */ hidesJoined,
    /** @type {number} */ _rows,
  ) => {
    for (const [index, row] of [...body.rows].entries()) showResult(row, reply?.answer.races[index], hidesRaces);
    joined.hidden = body.rows.length < 2;
    showResult(joined, reply?.joined, hidesJoined);
    for (const [index, digits] of [reply?.joined.time, reply?.joined.record].entries())
      joined.cells[index + 1].replaceChildren(digits ? formatCell(digits) : "…");
  },
);

/**
 * @param {HTMLTableRowElement} row
 * @param {Summary | undefined} summary
 * @param {boolean} isSecret
 */
function showResult({ cells }, summary, isSecret) {
  const race = isSecret ? undefined : summary;
  const unknown = isSecret ? "?" : "…";
  const wins =
    race?.first && race.last
      ? [formatCell(race.first), "–", formatCell(race.last)]
      : [race ? SENTENCES.noWins : unknown];
  cells[3].replaceChildren(...wins);
  cells[4].replaceChildren(race ? formatCell(race.ways) : unknown);
}

const markRace = memo((/** @type {number} */ race, /** @type {number} */ _rows) => {
  const row = body.rows[race];
  const scroller = body.closest("div");
  if (row && !scroller?.contains(document.activeElement))
    scroller?.scrollTo({ top: row.offsetTop - scroller.clientHeight / 2 });
  body.querySelector("[aria-pressed=true]")?.setAttribute("aria-pressed", "false");
  row?.querySelector("button")?.setAttribute("aria-pressed", "true");
  showText("remove-race", say("Remove race {number}", { number: race + 1 }));
});

/**
 * @param {Store<RaceState>} store
 * @param {number} race
 */
function makeRaceRow(store, race) {
  const onclick = () => store.act(showRace, race);
  const label = { ariaLabel: say("Show race {number}", { number: race + 1 }), ariaPressed: "false" };
  const show = makeElement("button", String(race + 1), { type: "button", ...label, onclick });
  const inputs = [0, 1].map((column) => {
    const input = makeElement("input", [], {
      ariaLabel: SENTENCES.cell(column, race),
      inputMode: "numeric",
      autocomplete: "off",
      readOnly: Boolean(store.state.site.carried),
    });
    input.oninput = () => store.act(editCell, race, column, input.value);
    return input;
  });
  return makeElement("tr", [
    makeElement("th", show, { scope: "row" }),
    [...inputs, "", ""].map((content) => makeElement("td", content)),
  ]);
}
