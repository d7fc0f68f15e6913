/** @import { PageState } from "../../state/page.js" */
/** @import { Store } from "../store.js" */
import { byId, markPage, onClick } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { setPresenting } from "../../state/page.js";

/**
 * Present: the stage alone, on the whole screen where the browser allows that.
 * @template {PageState} S
 * @param {Store<S>} store
 */
export function connectPresenting(store) {
  onClick("present", () => store.act(setPresenting, !store.state.isPresenting));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || store.act(setPresenting, false));
  document.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && store.state.isPresenting && store.act(setPresenting, false),
  );
  store.show(({ isPresenting }) => showPresenting(isPresenting));
}

const showPresenting = memo((/** @type {boolean} */ isOn) => {
  markPage("presenting", isOn);
  byId("present").ariaPressed = String(isOn);
  // A phone or a frame may have no full screen. The stage then fills the window.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
});
