// Try it yourself: a hold chosen by the Hold button, by its number or by a drag on the chart, and its sum worked out.
/** @import { Surface } from "../../canvas/surface.js" */
/** @import { Store } from "../../page/store.js" */
/** @import { Race } from "../rules/scene.js" */
/** @import { RaceState } from "../state/state.js" */

import { byId, makeElement, markPage, onSubmit, showContents, showValue } from "../../browser/dom.js";
import { Tween } from "../../canvas/clock.js";
import { clamp } from "../../lib/maths.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { locateChart } from "../draw/race.js";
import { scaleBigInt } from "../rules/numbers.js";
import { addAwaitedStep, makeSearch } from "../rules/search.js";
import { SENTENCES } from "../sentences.js";
import {
  chooseHold,
  findObjection,
  getHoldRange,
  launchBoat,
  nudgeHold,
  suggestHold,
  typeHold,
} from "../state/own-boat.js";
import { getHunt, getOwnHold, getScene } from "../state/state.js";
import { makeNumbersCopyable } from "./copyable.js";
import { connectHoldButton } from "./hold-button.js";

const VERDICTS = { win: say("wins"), tie: say("only ties, so no win"), lose: say("loses") };
const LAUNCH_MS = 1600;
/** @type {Record<string, bigint>} */
const NUDGES = { ArrowUp: 1n, ArrowDown: -1n };

const exact = byId("exact-hold", HTMLInputElement);

/**
 * @param {Store<RaceState>} store
 * @param {Surface} surface
 * @returns {Tween} How far the boat has sailed.
 */
export function connectOwnBoat(store, surface) {
  exact.addEventListener("keydown", (event) => {
    if (!NUDGES[event.key]) return;
    event.preventDefault();
    store.act(nudgeHold, NUDGES[event.key]);
  });
  store.onInput("exact-hold", typeHold);
  onSubmit("try", () => store.act(launchBoat));
  listenToChart(store, surface);
  connectHoldButton(store);

  const voyage = new Tween(LAUNCH_MS, surface.refresh);
  const sendOff = memo((/** @type {RaceState["boat"]} */ boat) =>
    boat?.phase === "launched" || boat?.phase === "released" ? voyage.start() : voyage.finish(),
  );
  store.show((state) => {
    const scene = getScene(state);
    const hold = getOwnHold(state);
    sendOff(state.boat);
    showValue("exact-hold", state.holdText);
    const isClosed = state.quiz && !getHoldRange(state);
    markPage("hunting", state.quiz && state.method === "bisect");
    // The last hunt's verdict would seem to be about this one's tries.
    markPage("mid-hunt", state.quiz && !isClosed);
    for (const button of byId("try").querySelectorAll("button")) button.ariaDisabled = isClosed ? "true" : null;
    const isCharging = state.boat?.phase === "charging";
    byId("hold").classList.toggle("down", isCharging);
    const words = isCharging
      ? say("Charging: let go to sail.")
      : say("Hold the button, type a time, or drag on the chart.");
    showSum(
      scene?.race,
      isCharging ? null : hold,
      state.isHoldRefused ? findObjection(state) : "",
      state.quiz ? "" : words,
    );
    if (!scene) return;
    exact.style.setProperty("--digits", String(String(scene.race.time).length));
    exact.placeholder = String(suggestHold(state));
  });
  return voyage;
}

const showSum = memo(
  (
    /** @type {Race | undefined} */ race,
    /** @type {bigint | null} */ hold,
    /** @type {string} */ error,
    /** @type {string} */ words,
  ) => {
    exact.ariaInvalid = error ? "true" : null;
    if (error || !race || hold === null) return showContents("worked", error || words);
    const verdict = makeElement("b", VERDICTS[race.result(hold)]);
    showContents("worked", [makeNumbersCopyable(SENTENCES.sum(race, hold)), verdict]);
  },
);

/**
 * The holds that the chart covers.
 * @param {RaceState} state
 */
function getChartWindow(state) {
  const hunt = getHunt(state);
  return (hunt ? makeSearch(hunt.race, hunt.edge, addAwaitedStep(hunt.steps, null)) : getScene(state))?.window;
}

/**
 * @param {Store<RaceState>} store
 * @param {Surface} surface
 */
function listenToChart(store, surface) {
  const { canvas } = surface;
  /** @param {PointerEvent} event */
  const drag = (event) => {
    const isPress = event.type === "pointerdown";
    if (!isPress && !canvas.hasPointerCapture(event.pointerId)) return;
    const { state } = store;
    const [x, y] = surface.pointOf(event);
    const chart = locateChart(surface, Boolean(getHunt(state) ?? getScene(state)?.search));
    if (isPress && x >= chart.x && y >= chart.y && !event.button) canvas.setPointerCapture(event.pointerId);
    // A finger that only lands here may be about to scroll the page.
    if (!canvas.hasPointerCapture(event.pointerId) || y < chart.y || (isPress && event.pointerType === "touch")) return;
    const holds = getChartWindow(state);
    if (!holds || (state.quiz && !getHoldRange(state))) return;
    const [low, high] = holds;
    const hold = low + scaleBigInt(high - low, clamp((x - chart.left) / (chart.right - chart.left)));
    if (event.type === "pointerup") store.act((now) => launchBoat(typeHold(now, String(hold))));
    else store.act(chooseHold, hold, "placed");
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
    canvas.addEventListener(type, drag);
}
