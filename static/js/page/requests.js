/** @import { HasOutcomes, Need } from "../state/replies.js" */
/** @import { Store } from "./store.js" */
import { sendRequest } from "../browser/api.js";
import { byId, findAll, showIf, showText } from "../browser/dom.js";
import { say } from "../lib/words.js";
import {
  dismissFailures,
  findCarriedOutcome,
  findFailure,
  forgetFailures,
  getOutcome,
  isSameNeed,
  receiveOutcome,
} from "../state/replies.js";
import { SENTENCES } from "../state/sentences.js";
import { PAGE } from "./data.js";
import { connectLanguageLinks } from "./language-links.js";
import { keepOfflineCopy } from "./offline-copy.js";

const WORKING_AFTER_MS = 200;
const MS_BEFORE_SENDING_AGAIN = 5000;
const WORKING = say("Working…");
const DIALOGS = findAll("dialog");

/**
 * @typedef {{need: Need, control: AbortController, timer: number, isSent: boolean, word?: string}} Flight
 *   It has a `word` for the user once it is slow.
 */

/**
 * Send what the state needs and lacks, abort what it no longer needs, and say when a request is slow or has failed.
 * @template {HasOutcomes} S
 * @param {Store<S>} store
 * @param {(state: S) => Need[]} needsOf
 */
export function connectServer(store, needsOf) {
  /** @type {Set<Flight>} */
  const flights = new Set();
  function showSlowness() {
    // A request that is sent again unasked has its failure on show already.
    const words = [...flights].map(({ word, need }) => !need.isBackground && !getOutcome(store.state, need) && word);
    showText("working", words.find(Boolean) || "");
  }

  /** @param {Flight} flight */
  async function send(flight) {
    function showWord(word = WORKING) {
      flight.word = word;
      showSlowness();
    }
    flight.isSent = true;
    clearTimeout(flight.timer);
    flight.timer = setTimeout(() => showWord(flight.word), WORKING_AFTER_MS);
    const outcome = await (PAGE.carried
      ? (findCarriedOutcome(PAGE.carried, flight.need) ?? { need: flight.need, failure: SENTENCES.needsServer })
      : sendRequest(PAGE.root, flight.need, flight.control, showWord));
    if (flights.delete(flight)) store.act(receiveOutcome, outcome);
  }

  store.show((state) => {
    const lacking = needsOf(state).flatMap((need) => {
      const outcome = getOutcome(state, need);
      return outcome?.isUnreached ? { ...need, delayMs: MS_BEFORE_SENDING_AGAIN } : outcome ? [] : need;
    });
    for (const flight of flights) {
      if (lacking.some((need) => isSameNeed(need, flight.need))) continue;
      flights.delete(flight);
      clearTimeout(flight.timer);
      flight.control.abort();
    }
    for (const need of lacking) {
      const known = [...flights].find((flight) => isSameNeed(need, flight.need));
      // Retry shortens a wait, as Solve does the pause after typing.
      const isOnTime = known && (known.isSent || known.need.delayMs === need.delayMs);
      const flight = known ?? { need, control: new AbortController(), timer: 0, isSent: false };
      flights.add(Object.assign(flight, { need }));
      if (isOnTime) continue;
      clearTimeout(flight.timer);
      if (need.delayMs) flight.timer = setTimeout(() => send(flight), need.delayMs);
      else send(flight);
    }
    showSlowness();
    const cause = findFailure(state);
    showIf("notice", cause);
    showText("notice-text", cause && say("{cause} Nothing is lost.", { cause }));
    keepToastsInReach();
  });
  store.onClick("retry", forgetFailures);
  store.onClick("dismiss", dismissFailures);
  connectLanguageLinks();
  keepOfflineCopy();
}

/** Behind a modal dialog, nothing can be pressed or is read out. */
function keepToastsInReach() {
  const holder = DIALOGS.find((dialog) => dialog.hasAttribute("open")) ?? document.querySelector("main");
  if (byId("toasts").parentElement !== holder) holder?.append(byId("toasts"));
}
