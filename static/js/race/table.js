/** @import { Summary } from "./scene.js" */
import { byId, make, onClick } from "../lib/dom.js";
import { copyable } from "./numbers.js";

const NAMES = ["Time", "Record"];
const NEW_RACE = ["12", "20"];

/** @param {string} digits */
const inCell = (digits) => copyable(digits, { isCramped: true });

/** The numbers of a canonical sheet as typed: the times, and the records. @param {string} input */
export const linesOf = (input) => input.split("\n").map((line) => line.split(/ +/).slice(1));

/**
 * @typedef {object} Host
 * @property {(text: string, race: number, isReshaped: boolean) => void} onEdit A race was changed, added or removed.
 * @property {(message: string) => void} onMistake
 * @property {(race: number) => void} onChoose
 */

/** The sheet as a table: edit the numbers, see each race's result, and choose the race to show. */
export class RaceTable {
  #body = byId("races", HTMLTableSectionElement);
  #current = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.#body.addEventListener("input", ({ target }) => {
      const race = [...this.#body.rows].findIndex((row) => target instanceof Node && row.contains(target));
      this.#submit(this.#lines(), race, false);
    });
    onClick("add-race", () =>
      this.#reshape(
        this.#lines().map((line, at) => [...line, NEW_RACE[at]]),
        Infinity,
      ),
    );
    onClick("remove-race", () =>
      this.#reshape(
        this.#lines().map((line) => line.toSpliced(this.#current, 1)),
        this.#current,
      ),
    );
  }

  /** @param {string[][]} lines @param {Summary[] | null} races Null keeps the results secret. */
  show(lines, races) {
    const { rows } = this.#body;
    while (rows.length > lines[0].length) this.#body.deleteRow(-1);
    for (let index = rows.length; index < lines[0].length; index++) this.#body.append(this.#row(index));
    for (const [index, row] of [...rows].entries()) {
      for (const [at, input] of [...row.querySelectorAll("input")].entries()) {
        if (input !== document.activeElement) Object.assign(input, { value: lines[at][index], ariaInvalid: null });
      }
      const race = races?.[index];
      row.cells[3].replaceChildren(
        ...(race?.first && race.last ? [inCell(race.first), "–", inCell(race.last)] : [race ? "none" : "?"]),
      );
      row.cells[4].replaceChildren(race ? inCell(race.ways) : "?");
    }
    byId("remove-race", HTMLButtonElement).disabled = rows.length === 1;
    this.mark(Math.min(this.#current, rows.length - 1));
  }

  /** Mark the race on screen. @param {number} index */
  mark(index) {
    const { rows } = this.#body;
    const scroller = this.#body.closest("div");
    if (index !== this.#current && rows[index] && !scroller?.contains(document.activeElement)) {
      scroller?.scrollTo({ top: rows[index].offsetTop - scroller.clientHeight / 2 });
    }
    rows[this.#current]?.querySelector("button")?.setAttribute("aria-pressed", "false");
    rows[index]?.querySelector("button")?.setAttribute("aria-pressed", "true");
    this.#current = index;
    byId("current-race").textContent = String(index + 1);
  }

  /** @param {number} index */
  #row(index) {
    const race = `race ${index + 1}`;
    const onclick = () => this.host.onChoose(index);
    const show = make(
      "button",
      { type: "button", ariaLabel: `Show ${race}`, ariaPressed: "false", onclick },
      String(index + 1),
    );
    const inputs = NAMES.map((name) =>
      make("input", { ariaLabel: `${name} of ${race}`, inputMode: "numeric", autocomplete: "off" }),
    );
    return make(
      "tr",
      {},
      make("th", { scope: "row" }, show),
      ...[...inputs, "", ""].map((content) => make("td", {}, content)),
    );
  }

  #lines() {
    return NAMES.map((_, at) => [...this.#body.rows].map((row) => row.querySelectorAll("input")[at].value.trim()));
  }

  /** @param {string[][]} lines @param {number} race The one to turn to. */
  #reshape(lines, race) {
    this.show(lines, null);
    this.mark(Math.min(race, lines[0].length - 1));
    this.#submit(lines, this.#current, true);
  }

  /** @param {string[][]} lines @param {number} race @param {boolean} isReshaped */
  #submit([times, records], race, isReshaped) {
    const inputs = [...this.#body.querySelectorAll("input")];
    for (const input of inputs) input.ariaInvalid = /^\s*[0-9]+\s*$/.test(input.value) ? null : "true";
    const wrong = inputs.find((input) => input.ariaInvalid);
    if (wrong) this.host.onMistake(`${wrong.ariaLabel}: enter a whole number, in digits only.`);
    else this.host.onEdit(`Time: ${times.join(" ")}\nDistance: ${records.join(" ")}`, race, isReshaped);
  }
}
