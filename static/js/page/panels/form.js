/** @import { Box, HasBox } from "../../state/text-box.js" */
/** @import { Store } from "../store.js" */
import {
  byId,
  makeElement,
  onClick,
  onSubmit,
  scrollIntoSight,
  showContents,
  showIf,
  showText,
  showValue,
} from "../../browser/dom.js";
import { isTyping } from "../../browser/keys.js";
import { memo } from "../../lib/memo.js";
import { SENTENCES } from "../../state/sentences.js";
import { askToSolve, paste, restoreDraft, typeText } from "../../state/text-box.js";
import { PAGE } from "../data.js";
import { acceptFiles } from "./files.js";

const LINE_END = /(?<=[\n\v\f\x85\u2028\u2029])/;
const MOST_ROWS = 8;

const field = byId("input", HTMLTextAreaElement);

/**
 * The text box, with its files and error message.
 * @template {HasBox} S
 * @param {Store<S>} store
 * @returns {{typed: string | null, isSent: boolean}} What was typed, or even sent, before the script ran.
 */
export function connectForm(store) {
  if (PAGE.carried) return { typed: null, isSent: false };
  onSubmit("form", () => store.act(askToSolve));
  store.onInput("input", typeText);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) store.act(askToSolve);
  });
  // A browser's own Undo reaches into the box from anywhere on the page.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && document.activeElement !== field) event.preventDefault();
  });
  // Chromium keeps measuring a cursor left in the box, which in a long maze's line costs milliseconds a frame.
  document.addEventListener("focusin", (event) => {
    if (event.relatedTarget === field && !isTyping(event)) getSelection()?.removeAllRanges();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (text && !isTyping(event)) store.act(paste, text);
  });
  acceptFiles(store);
  onClick("restore", () => {
    store.act(restoreDraft);
    field.focus();
  });
  store.show(({ box }) => showBox(box));
  const isSent = !byId("error").hidden;
  return { typed: isSent || field.value !== field.defaultValue ? field.value : null, isSent };
}

const showBox = memo((/** @type {Box} */ { text, error, drafts, accepted, setAside }) => {
  showValue("input", text);
  field.rows = Math.max(2, text.split("\n", MOST_ROWS).length);
  showIf("restore", drafts.length);
  showText("set-aside", (text === accepted && setAside) || "");
  showError(error);
  byId("error").classList.toggle("outdated", error?.text !== text);
});

const showError = memo((/** @type {Box["error"]} */ error) => {
  const { line, column, instead } = error?.refusal ?? {};
  showIf("error", error);
  const wayThere = instead && [" ", makeElement("a", SENTENCES.openElsewhere(instead.puzzle), { href: instead.link })];
  showContents("error", [error && SENTENCES.refused(error.refusal), wayThere]);
  field.ariaInvalid = error && error.refusal.code !== "page" ? "true" : null;
  if (!error?.isAskedFor) return;
  scrollIntoSight("error");
  if (line && column) putCursor(error.text, line, column);
});

/**
 * @param {string} text
 * @param {number} line
 * @param {number} column
 */
function putCursor(text, line, column) {
  const lines = text.split(LINE_END);
  // The server counts characters where JavaScript counts UTF-16 units, and leaves out a byte-order mark.
  const skipped = line === 1 && text.startsWith("\ufeff") ? 1 : 0;
  const before = [...(lines[line - 1] ?? "")].slice(0, column - 1 + skipped);
  const at = lines.slice(0, line - 1).join("").length + before.join("").length;
  // A cursor, not a selection, so that the next key press can't type over anything; focusing scrolls to it.
  field.blur();
  field.setSelectionRange(at, at);
  field.focus();
}

/** Go to the page that a text was found to be for. */
export const leaveFor = memo(
  (/** @type {{link: string} | null} */ destination) => destination && location.assign(destination.link),
);
