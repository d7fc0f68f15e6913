// The list of a set's puzzles or of the built-in sets, and how far the user has got.
/** @import { Store } from "../page/store.js" */
/** @import { PuzzleSet } from "../state/sets.js" */
/** @import { SetState } from "./state.js" */

import { byId, showContents, showIf, showText } from "../browser/dom.js";
import { memo } from "../lib/memo.js";
import { counted, say } from "../lib/words.js";
import { PAGE } from "../page/data.js";
import { storeValue } from "../page/stored-sets.js";
import { writeCode, writePath } from "../state/link.js";
import { getReply } from "../state/replies.js";
import { getTaskKey } from "../state/sets.js";
import { describeProgress, makeEditor, makeItemCard, makeSetCard } from "./cards.js";
import { getPackingNeed, isSentBack } from "./state.js";
import { followWorksheet } from "./worksheet.js";

const HOW_TO_GATHER = say("To gather a puzzle, press Share on its page, More ways to share, and Add to my set.");

/**
 * @param {Store<SetState>} store
 * @param {[id: string, set: PuzzleSet][]} [builtIn]
 */
export function connectList(store, builtIn) {
  const { isMine, isSaved, worksheet } = store.state;

  const showItems = memo((/** @type {PuzzleSet["items"]} */ listed, /** @type {SetState["results"]} */ stored) => {
    const set = addLinks({ title: "", ...store.state.set, items: listed });
    const { items } = set;
    const results = items.map((item) => (isSentBack(set) ? item.result : stored[getTaskKey(item)]));
    const next = isMine || isSentBack(set) ? -1 : results.findIndex((result) => !result);
    const cards = items.map((item, index) => makeItemCard(item, index, results[index], index === next));
    if (isMine) for (const [index, card] of cards.entries()) card.append(makeEditor(store, items, index));
    const focused = document.activeElement?.id ?? "";
    showContents("items", cards);
    document.getElementById(focused)?.focus();
    showIf("items", items.length);
    if (isMine) showText("standing", items.length ? "" : HOW_TO_GATHER);
    else showText("standing", describeStanding(set, results.filter(Boolean).length));
  });

  store.show((state) => {
    const { set, results } = state;
    // The server has better names for gathered puzzles, once it has seen them.
    if (set) showItems(getReply(state, getPackingNeed(state, set))?.items ?? set.items, results);
    else if (builtIn) showSets(builtIn, results);
    else if (worksheet) {
      const { items, count } = followWorksheet(state, worksheet);
      showText("standing", say("Making the puzzles: {made} of {total} ready.", { made: items.length, total: count }));
    }
  });

  /** A puzzle's page learns from this which set it is in. */
  function storeAsCurrent() {
    const { set } = store.state;
    const after = builtIn && `${PAGE.root}/sets`;
    if (set) storeValue("current", { ...addLinks(set), link: isSaved ? "#" : location.href, after });
  }
  for (const name of ["click", "auxclick", "contextmenu"]) byId("items").addEventListener(name, storeAsCurrent);
}

/** @param {PuzzleSet} set */
const addLinks = (set) => ({
  ...set,
  items: set.items.map((item) => ({ link: writePath({ ...PAGE, ...item }, writeCode(item, item), false), ...item })),
});

const showSets = memo((/** @type {[string, PuzzleSet][]} */ builtIn, /** @type {SetState["results"]} */ results) => {
  const countDone = (/** @type {PuzzleSet} */ { items }) => items.filter((item) => results[getTaskKey(item)]).length;
  const [nextId] = builtIn.find(([, set]) => countDone(set) < set.items.length) ?? [];
  const cards = builtIn.map(([id, set]) => makeSetCard(set, `${PAGE.root}/sets/${id}`, countDone(set), id === nextId));
  showContents("sets", cards);
  showIf("sets", true);
});

/**
 * @param {PuzzleSet} set
 * @param {number} done
 */
function describeStanding(set, done) {
  const { items, name } = set;
  const wrong = items.filter(({ differs }) => differs).length;
  if (wrong) return counted(wrong, "{count} stated output is wrong.", "{count} stated outputs are wrong.");
  if (items.some(({ stated }) => stated)) return say("Every stated output is right.");
  return [name, describeProgress(set, done)].filter(Boolean).join(" · ");
}
