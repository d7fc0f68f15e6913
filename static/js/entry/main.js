// The home page and the error pages: a box that takes any puzzle, and leads to its page.
/** @import { HasBox } from "../state/box.js" */
import { Entries } from "../page/entries.js";
import { connectForm, leaveFor } from "../page/form.js";
import { connectServer } from "../page/requests.js";
import { Store } from "../page/store.js";
import { afterReading, boxWith, readingNeed, solve, type } from "../state/box.js";
import { tidied } from "../state/replies.js";

/** @typedef {HasBox & {destination: {link: string} | null}} HomeState */

/** Typing alone leads nowhere, so it is read only to bring an error up to date. @param {HomeState} state */
const needsOf = ({ box }) =>
  box.unread === "typed" && !box.error ? [] : [readingNeed(box, "any")].filter((need) => !!need);

/** @type {HomeState} */
const empty = { box: boxWith(""), outcomes: [], destination: null };
const store = new Store(empty, (state, action) => {
  const next = afterReading(action(state), "any", (read, { link }, source) =>
    source === "typed" ? read : { ...read, destination: { link } },
  );
  return tidied(next, needsOf(next));
});
/** @type {Entries<{text: string, unfinished?: never}>} */
const entries = new Entries("home", () => {});

const early = connectForm(store);
connectServer(store, needsOf);
store.show(({ box, destination }) => {
  entries.keep(() => ({ path: location.href, snapshot: { text: box.text } }), false);
  leaveFor(destination);
});
const text = early.typed ?? entries.earlier?.text ?? "";
store.act((state) => (early.isSent ? solve(type(state, text)) : type(state, text)));
