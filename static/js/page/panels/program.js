// The algorithm beside the picture, with its acting line and its variables.
/** @import { PageState } from "../../state/page.js" */
/** @import { Store } from "../store.js" */
import { copyText } from "../../browser/clipboard.js";
import {
  byId,
  makeElement,
  markCurrent,
  onClick,
  scrollToCurrent,
  showContents,
  showIf,
  showText,
} from "../../browser/dom.js";
import { repaint } from "../../canvas/clock.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";

/**
 * @typedef {object} Program
 * @property {string[]} lines
 * @property {number | null} acting The line that made the current event, counted from 1.
 * @property {Record<string, string>} values The variables once that line has run.
 * @property {() => string} [call] For real Python, the line that runs it on the puzzle. Only that can be copied.
 */

const KEYWORD = /\b(def|return|while|for|in|if|elif|else|and|or|not|from|import)\b/;

/**
 * @template {PageState} S
 * @param {Store<S>} store
 * @param {(state: S) => Program | null} programOf Null while it is out of sight.
 */
export function connectProgram(store, programOf) {
  /** The text that the word beside the button is about. */
  let copied = "";
  onClick("copy-program", async () => {
    copied = writeRunnable(programOf(store.state));
    const hasWorked = await copyText(copied);
    showText(
      "program-word",
      hasWorked
        ? say("Copied, with a line that runs it on this puzzle.")
        : say("Copying is blocked: select the lines instead."),
    );
  });
  store.show((state) => {
    const program = programOf(state);
    showText("acting-line", program ? (program.lines[(program.acting ?? 1) - 1] ?? "").trim() : "");
    if (!program) return;
    if (copied && copied !== writeRunnable(program)) showText("program-word", "");
    showLines(program.lines, Boolean(program.call));
    lightLine(program.acting, program.lines);
    showValues(JSON.stringify(program.values));
  });
}

/** @param {Program | null} program */
const writeRunnable = (program) => `${program?.lines.join("\n")}\n\n\n${program?.call?.()}\n`;

const showLines = memo((/** @type {string[]} */ lines, /** @type {boolean} */ isPython) => {
  /** @param {string} line */
  const markKeywords = (line) => line.split(KEYWORD).map((part, at) => (at % 2 ? makeElement("b", part) : part));
  showContents(
    "code",
    lines.map((line) => makeElement("li", isPython ? markKeywords(line) : line)),
  );
  showIf("copy-program", isPython);
});

const lightLine = memo((/** @type {number | null} */ acting, /** @type {string[]} */ _lines) => {
  markCurrent(byId("code"), (acting ?? 0) - 1, "true");
  // Measuring waits for the frame, which lays out anyway.
  repaint(scrollToActing);
});

const scrollToActing = () => scrollToCurrent(byId("code"));

const showValues = memo((/** @type {string} */ values) => {
  const pairs = Object.entries(JSON.parse(values));
  showContents(
    "values",
    pairs.map(([name, value]) => makeElement("div", [makeElement("dt", name), makeElement("dd", value)])),
  );
});
