/** @import { HasPlayback, Playback } from "../../state/playback.js" */
/** @import { Store } from "../store.js" */

import { byId, onChange, showContents, showValue } from "../../browser/dom.js";
import { isModified, isTyping } from "../../browser/keys.js";
import { memo } from "../../lib/memo.js";
import { formatNumber, LANGUAGE } from "../../lib/words.js";
import { chooseSpeed, getSpeed, listSpeeds, pause, playOrPause, seek, stepBy } from "../../state/playback.js";
import { showPlayOrPause } from "./play-button.js";

/**
 * What presenters' remotes send.
 * @type {Record<string, string>}
 */
const REMOTE_KEYS = { PageDown: "ArrowRight", PageUp: "ArrowLeft" };

const bar = byId("player", HTMLFieldSetElement);
const slider = byId("position", HTMLInputElement);

/**
 * The player bar and its keys.
 * @template {HasPlayback} S
 * @param {Store<S>} store
 * @param {[id: string | null, key: string, action: (state: S) => S][]} extraButtons The puzzle's.
 */
export function connectControls(store, extraButtons) {
  /** @type {typeof extraButtons} */
  const buttons = [
    ["play", " ", playOrPause],
    ["previous", "ArrowLeft", (state) => stepBy(state, -1)],
    ["next", "ArrowRight", (state) => stepBy(state, 1)],
    [null, "Home", (state) => seek(state, 0, "jump")],
    [null, "End", (state) => seek(state, Infinity, "jump")],
    ...extraButtons,
  ];
  for (const [id, , action] of buttons) if (id) store.onClick(id, action);
  slider.addEventListener("pointerdown", () => store.act(pause));
  slider.addEventListener("input", () => {
    const position = slider.valueAsNumber;
    store.act(seek, position, Math.abs(position - store.state.playback.position) === 1 ? "glide" : "jump");
  });
  onChange("speed", ({ value }) => store.act(chooseSpeed, Number(value)));

  /** Whether the focus came by Tab. A control that was only clicked has the focus too, but the keys are not for it. */
  let isTabbing = true;
  document.addEventListener("pointerdown", () => {
    isTabbing = false;
  });
  document.addEventListener("keydown", (event) => {
    isTabbing ||= event.key === "Tab";
    const pressed = `${event.shiftKey ? "Shift+" : ""}${REMOTE_KEYS[event.key] ?? event.key}`;
    const action = buttons.find(([, key]) => key === pressed)?.[2];
    if (!action || isModified(event) || event.defaultPrevented || isTyping(event) || bar.hidden) return;
    if (!store.state.playback.length || isForFocusedControl(event, isTabbing)) return;
    event.preventDefault();
    store.act(action);
  });
  store.show(({ playback }) => showPlayback(playback));
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isTabbing
 */
function isForFocusedControl({ key, target }, isTabbing) {
  if (!(target instanceof Element) || key in REMOTE_KEYS) return false;
  if (key === " ") return isTabbing && target.matches("button, summary, select, [type=radio], [type=checkbox]");
  return target.matches("[type=range]:not(#position)") || (isTabbing && target.matches("[type=radio]"));
}

const showLength = memo((/** @type {number} */ length) => {
  bar.disabled = length === 0;
  slider.max = String(length);
  byId("progress").style.minWidth = `${2 * formatNumber(length).length + 2}ch`;
});

const showSpeeds = memo((/** @type {string} */ speeds) =>
  showContents(
    "speed",
    speeds.split(" ").map((speed) => new Option(`${speed.replace(".", LANGUAGE.decimal)}×`, speed)),
  ),
);

const showPlayback = memo((/** @type {Playback} */ playback) => {
  const { length, limit, isPlaying } = playback;
  const position = Math.min(playback.position, length);
  showLength(length);
  slider.valueAsNumber = position;
  showSpeeds(listSpeeds(playback).join(" "));
  for (const id of ["play", "next"]) byId(id).ariaDisabled = position >= limit && !isPlaying ? "true" : null;
  showValue("speed", String(getSpeed(playback)));
  showPlayOrPause(isPlaying && length > 0);
  showContents("progress", `${formatNumber(position)} / ${limit < length ? "?" : formatNumber(length)}`);
});
