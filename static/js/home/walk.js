// The maze on the home page, walked over and over.

import { byId, showContents } from "../browser/dom.js";
import { Animator } from "../canvas/animator.js";
import { prefersStillness } from "../canvas/clock.js";
import { Surface } from "../canvas/surface.js";
import { Layout } from "../maze/draw/layout.js";
import { drawWalk } from "../maze/draw/maze.js";
import { MOVE_MS, Walk } from "../maze/rules/walk.js";
import { showPlayOrPause } from "../page/panels/play-button.js";
import { Store } from "../page/store.js";
import { AT_REST, advanceTo, isAtEnd, playOrPause } from "../state/playback.js";

const MS_BEFORE_AGAIN = 3000;
/** Slow enough for each caption to be read. */
const SPEED = 0.5;

export function showWalk() {
  const { input, trace } = JSON.parse(byId("canvas").dataset.walk ?? "");
  const walk = new Walk(input.split("\n"), trace);
  const playback = { ...AT_REST, length: trace.length, speed: SPEED };
  const store = new Store({ playback }, (state, action) => action(state));
  const surface = new Surface((pen) => {
    const layout = new Layout({ width: pen.width, height: pen.height, header: 0 }, walk.width, { walker: 0 });
    drawWalk(pen, walk, layout, { shown: animator.shown, route: false });
  });
  const animator = new Animator({
    duration: () => MOVE_MS * SPEED,
    onAdvance: (position, isPlaying) => store.act(advanceTo, position, isPlaying),
    onFrame: surface.refresh,
  });

  let again = 0;
  store.show((state) => {
    const isBetweenWalks = isAtEnd(state.playback) && state.playback.arrival === "played" && !state.playback.isPlaying;
    clearTimeout(again);
    if (isBetweenWalks && !prefersStillness()) again = setTimeout(() => store.act(playOrPause), MS_BEFORE_AGAIN);
    animator.follow(state.playback);
    showPlayOrPause(state.playback.isPlaying);
    showContents("caption", walk.stops[state.playback.position].text);
  });
  store.onClick("play", playOrPause);
  store.act(prefersStillness() ? (state) => state : playOrPause);
}
