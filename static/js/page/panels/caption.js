/** @import { Playback } from "../../state/playback.js" */
import { byId, findAll, showContents } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { getSpeed } from "../../state/playback.js";

const LONG_CAPTION = 130;
const FASTEST_READABLE = 4;

/**
 * @typedef {object} Caption
 * @property {string} text
 * @property {(string | null | undefined)[]} [rules] Those now acting, which are lit in the legend.
 * @property {() => (Node | string)[]} [illustrate] The text with pictures in it.
 */

const rules = findAll("[data-rule]");
let shownText = "";

/**
 * @param {Caption} caption
 * @param {Playback} playback
 */
export function showCaption({ text, rules: acting = [], illustrate }, playback) {
  const speed = playback.isPlaying ? getSpeed(playback) : 0;
  if (text !== shownText) {
    shownText = text;
    showContents("caption", illustrate?.() ?? text);
    byId("caption").parentElement?.classList.toggle("long", text.length > LONG_CAPTION);
  }
  // A screen reader can't keep up with more than the ordinary speed, and at high speed the legend would flicker.
  showBusy(speed > 1);
  lightRules(speed > FASTEST_READABLE ? "" : acting.join(" "));
}

const showBusy = memo((/** @type {boolean} */ isBusy) => {
  byId("caption").ariaBusy = String(isBusy);
});

const lightRules = memo((/** @type {string} */ names) => {
  for (const rule of rules) rule.ariaCurrent = names.split(" ").includes(rule.dataset.rule ?? "") ? "true" : null;
});
