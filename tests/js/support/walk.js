// A random walk of a page's actions, with replies late, out of order, unasked for and failing.
import assert from "node:assert/strict";
import { listNeeds } from "../../../static/js/state/page.js";
import { advanceTo, chooseSpeed, playOrPause, seek, stepBy } from "../../../static/js/state/playback.js";
import {
  dismissFailures,
  findFailure,
  forgetFailures,
  getOutcome,
  receiveOutcome,
} from "../../../static/js/state/replies.js";
import { closeShare, getChosenLink, openShare } from "../../../static/js/state/share.js";
import { askToSolve, loadText, restoreDraft, typeText } from "../../../static/js/state/text-box.js";
import { dice } from "./dice.js";
import { scale } from "./effort.js";
import { Tab } from "./tab.js";

const SEEDS = scale(25);
const STEPS = 160;

function commonActions(texts, { below, pick }) {
  return {
    type: (tab) => tab.act(typeText, pick(texts)),
    solve: (tab) => tab.act(askToSolve),
    load: (tab) => tab.act(loadText, texts[0], "file"),
    file: (tab) => tab.act(loadText, pick(texts), "file"),
    bringBack: (tab) => tab.act(restoreDraft),
    seek: (tab) => tab.state.playback.length && tab.act(seek, below(12), "jump"),
    step: (tab) => tab.state.playback.length && tab.act(stepBy, pick([-1, 1])),
    play: (tab) => tab.state.playback.length && tab.act(playOrPause),
    advance: (tab) => tab.state.playback.isPlaying && tab.act(advanceTo, tab.state.playback.position + 1, true),
    speed: (tab) => tab.act(chooseSpeed, pick([1, 4])),
    share: (tab) => (tab.state.share ? tab.act(closeShare) : tab.act(openShare, pick(["moment", "alone", "solution"]))),
    retry: (tab) => tab.act(forgetFailures),
    dismiss: (tab) => tab.act(dismissFailures),
    back: (tab) => tab.back(),
    reload(tab) {
      const before = [tab.link.view, tab.state.box.text, tab.state.box.drafts];
      tab.reload();
      assert.deepEqual([tab.link.view, tab.state.box.text, tab.state.box.drafts], before, "A reload changes nothing.");
    },
  };
}

async function checkCommonPromises(tab, before, name, page) {
  const { state } = tab;
  const { box } = before;
  if (box.unread && box.text.trim() && box.text !== box.accepted && name !== "type") {
    const places = [state.box.text, ...state.box.drafts];
    const wasRead = getOutcome(state, listNeeds(tab.puzzle, before)[0])?.reply;
    assert.ok(places.includes(box.text) || wasRead, "Typing is read or kept.");
  }
  if (["answer", "stray", "fail"].includes(name)) {
    const choices = (each) => [each.playback.speed, each.share?.choice, page.choices(each)];
    if (!box.unread && !before.ordered) assert.deepEqual(choices(state), choices(before), "A reply changes no choice.");
    if (!before.ordered && !before.tuning) assert.equal(state.box.text, box.text, "A reply changes no text.");
  }
  const failed = listNeeds(tab.puzzle, state).filter((need) => !need.isBackground && getOutcome(state, need)?.failure);
  if (failed.some((need) => !getOutcome(state, need).isDismissed)) assert.ok(findFailure(state), "A failure is said.");
  if (tab.waitingFor === "server") {
    const needs = listNeeds(tab.puzzle, state);
    assert.ok(tab.lacking.length || needs.some((need) => getOutcome(state, need).failure), "Waiting is for something.");
  }
  if (state.share && tab.waitingFor !== "text" && state.box.unread)
    assert.equal(getChosenLink(tab.puzzle, state), "waiting", "Share sends no old puzzle.");
  if (!tab.waitingFor) await page.checkAnswersText(state);
}

/**
 * `page` has the puzzle's `name`, `texts` to enter, its own `actions`, the `choices` in a state, `checkAnswersText`,
 * which holds what is shown against the server's answer to the box, and perhaps `checkStep`.
 */
export async function walk(page) {
  const counts = { waiting: 0, answered: 0, failed: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const tab = await Tab.open(page.name);
    const chance = dice(seed);
    const sent = [];
    const steps = [];
    const actions = Object.entries({ ...commonActions(page.texts, chance), ...page.actions(chance) });
    // The state never looks into a file, so the server is spared the drawing.
    const answer = (need) =>
      need.gets === "file" ? tab.act(receiveOutcome, { need, reply: new Blob() }) : tab.answer(need);
    const network = [
      ...Array(4).fill(["answer", () => answer(chance.pick(tab.lacking))]),
      ["fail", () => tab.fail(chance.pick(tab.lacking))],
      ["stray", () => answer(chance.pick(sent))],
    ];
    try {
      while (steps.length < STEPS) {
        sent.push(...tab.lacking);
        const [name, action] = chance.pick(tab.lacking.length && chance.below(3) ? network : actions);
        const before = tab.state;
        steps.push(name);
        await action(tab);
        await checkCommonPromises(tab, before, name, page);
        await page.checkStep?.(before, tab.state, name);
        counts[findFailure(tab.state) ? "failed" : tab.waitingFor ? "waiting" : "answered"]++;
      }
      await tab.act(forgetFailures).finish();
      assert.ok(tab.waitingFor !== "server" && !findFailure(tab.state), "Retry brings every answer.");
    } catch (error) {
      error.message = `Seed ${seed}, after ${steps.slice(-12).join(", ")}: ${error.message}`;
      throw error;
    }
  }
  for (const [kind, count] of Object.entries(counts))
    assert.ok(count > scale(100), `Only ${count} states were ${kind}.`);
}
