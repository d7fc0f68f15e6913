// The home page and the error pages: a box that takes any puzzle, and leads to its page.
/** @import { HasBox } from "../state/text-box.js" */
import { makeElement, showContents, showIf } from "../browser/dom.js";
import { ignoreSecondPresses } from "../browser/second-press.js";
import { storeInTab } from "../browser/tab-storage.js";
import { memo } from "../lib/memo.js";
import { Entries } from "../page/history-entries.js";
import { connectForm, leaveFor } from "../page/panels/form.js";
import { connectServer } from "../page/requests.js";
import { Store } from "../page/store.js";
import { dropOldOutcomes } from "../state/replies.js";
import { SENTENCES } from "../state/sentences.js";
import { askToSolve, getReadingNeed, isRefused, makeBox, takeInReading, typeText } from "../state/text-box.js";

/**
 * @typedef {object} EntryFields
 * @property {{text: string, puzzle: string} | null} meant The user's answer to which puzzle a text is.
 * @property {{link: string, puzzle: string, linked?: boolean} | null} destination
 */
/** @typedef {HasBox & EntryFields} EntryState */

/** @param {EntryState} state */
const getMeantPuzzle = ({ box, meant }) => (meant?.text === box.text ? meant.puzzle : "any");

/**
 * Typing alone leads nowhere, so it is read only to bring an error up to date.
 * @param {EntryState} state
 */
const listNeeds = (state) =>
  state.box.unread === "typed" && !state.box.error && !state.box.file
    ? []
    : [getReadingNeed(state.box, getMeantPuzzle(state))].filter((need) => !!need);

/**
 * @param {EntryState} state
 * @param {string} puzzle
 * @returns {EntryState}
 */
const choosePuzzle = (state, puzzle) => askToSolve({ ...state, meant: { text: state.box.text, puzzle } });

/** @type {EntryState} */
const empty = { box: makeBox(""), outcomes: [], meant: null, destination: null };
const store = new Store(empty, (state, action) => {
  const acted = action(state);
  const next = takeInReading(acted, getMeantPuzzle(acted), (read, { link, puzzle, linked }, source) =>
    source === "typed" ? read : { ...read, destination: { link, puzzle, linked } },
  );
  return dropOldOutcomes(next, listNeeds(next));
});

const showChoices = memo((/** @type {string[] | undefined} */ choices) => {
  const buttons = choices?.map((puzzle) =>
    makeElement("button", SENTENCES.meant(puzzle), { type: "button", onclick: () => store.act(choosePuzzle, puzzle) }),
  );
  showContents("kinds", buttons);
  showIf("kinds", choices);
});

const leavePage = memo((/** @type {EntryState["destination"]} */ destination) => {
  // The puzzle's page solves the text as it was typed, and says what was set aside.
  if (destination?.puzzle && !destination.linked) storeInTab(`${destination.puzzle}.handover`, store.state.box.text);
  leaveFor(destination);
});

/** @type {Entries<{text: string, unfinished?: {text: string, isRefused: boolean}}>} */
const entries = new Entries("home", () => {});

ignoreSecondPresses();
const early = connectForm(store);
connectServer(store, listNeeds);
store.show(({ box, destination }) => {
  // A text that has led to its puzzle stays with this entry, for Back. A new visit gets only one that was never read.
  const snapshot = { text: box.accepted, unfinished: { text: box.text, isRefused: isRefused(box) } };
  entries.keep(() => ({ path: location.href, snapshot }), false);
  // Once the page is left, its entry can't be written.
  if (destination) entries.write();
  showChoices(box.error?.text === box.text ? box.error.refusal.choices : undefined);
  leavePage(destination);
});
const { text: accepted = "", unfinished } = entries.earlier ?? {};
const isSent = early.typed === null ? unfinished?.isRefused : early.isSent;
store.act((state) => {
  const typed = typeText({ ...state, box: makeBox(accepted) }, early.typed ?? unfinished?.text ?? accepted);
  return isSent ? askToSolve(typed) : typed;
});
