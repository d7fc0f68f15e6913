// The text box: what is in it, and how far the page has got with reading that.
/** @import { HasOutcomes, Need, Refusal } from "./replies.js" */

import { say } from "../lib/words.js";
import { forgetFailures, getOutcome, getReply } from "./replies.js";
import { SENTENCES } from "./sentences.js";
import { findSplice } from "./undo-history.js";

/** @typedef {"typed" | "solve" | "file" | "paste"} Source How a text came. */

/**
 * @typedef {object} Box
 * @property {string} text
 * @property {string} accepted The last text that the page read or wrote.
 * @property {Source | null} unread How the text came, until it has been read as a puzzle.
 * @property {{name: string, bytes: ArrayBuffer} | null} file An opened file, until the server has made text of it.
 * @property {boolean} isTypingOn Whether only single keys were pressed since a typed text was last read.
 * @property {boolean} isReplaced Whether more than a key's worth changed at once, since a text was last read.
 * @property {{text: string, refusal: Refusal, isAskedFor: boolean} | null} error
 * @property {string | null} setAside What the reader left out of the accepted text, in words. Null while those are
 *   awaited in another language.
 * @property {string[]} drafts Unread texts that were replaced, to be brought back.
 */

/** @typedef {HasOutcomes & {box: Box}} HasBox */

const TYPING_PAUSE_MS = 350;
const LONGEST_KEYSTROKE = 2;

/**
 * @param {string} text
 * @returns {Box}
 */
export const makeBox = (text) => ({
  text,
  accepted: text,
  unread: null,
  file: null,
  isTypingOn: false,
  isReplaced: false,
  error: null,
  setAside: "",
  drafts: [],
});

/**
 * @template {HasBox} S
 * @param {S} state
 * @param {Partial<Box>} change
 * @returns {S}
 */
export const setBox = (state, change) => ({ ...state, box: { ...state.box, ...change } });

/**
 * @template {HasBox} S
 * @param {S} state
 * @param {string} text
 * @returns {S}
 */
export function typeText(state, text) {
  const { box } = state;
  const [, removed, inserted] = findSplice(box.text, text);
  const isReplaced = box.isReplaced || Math.max(removed, inserted.length) > LONGEST_KEYSTROKE;
  if (text === box.accepted) return setBox(state, { text, unread: null, file: null, error: null });
  return setBox(state, { text, unread: "typed", file: null, isReplaced, isTypingOn: box.isTypingOn && !isReplaced });
}

/**
 * @template {HasBox} S
 * @param {S} state
 * @returns {S}
 */
export const askToSolve = (state) => setBox(forgetFailures(state), { unread: "solve", error: null });

/**
 * Show a text that needs no reading. Unread typing is kept as a draft.
 * @template {HasBox} S
 * @param {S} state
 * @param {string} text
 * @returns {S}
 */
export function writeInBox(state, text) {
  const { box } = state;
  const isOwnWork = box.text.trim() && box.text !== box.accepted && box.text !== text;
  const drafts = isOwnWork ? [...box.drafts.filter((draft) => draft !== box.text), box.text] : box.drafts;
  return setBox(state, { ...makeBox(text), drafts });
}

/**
 * @template {HasBox} S
 * @param {S} state
 * @param {string} text
 * @param {"file" | "paste"} source
 * @returns {S}
 */
export function loadText(state, text, source) {
  const written = writeInBox(forgetFailures(state), text.replace(/\r\n?/g, "\n"));
  return setBox(written, { accepted: state.box.accepted, unread: source });
}

/**
 * Take what was pasted outside the box, but not in Predict, where a slip of the hand would cost the score.
 * @template {HasBox & {quiz?: unknown}} S
 * @param {S} state
 * @param {string} text
 * @returns {S}
 */
export const paste = (state, text) => (state.quiz ? state : loadText(state, text, "paste"));

/**
 * Whether the box shows why its text is no puzzle.
 * @param {Box} box
 */
export const isRefused = ({ text, error }) => error?.text === text && error.refusal.code !== "page";

/**
 * @template {HasBox} S
 * @param {S} state
 * @param {string} name
 * @param {ArrayBuffer} bytes
 * @returns {S}
 */
export const loadFile = (state, name, bytes) => setBox(state, { file: { name, bytes } });

/**
 * @template {HasBox} S
 * @param {S} state
 * @returns {S}
 */
export function restoreDraft(state) {
  const { drafts, accepted } = state.box;
  if (!drafts.length) return state;
  return typeText(writeInBox(setBox(state, { drafts: drafts.slice(0, -1) }), accepted), drafts[drafts.length - 1]);
}

/**
 * Show an error that is not about the text.
 * @template {HasBox} S
 * @param {S} state
 * @param {string} message
 * @returns {S}
 */
export const showPageError = (state, message) =>
  setBox(state, { error: { text: state.box.text, refusal: { code: "page", message }, isAskedFor: true } });

/**
 * The request that makes text of the opened file, or else reads the text as a puzzle, or as `any`.
 * @param {Box} box
 * @param {string} puzzle
 * @returns {Need | null}
 */
export function getReadingNeed({ text, unread, file }, puzzle) {
  if (file) return { route: "text?quiet=1", bytes: file.bytes, mayBeRefused: true };
  const delayMs = unread === "typed" ? TYPING_PAUSE_MS : 0;
  return unread && { route: `read?puzzle=${puzzle}&quiet=1`, body: text, mayBeRefused: true, delayMs };
}

/**
 * The request that says again what was set aside, after a change of language.
 * @param {Box} box
 * @param {string} puzzle
 * @returns {Need | null}
 */
export const setAsideNeed = ({ setAside, accepted }, puzzle) =>
  setAside === null ? { route: `read?puzzle=${puzzle}&quiet=1`, body: accepted, isBackground: true } : null;

/**
 * @template {HasBox} S
 * @param {S} state
 * @param {string} puzzle
 * @returns {S}
 */
export function takeSetAside(state, puzzle) {
  const reply = getReply(state, setAsideNeed(state.box, puzzle));
  return reply ? setBox(state, { setAside: SENTENCES.setAside(reply.set_aside) }) : state;
}

/**
 * Take in the server's reading of the text, if it has come. Half-typed text gets no error unless one is showing.
 * @template {HasBox} S
 * @param {S} state
 * @param {string} puzzle
 * @param {(state: S, reply: any, source: Source) => S} take
 * @returns {S}
 */
export function takeInReading(state, puzzle, take) {
  const { text, unread, error, file } = state.box;
  const { reply, refusal } = getOutcome(state, getReadingNeed(state.box, puzzle)) ?? {};
  if (file && refusal) return showPageError(setBox(state, { file: null }), SENTENCES.fileNotText(file.name));
  if (file) return reply ? takeInReading(loadText(state, reply.text, "file"), puzzle, take) : state;
  if (!unread) return state;
  if (refusal && error?.text !== text && (error || unread !== "typed"))
    return setBox(state, { error: { text, refusal, isAskedFor: unread !== "typed" } });
  if (!reply) return state;
  const taken = take(setBox(state, { accepted: text, unread: null, error: null }), reply, unread);
  return setBox(taken, {
    isTypingOn: unread === "typed",
    isReplaced: false,
    setAside: reply.set
      ? say("These are {count} test cases. Press Solve to check them.", { count: reply.set.length })
      : SENTENCES.setAside(reply.set_aside),
  });
}
