// A set's puzzles, and the built-in sets, as cards.
/** @import { Store } from "../page/store.js" */
/** @import { Item, PuzzleSet } from "../state/sets.js" */
/** @import { SetState } from "./state.js" */
import { makeElement } from "../browser/dom.js";
import { say } from "../lib/words.js";
import { SENTENCES as MAZE_SENTENCES } from "../maze/sentences.js";
import { readSpelledResult } from "../meander/games/effort.js";
import { readBoard } from "../meander/rules/board.js";
import { describeResult } from "../meander/sentences.js";
import { makeThumbnail } from "../meander/view/icons.js";
import { chooseMode, listModes, moveItem } from "./state.js";

/** @type {Record<string, string>} */
const MODES = { play: say("Play"), challenge: say("Play"), try: say("Predict"), "": say("Watch") };

/**
 * A puzzle, or else its answer, for a card or for paper.
 * @param {Item} item
 * @param {string} [answer]
 */
export function makePicture({ puzzle, input }, answer) {
  if (puzzle !== "meander" || /[a-z]/.test(answer ?? "")) return makeElement("pre", answer ?? input);
  const clues = readBoard(input);
  const picture = makeThumbnail(clues, readBoard(answer ?? input));
  picture.style.setProperty("--columns", `${clues.cols}`);
  return picture;
}

/**
 * @param {Item} item
 * @param {string} result
 */
function describeItemResult({ view: { mode } }, result) {
  const [right, size] = result.split(".");
  if (mode === "try") return say("{right} of {size}", { right, size });
  if (mode === "challenge") return MAZE_SENTENCES.result(result);
  return mode ? describeResult(readSpelledResult(result)) : say("Watched");
}

/**
 * @param {Item} pictured
 * @param {{href: string, name: string, note: string, isNext: boolean}} words
 */
function makeCard(pictured, { href, name, note, isNext }) {
  const link = makeElement("a", name, { href, dir: "auto" });
  const lines = [link, makeElement("span", note, { className: "soft" }), isNext && makeElement("b", say("Next up"))];
  const about = makeElement("span", lines, { className: "about" });
  return makeElement("li", [makePicture(pictured), about], { className: isNext ? "next" : "" });
}

/**
 * @param {Item} item
 * @param {number} index
 * @param {string | undefined} result
 * @param {boolean} isNext
 */
export function makeItemCard(item, index, result, isNext) {
  const { view, answer, stated, differs } = item;
  const name = `${index + 1} · ${view.lesson ? say("Lesson") : item.label}`;
  const todo = answer === undefined ? MODES[view.mode ?? ""] : "";
  const note = result && todo ? `✓ ${describeItemResult(item, result)}` : todo;
  const card = makeCard(item, { href: item.link ?? "", name, note, isNext: isNext && Boolean(todo) });
  if (answer === undefined) return card;
  /** @type {(label: string, text: string) => HTMLElement} */
  const makeOutput = (label, text) => makeElement("div", [makeElement("b", label), makeElement("pre", text)]);
  const outputs = makeElement("div", makeOutput(say("Answer"), answer), { className: "row outputs" });
  if (stated) outputs.append(makeOutput(differs ? say("✗ Stated output differs") : say("✓ Stated output"), stated));
  card.append(outputs);
  card.classList.toggle("differs", Boolean(differs));
  return card;
}

/**
 * The controls under a puzzle of the set that is being gathered.
 * @param {Store<SetState>} store
 * @param {Item[]} items
 * @param {number} index
 */
export function makeEditor(store, items, index) {
  const number = index + 1;
  const { view } = items[index];
  const options = listModes(items[index]).map(
    (mode) => new Option(MODES[mode], mode, false, mode === (view.mode ?? "")),
  );
  const menu = makeElement("select", options, {
    id: `mode-${index}`,
    ariaLabel: say("What to do with {number}", { number }),
  });
  menu.onchange = () => store.act(chooseMode, index, menu.value);
  /** @type {[sign: string, label: string, to?: number][]} */
  const moves = [
    ["↑", say("Move {number} up", { number }), index - 1],
    ["↓", say("Move {number} down", { number }), index + 1],
    ["×", say("Remove {number}", { number })],
  ];
  const buttons = moves.map(([sign, ariaLabel, to]) => {
    function onclick() {
      store.act(moveItem, index, to);
      document.getElementById(`${sign}-${to ?? index}`)?.focus();
    }
    const disabled = to !== undefined && !items[to];
    return makeElement("button", sign, { id: `${sign}-${index}`, className: "square", ariaLabel, disabled, onclick });
  });
  return makeElement("div", [menu, buttons], { className: "row" });
}

/**
 * @param {PuzzleSet} set
 * @param {number} done
 */
export const describeProgress = ({ items }, done) =>
  `${done === items.length ? "✓ " : ""}${say("{done} of {size} done", { done, size: items.length })}`;

/**
 * @param {PuzzleSet} set
 * @param {string} href
 * @param {number} done
 * @param {boolean} isNext
 */
export const makeSetCard = (set, href, done, isNext) =>
  makeCard(set.items[0], { href, name: set.title, note: describeProgress(set, done), isNext });
