// The tree of guesses under the program: a list for screen readers, laid out as a tree for the eye.
/** @import { Page } from "../../page/page.js" */
/** @import { ShownBranch } from "../state/watching/program.js" */
/** @import { MeanderState } from "../state/state.js" */

import { makeElement, showContents, showText } from "../../browser/dom.js";
import { say } from "../../lib/words.js";
import { getTabs } from "../../state/tabs.js";
import { SENTENCES } from "../sentences.js";
import { getTree } from "../state/watching/program.js";
import { makeTileIcon } from "../view/icons.js";

/**
 * A large tree shifts at almost every event, and is dear to lay out: playing skips some, and a scrub waits for a rest.
 */
const LARGE_TREE_REST_MS = 120;

/** @param {Page<MeanderState>} page */
export function connectTree(page) {
  let drawn = "";
  let drawnAt = -Infinity;
  let timer = 0;

  function showTree(isAsked = false) {
    clearTimeout(timer);
    const tree = getTree(page.state);
    const description = JSON.stringify(tree);
    const wait = drawnAt + LARGE_TREE_REST_MS - performance.now();
    if (description === drawn) return;
    if (tree.hidden && wait > 0) {
      if (isAsked && !page.state.playback.isPlaying) drawnAt = performance.now();
      timer = setTimeout(showTree, wait);
      return;
    }
    drawn = description;
    drawnAt = performance.now();
    showContents(
      "tree",
      tree.shown.map((branch) => makeBranchItem(branch, tree.firstDepth)),
    );
    showText("tree-word", SENTENCES.treeNote(tree.shown.length, tree.hidden));
  }

  page.show((state) => getTabs(page.puzzle, state).open === "program" && showTree(true));
}

/**
 * @param {ShownBranch} branch
 * @param {number} firstDepth
 */
function makeBranchItem(branch, firstDepth) {
  const { move, fate, depth, line, drop, isTip } = branch;
  const item = makeElement(
    "li",
    [
      makeElement("span", makeTileIcon(move[2]), { className: isTip ? "node tip" : "node" }),
      makeElement("small", say("{row},{column}", { row: move[0] + 1, column: move[1] + 1 }), { ariaHidden: "true" }),
      makeElement("span", SENTENCES.branch(branch), { className: "unseen" }),
    ],
    { className: drop ? `${fate} sibling` : fate, ariaLevel: String(firstDepth + depth + 1) },
  );
  item.title = SENTENCES.branch(branch);
  item.style.gridArea = `${line + 1} / ${depth + 1}`;
  item.style.setProperty("--drop", String(drop));
  return item;
}
