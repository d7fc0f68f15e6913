// A set on paper: its puzzles, and their answers on sheets of their own.
/** @import { Item, PuzzleSet } from "../state/sets.js" */
import { findAll, makeElement } from "../browser/dom.js";
import { say } from "../lib/words.js";
import { showTilesInRules } from "../meander/view/icons.js";
import { makePicture } from "./cards.js";

showTilesInRules();

/**
 * @param {PuzzleSet} set
 * @param {boolean} isAnswers
 */
export function makeSheets({ title, items }, isAnswers) {
  const header = makeElement("header", [
    makeElement("h2", title, { dir: "auto" }),
    makeElement("p", isAnswers ? say("Answers") : say("Name: {line}", { line: "_".repeat(22) })),
  ]);
  const rules = findAll("#rules > *").filter(({ dataset }) => items.some(({ puzzle }) => puzzle === dataset.puzzle));
  /** @type {(item: Item, index: number) => HTMLElement} */
  const makeFigure = (item, index) => {
    const question = item.puzzle === "maze" && !item.view.goal ? say("How many steps?") : item.label;
    const caption = makeElement("figcaption", `${index + 1} · ${question}`);
    return makeElement("figure", [caption, makePicture(item, isAnswers ? item.answer : undefined)]);
  };
  const above = !isAnswers && rules.map((list) => list.cloneNode(true));
  return makeElement("section", [header, above, items.map(makeFigure)], { className: "paper printout sheets" });
}
