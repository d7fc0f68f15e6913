// The meander's page: it connects the state to the board, the pointer, the keys and the panels.
/** @import { Reason, Step } from "./state/reasons.js" */
/** @import { MeanderState } from "./state/state.js" */

import { byId } from "../browser/dom.js";
import { Tween } from "../canvas/clock.js";
import { memo } from "../lib/memo.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { connectPrinting } from "../page/panels/printout.js";
import { getSpeed } from "../state/playback.js";
import { makeScene } from "./draw/scene.js";
import { Hand } from "./input/hand.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointers } from "./input/pointer.js";
import { listenToRemote } from "./input/remote.js";
import { connectCalendar } from "./panels/calendar.js";
import { connectGames } from "./panels/games.js";
import { connectLessons } from "./panels/lessons.js";
import { connectDialogs, connectMenu } from "./panels/menu.js";
import { connectPalette } from "./panels/palette.js";
import { makeMeanderPrintout } from "./panels/printout.js";
import { connectProgress } from "./panels/progress.js";
import { connectReview } from "./panels/review.js";
import { connectSolutions } from "./panels/solutions.js";
import { connectSteps } from "./panels/steps.js";
import { connectStorage, loadStored } from "./panels/storage.js";
import { connectTimer } from "./panels/timer.js";
import { connectTools } from "./panels/tools.js";
import { connectTree } from "./panels/tree.js";
import { connectWin } from "./panels/win.js";
import { watchSolves } from "./state/friends.js";
import { getChosenLevel } from "./state/orders.js";
import { MEANDER } from "./state/puzzle.js";
import { getCaption, getReason, getShownStep } from "./state/reasons.js";
import { getMoveDuration, getReplayEvent } from "./state/replay.js";
import { getShownResult } from "./state/results.js";
import { getLayers, isTrace, makeEmptyMeander } from "./state/state.js";
import { getMeanderProgram } from "./state/watching/program.js";
import { getAskedPlace } from "./state/watching/questions.js";
import { getTrace } from "./state/watching/watch.js";
import { camera, showBoard } from "./view/board-view.js";
import { getCursor } from "./view/grid.js";
import { addTileIcons, makeNumberedTile, showTilesInRules } from "./view/icons.js";

const TILE_MS = 450;
const RUN_MS = 2200;
const SKIP_MS = 700;

const tab = Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
/** @type {Page<MeanderState>} */
const page = new Page(MEANDER, makeEmptyMeander(PAGE, tab, loadStored()), {
  caption(state) {
    const caption = getCaption(state);
    return { text: caption.text, rules: [getReason(state)?.rule], illustrate: () => addTileIcons(caption) };
  },
  duration(state, at) {
    // Two solves share one clock, which goes evenly.
    if (state.mode === "replay" && state.replay?.players) return 1;
    const { kind } = getReplayEvent(state, at) ?? getTrace(state)?.trace[at - 1] ?? {};
    if (kind === "solved") return RUN_MS * getSpeed(state.playback);
    return state.mode === "replay" ? getMoveDuration(state, at) : TILE_MS;
  },
  redraw,
  program: getMeanderProgram,
  pictureOf: (tile) => makeNumberedTile(Number(tile)),
  keyTarget: ({ mode }) => (isTrace(mode) ? null : getCursor()),
});
const hand = new Hand(page, redraw);
const run = new Tween(RUN_MS, redraw);
const skip = new Tween(SKIP_MS, redraw);

/** A frame in which the state changed asks twice, and a large board's scene is too dear for that. */
const showScene = memo(
  (
    /** @type {MeanderState} */ state,
    /** @type {number} */ shown,
    /** @type {number} */ ran,
    /** @type {number} */ skipped,
    /** @type {Hand["motion"]} */ motion,
  ) => showBoard(makeScene(state, { shown, run: ran, skip: skipped, ...motion }), state.mode),
);

function redraw() {
  if (getLayers(page.state).clues) showScene(page.state, page.animator.shown, run.value, skip.value, hand.motion);
}

const celebrateWin = memo((/** @type {number} */ wins) => {
  if (!wins) return;
  run.start();
  // After its lap of honour, a challenge that was won goes on to both solves, unless the player has moved on.
  const { id } = page.state.game;
  const isStillThere = (/** @type {MeanderState} */ state) =>
    state.game.id === id && getShownResult(state) && !state.share && !state.dialog;
  setTimeout(() => page.act((state) => (isStillThere(state) ? watchSolves(state) : state)), RUN_MS);
});
const animateSkip = memo((/** @type {number[] | null} */ cells) => cells && skip.start());
const celebrateExhibit = memo(
  (/** @type {Reason | undefined} */ verdict) => verdict && !verdict.cells?.length && run.start(),
);
const keepInView = memo((/** @type {Reason | undefined} */ reason, /** @type {Step | undefined} */ step) => {
  if (page.state.playback.isPlaying && camera.isMovedByHand) return;
  const subject = reason?.row === undefined ? (reason?.set ?? []) : [[reason.row, reason.col ?? 0]];
  const drawn = (step?.marks ?? []).map(([, row, col]) => [row, col]);
  // While the solver plays, following every cell that a reason rests on would only make the view jump.
  const lit = page.state.playback.isPlaying && subject.length ? [] : (step?.cells ?? []);
  camera.reveal([
    ...(step === reason?.nudge ? [] : step === reason || !drawn.length ? subject : drawn),
    ...lit,
    ...(step?.stuck ? [step.stuck] : []),
  ]);
});

/** A view that was moved by hand stays put, until the player bar is used. */
const followAgain = memo((/** @type {number} */ _moves, /** @type {boolean} */ _isPlaying) => {
  camera.isMovedByHand = false;
});

const closeInOn = memo((/** @type {number | undefined} */ row, /** @type {number | undefined} */ col) => {
  if (row === undefined || col === undefined) return;
  // The camera learns of a new board from its scene.
  redraw();
  camera.closeIn([row, col]);
});

const linkWorksheet = memo((/** @type {string} */ size, /** @type {string} */ level) => {
  byId("worksheet", HTMLAnchorElement).search = `size=${size}&level=${level}`;
});

page.show((state) => {
  linkWorksheet(state.options.size, getChosenLevel(state));
  camera.isPresenting = state.isPresenting;
  celebrateWin(state.wins);
  animateSkip(state.skipped);
  followAgain(state.playback.moves, state.playback.isPlaying);
  celebrateExhibit(state.watch?.exhibit?.verdict);
  keepInView(getReason(state), getShownStep(state));
  const [row, col] = getAskedPlace(state) ?? [];
  closeInOn(row, col);
});
for (const connect of [
  connectStorage,
  connectMenu,
  connectTools,
  connectPalette,
  connectSteps,
  connectSolutions,
  connectTree,
  connectReview,
  connectGames,
  connectCalendar,
  connectLessons,
  connectProgress,
  connectTimer,
  connectWin,
  connectDialogs,
])
  connect(page);
connectPrinting(page, makeMeanderPrintout);
listenToPointers(hand);
listenToKeys(hand);
listenToRemote(page);
showTilesInRules();
page.start();
