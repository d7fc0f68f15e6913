// The sheet that a puzzle's page prints. It is made for each printing, and print.css shows it in place of the page.
/** @import { Part } from "../../browser/dom.js" */
/** @import { PaperPicture } from "../../canvas/paper.js" */
/** @import { PageState } from "../../state/page.js" */
/** @import { Page } from "../page.js" */

import { byId, findAll, makeElement, removeSheets } from "../../browser/dom.js";
import { paintForPaper } from "../../canvas/paper.js";
import { say } from "../../lib/words.js";
import { cleanTitle } from "../../state/title.js";

/**
 * @typedef {object} Printout What a puzzle puts on its sheet.
 * @property {string} name The heading, unless the link has a title.
 * @property {PaperPicture} picture
 * @property {Part[]} [above]
 * @property {Part[]} [below]
 * @property {boolean} [omitsCaption]
 */

/**
 * @template {PageState} S
 * @param {Page<S>} page
 * @param {(state: S) => Printout | null} printoutOf Null with no puzzle.
 */
export function connectPrinting(page, printoutOf) {
  addEventListener("beforeprint", () => {
    removeSheets();
    const { state } = page;
    const printout = printoutOf(state);
    if (!printout) return;
    const { name, picture, above, below, omitsCaption } = printout;
    const title = cleanTitle(state.title);
    const caption = page.stage.caption(state);
    const canvas = makeElement("canvas");
    const heading = [
      makeElement("h2", title || name, { dir: "auto" }),
      makeElement("p", title ? name : "webviz"),
      makeElement("p", say("Name: {line}", { line: "_".repeat(22) })),
    ];
    const parts = [
      makeElement("header", heading),
      copyRules(),
      above,
      canvas,
      makeElement("p", !omitsCaption && (caption.illustrate?.() ?? caption.text)),
      below,
      state.tab === "program" && page.stage.program(state) && copyProgram(),
      makeElement("p", say("Room to work"), { className: "room" }),
    ];
    document.body.append(makeElement("section", parts, { className: "paper printout" }));
    paintForPaper(canvas, picture);
  });
  addEventListener("afterprint", removeSheets);
}

function copyRules() {
  const items = [...findAll(".rules")[0].children].map((item) => item.cloneNode(true));
  return makeElement("ul", items, { className: "rules" });
}

const copyProgram = () =>
  makeElement("pre", [...byId("code").children].map(({ textContent }) => textContent).join("\n"));
