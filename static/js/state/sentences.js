// Sentences that any page may need. The server writes those of traces and errors.
/** @import { Refusal } from "./replies.js" */
import { counted, say } from "../lib/words.js";

/** @type {Record<string, string>} */
const A_PUZZLE = { maze: say("a maze"), meander: say("a meander"), race: say("a race") };
const MOST_ASIDES = 3;

export const SENTENCES = {
  tooSlow: say("The server has not answered in time."),
  notWorking: say("The server is busy or not working just now."),
  needsServer: say("A saved page can't do that: it needs webviz itself."),

  /** @param {Refusal} refusal */
  refused: ({ message, line, column }) =>
    line && column
      ? say("Line {line}, column {column}: {message}", { line: `${line}`, column: `${column}`, message })
      : message,
  /** @param {string} puzzle */
  openElsewhere: (puzzle) => say("This looks like {a_puzzle}: open it there.", { a_puzzle: A_PUZZLE[puzzle] }),
  /** @param {string} puzzle */
  meant: (puzzle) => say("It is {a_puzzle}", { a_puzzle: A_PUZZLE[puzzle] }),
  /** @param {{text: string}[]} [parts] */
  setAside(parts = []) {
    const named = parts.slice(0, MOST_ASIDES).map(({ text }) => text);
    const more = parts.length - MOST_ASIDES;
    if (more > 0) named.push(counted(more, "{count} more part set aside.", "{count} more set aside."));
    return named.join(" ");
  },
  /** @param {string} name */
  fileNotText: (name) => say("{name} is not plain text. Save it as .txt or .csv.", { name }),

  copied: { url: say("Link copied."), embed: say("Embed code copied."), markdown: say("Markdown copied.") },
  copyBlocked: say("It is selected: copy it from there."),
};
