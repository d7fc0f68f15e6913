/** @import { Surface } from "../draw/surface.js" */
/** @import { Scene } from "./scene.js" */
import { Tween } from "../draw/clock.js";
import { clamp } from "../draw/maths.js";
import { byId, make, onSubmit } from "../lib/dom.js";
import { CHART_MARGIN } from "./chart.js";
import { boxesIn } from "./draw.js";
import { copyable, least, most, ratio, scaled, short } from "./numbers.js";

const LAUNCH_MS = 1600;
const MOST_NOTCHES = 1000n;
const VERDICTS = { win: "wins", tie: "only ties, so no win", lose: "loses" };

/** Try it yourself: a hold chosen by slider, number or a drag on the chart, and its sum worked out. */
export class OwnBoat {
  /** @type {bigint | null} */
  hold = null;
  #slider = byId("hold", HTMLInputElement);
  #exact = byId("exact-hold", HTMLInputElement);

  /** @param {Surface} surface @param {{scene: () => Scene | null, onGrab: () => void, onChange: () => void}} host */
  constructor(surface, host) {
    this.surface = surface;
    this.host = host;
    this.voyage = new Tween(LAUNCH_MS, surface.refresh);
    this.#slider.addEventListener("input", () =>
      this.#chooseShare(this.#slider.valueAsNumber / Number(this.#slider.max)),
    );
    this.#slider.addEventListener("change", () => this.voyage.start());
    onSubmit("try", () => {
      const [hold, time] = [BigInt(this.#exact.value), host.scene()?.race.time ?? 0n];
      if (hold > time)
        return byId("worked").replaceChildren(`A hold can't be longer than the race's ${short(time)} ms.`);
      this.#choose(hold);
      this.voyage.start();
    });
    this.#listenToChart();
  }

  /** Show a hold in the race on screen, or none. @param {bigint | null} hold */
  show(hold) {
    const scene = this.host.scene();
    if (!scene) return;
    const { race, window } = scene;
    const chosen = least(hold ?? window[0] + (window[1] - window[0]) / 4n, race.time);
    const span = most(1n, window[1] - window[0]);
    this.hold = hold === null ? null : chosen;
    this.#slider.max = String(least(span, MOST_NOTCHES));
    this.#slider.valueAsNumber = Math.round(clamp(ratio(chosen - window[0], span)) * Number(this.#slider.max));
    this.#slider.ariaValueText = `${chosen} ms`;
    if (hold !== null || document.activeElement !== this.#exact) this.#exact.value = String(chosen);
    const [time, distance] = [race.time, race.distance(chosen)];
    const sum = [
      copyable(chosen),
      " × (",
      copyable(time),
      " − ",
      copyable(chosen),
      ") = ",
      copyable(distance),
      " mm: ",
    ];
    const verdict = make("b", {}, VERDICTS[race.result(chosen)]);
    byId("worked").replaceChildren(...(hold === null ? ["hold × (time − hold)"] : [...sum, verdict]));
  }

  /** @param {bigint} hold */
  #choose(hold) {
    this.host.onGrab();
    this.voyage.value = 1;
    this.show(hold);
    this.host.onChange();
  }

  /** @param {number} share Of the chart's width. */
  #chooseShare(share) {
    const [low, high] = this.host.scene()?.window ?? [0n, 0n];
    this.#choose(low + scaled(high - low, clamp(share)));
  }

  #listenToChart() {
    const { canvas } = this.surface;
    /** @param {PointerEvent} event */
    const drag = (event) => {
      const [[x, y], { chart }] = [this.surface.pointOf(event), boxesIn(this.surface)];
      if (event.type === "pointerdown" && x >= chart.x && y >= chart.y && !event.button)
        canvas.setPointerCapture(event.pointerId);
      // A finger that only lands here may be about to scroll the page.
      if (
        !canvas.hasPointerCapture(event.pointerId) ||
        y < chart.y ||
        (event.type === "pointerdown" && event.pointerType === "touch")
      )
        return;
      this.#chooseShare((x - chart.x - CHART_MARGIN) / (chart.width - 2 * CHART_MARGIN));
      if (event.type === "pointerup") this.voyage.start();
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
      canvas.addEventListener(type, drag);
  }
}
