// The sheet that a puzzle's page prints. It is made for each printing, and print.css shows it in place of the page.
/** @import { PaperPicture } from "../../canvas/paper.js" */
/** @import { PageState } from "../../state/page.js" */
/** @import { Page } from "../page.js" */

import { byId, makeElement } from "../../browser/dom.js";
import { paintForPaper } from "../../canvas/paper.js";
import { say } from "../../lib/words.js";
import { cleanTitle } from "../../state/title.js";

/**
 * @typedef {object} Printout What a puzzle puts on its sheet.
 * @property {string} name The heading, unless the link has a title.
 * @property {PaperPicture} picture
 * @property {HTMLElement[]} [above]
 * @property {HTMLElement[]} [below]
 * @property {boolean} [omitsCaption]
 */

/**
 * @template {PageState} S
 * @param {Page<S>} page
 * @param {(state: S) => Printout | null} printoutOf Null with no puzzle.
 */
export function connectPrinting(page, printoutOf) {
  const sheet = makeElement("section", { className: "paper printout" });
  addEventListener("beforeprint", () => {
    const { state } = page;
    const printout = printoutOf(state);
    if (!printout) return;
    const { name, picture, above = [], below = [], omitsCaption } = printout;
    const title = cleanTitle(state.title);
    const caption = page.stage.caption(state);
    const canvas = makeElement("canvas", {});
    sheet.replaceChildren(
      makeElement(
        "header",
        {},
        makeElement("h2", { dir: "auto" }, title || name),
        makeElement("p", {}, title ? name : "webviz"),
        makeElement("p", {}, say("Name: {line}", { line: "_".repeat(22) })),
      ),
      copyRules(),
      ...above,
      canvas,
      makeElement("p", {}, ...(omitsCaption ? [] : (caption.illustrate?.() ?? [caption.text]))),
      ...below,
      ...(state.tab === "program" && page.stage.program(state) ? [copyProgram()] : []),
      makeElement("p", { className: "room" }, say("Room to work")),
    );
    document.body.append(sheet);
    paintForPaper(canvas, picture);
  });
  addEventListener("afterprint", () => {
    sheet.remove();
    sheet.replaceChildren();
  });
}

function copyRules() {
  const items = [...(document.querySelector(".rules")?.children ?? [])];
  return makeElement("ul", { className: "rules" }, ...items.map((item) => item.cloneNode(true)));
}

const copyProgram = () =>
  makeElement("pre", {}, [...byId("code").children].map(({ textContent }) => textContent).join("\n"));
