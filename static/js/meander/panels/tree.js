// The tree of guesses under the program: a list for screen readers, laid out as a tree for the eye.
/** @import { Page } from "../../page/page.js" */
/** @import { ShownBranch } from "../state/program.js" */
/** @import { MeanderState } from "../state/state.js" */
import { byId, make, showText } from "../../lib/dom.js";
import { memo } from "../../lib/memo.js";
import { tabsOf } from "../../state/tabs.js";
import { tileIcon } from "../draw/shapes.js";
import { SENTENCES } from "../sentences.js";
import { treeOf } from "../state/program.js";

/** @param {Page<MeanderState>} page */
export function connectTree(page) {
  /** @type {ReturnType<typeof treeOf>} */
  let tree;
  // Most events leave the tree as it is.
  const showTree = memo((/** @type {string} */ _description) => {
    byId("tree").replaceChildren(...tree.shown.map((branch) => itemFor(branch, tree.firstDepth)));
    showText("tree-word", SENTENCES.treeNote(tree.shown.length, tree.hidden));
  });
  page.show((state) => {
    if (tabsOf(page.puzzle, state).open !== "program") return;
    tree = treeOf(state);
    showTree(JSON.stringify(tree));
  });
}

/** @param {ShownBranch} branch @param {number} firstDepth */
function itemFor(branch, firstDepth) {
  const { move, fate, depth, line, drop, isTip } = branch;
  const item = make(
    "li",
    { className: drop ? `${fate} sibling` : fate, ariaLevel: String(firstDepth + depth + 1) },
    make("span", { className: isTip ? "node tip" : "node" }, tileIcon(move[2])),
    make("small", { ariaHidden: "true" }, `${move[0] + 1},${move[1] + 1}`),
    make("span", { className: "unseen" }, SENTENCES.branch(branch)),
  );
  item.title = SENTENCES.branch(branch);
  item.style.gridArea = `${line + 1} / ${depth + 1}`;
  item.style.setProperty("--drop", String(drop));
  return item;
}
