// The ways to send a set: as a link, as a file and on paper.
/** @import { Store } from "../page/store.js" */
/** @import { PuzzleSet } from "../state/sets.js" */
/** @import { SetState } from "./state.js" */

import { copyText } from "../browser/clipboard.js";
import { byId, downloadFile, onClick, onSubmit, removeSheets, showText, showValue } from "../browser/dom.js";
import { say } from "../lib/words.js";
import { PAGE } from "../page/data.js";
import { writePath } from "../state/link.js";
import { forgetFailures, getReply } from "../state/replies.js";
import { SENTENCES } from "../state/sentences.js";
import { isLoopback } from "../state/share.js";
import { makeSheets } from "./paper.js";
import { getAnswersNeed, getCode, getFileNeed, getPackingNeed, getReport } from "./state.js";

const OPENS_ONLY_HERE = say("It opens only on this computer, but the file plays anywhere.");

/** @param {Store<SetState>} store */
export function connectSending(store) {
  /** @param {PuzzleSet} set */
  function getAddress(set) {
    const packed = getReply(store.state, getPackingNeed(store.state, set))?.link;
    return PAGE.origin + (packed ?? set.link ?? writePath({ ...PAGE, puzzle: "set" }, getCode(set), false));
  }

  /**
   * @param {PuzzleSet | null} set
   * @param {string} fieldId
   */
  async function copyLink(set, fieldId) {
    if (!set) return;
    const field = byId(fieldId, HTMLInputElement);
    field.value = getAddress(set);
    field.hidden = false;
    const word = (await copyText(field.value, field)) ? SENTENCES.copied.url : SENTENCES.copyBlocked;
    const isStuckHere = fieldId === "link" && isLoopback(PAGE.origin);
    showText("word", isStuckHere ? `${word} ${OPENS_ONLY_HERE}` : word);
  }

  onSubmit("answering", () => copyLink(getReport(store.state), "results-link"));
  onClick("copy-link", () => copyLink(store.state.set, "link"));
  store.onClick("save", (state) => ({ ...forgetFailures(state), wanted: "file" }));
  store.onClick("print", (state) => ({ ...forgetFailures(state), wanted: "paper" }));
  addEventListener("beforeprint", () => {
    const { state } = store;
    const answered = getReply(state, getAnswersNeed({ ...state, wanted: "paper" }));
    if (state.set) document.body.append(makeSheets(answered ?? state.set, false));
    if (answered) document.body.append(makeSheets(answered, true));
  });
  addEventListener("afterprint", removeSheets);

  store.show((state) => {
    const { set } = state;
    if (!set) return;
    showValue("link", set.items.length ? getAddress(set) : "");
    // What waited for the server is finished once that has answered.
    const file = getReply(state, getFileNeed(state));
    const isPaperReady = state.wanted === "paper" && (state.isSaved || getReply(state, getAnswersNeed(state)));
    if (file) downloadFile(`${set.title || "set"}.html`, file);
    if (isPaperReady) print();
    if (file || isPaperReady) store.act((now) => ({ ...now, wanted: null }));
  });
}
