// Writing a set's link, as webviz/sets/link.py does.
/** @import { PuzzleSet } from "../state/sets.js" */
import { makeView, writeCode } from "../state/link.js";
import { spellText, spellTitle } from "../state/title.js";

/** @param {string[]} values */
const joinItems = (values) => (values.some(Boolean) ? values.join("QZ") : "");

/** @param {PuzzleSet} set */
export function writeSetCode({ title, name = "", items }) {
  const view = makeView({
    title: spellTitle(title),
    name: spellTitle(name),
    stated: joinItems(items.map(({ stated = "" }) => spellText(stated))),
    results: joinItems(items.map(({ result = "" }) => result)),
  });
  const spelling = joinItems(items.map((item) => `${item.puzzle}-${writeCode(item, item)}`)).replaceAll("-", "QQ");

  return writeCode({ puzzle: "set" }, { spelling, view });
}
