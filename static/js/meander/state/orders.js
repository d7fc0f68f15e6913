// New puzzles from the server.
/** @import { Need } from "../../state/replies.js" */
/** @import { MeanderState } from "./state.js" */
import { replyTo, retry } from "../../state/replies.js";
import { fromText, spell } from "../rules/board.js";
import { SENTENCES } from "../sentences.js";
import { unplayed } from "./game.js";
import { kept, latestFirst, resume, starting, toPlay, withCluesInBox } from "./library.js";

/** @param {MeanderState} state @param {NonNullable<MeanderState["ordered"]>} ordered @returns {MeanderState} */
const order = (state, ordered) => ({ ...retry(state.box.unread ? withCluesInBox(state) : state), ordered });

/** @param {MeanderState} state @param {string} seed */
export const orderNew = (state, seed) =>
  order(state, {
    route: `meander/new?size=${state.options.size}&level=${state.options.level}&seed=${seed}`,
    origin: "new",
  });

/** The route's last part only keeps yesterday's reply from passing for today's. @param {MeanderState} state */
export const orderDaily = (state) =>
  order(state, { route: `meander/daily?day=${new Date(state.now).toISOString().slice(0, 10)}`, origin: "daily" });

/** @param {MeanderState} state @returns {Need | null} */
export const orderNeed = ({ ordered }) => ordered && { route: ordered.route };

/** Turn to the puzzle that was ordered, once it has come. @param {MeanderState} state @returns {MeanderState} */
export function afterOrder(state) {
  // Whoever enters a puzzle meanwhile has changed their mind.
  if (state.ordered && state.box.unread) return { ...state, ordered: null };
  const reply = replyTo(state, orderNeed(state));
  if (!state.ordered || !reply) return state;
  const [{ origin }, clues] = [state.ordered, fromText(reply.input)];
  const begun = latestFirst(state.saved.values()).find((game) => game.history.present.clues === spell(clues));
  if (begun && origin === "daily") return resume(state, begun.id);
  const remark = reply.note ?? (origin === "daily" ? SENTENCES.daily : SENTENCES.newPuzzle)(clues, reply.level);
  return { ...toPlay(kept(starting(state, origin, unplayed(spell(clues))), { level: reply.level })), remark };
}
