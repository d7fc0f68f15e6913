/** @import { MazeState } from "./state/state.js" */

import { byId, makeElement, markPage, onSubmit, showContents, showIf, showText } from "../browser/dom.js";
import { Surface } from "../canvas/surface.js";
import { memo } from "../lib/memo.js";
import { say } from "../lib/words.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { connectPrinting } from "../page/panels/printout.js";
import { connectUndo } from "../page/panels/undo.js";
import { findCauseOfWait } from "../state/page.js";
import { isAtEnd } from "../state/playback.js";
import { hidesAnswer } from "../state/quiz.js";
import { getNextPatch } from "../state/undo-history.js";
import { Layout } from "./draw/layout.js";
import { drawMaze, getWalkerColumn } from "./draw/maze.js";
import { connectEditor } from "./panels/editor.js";
import { makeMazePrintout } from "./panels/printout.js";
import { connectSteps } from "./panels/steps.js";
import { makeRandomRows } from "./rules/edits.js";
import { MOVE_MS } from "./rules/walk.js";
import { SENTENCES } from "./sentences.js";
import { askForHint, hasWon, orderChallenge } from "./state/challenge.js";
import { getMazeProgram } from "./state/program.js";
import { MAZE } from "./state/puzzle.js";
import { readCell } from "./state/questions.js";
import {
  chooseRoute,
  getMazeReply,
  getWalk,
  makeEmptyMaze,
  replaceMaze,
  seekWholeStep,
  undoOrRedoEdit,
} from "./state/state.js";
import { getOverlays, getRemark } from "./state/view.js";

/**
 * The column that the view is held on; with null it follows the walker.
 * @type {number | null}
 */
let heldColumn = null;

const surface = new Surface((pen) => {
  const walk = getWalk(page.state);
  const { quiz } = page.state;
  const miss = quiz?.said && quiz.marks.endsWith("0") ? readCell(quiz.said) : null;
  if (walk.width)
    drawMaze(pen, walk, makeLayout(), {
      shown: getShownPosition(),
      ...getOverlays(page.state),
      cursor: getCursor(),
      miss,
    });
});
/** @type {Page<MazeState>} */
const page = new Page(MAZE, makeEmptyMaze(PAGE), {
  caption(state) {
    const walk = getWalk(state);
    const { position } = state.playback;
    return walk.stops[position]
      ? { text: getRemark(state) || walk.stops[position].text, rules: walk.rulesAt(position) }
      : { text: say("The walk through this maze is on its way.") };
  },
  duration: () => MOVE_MS,
  redraw: surface.refresh,
  program: getMazeProgram,
  keyTarget: ({ quiz }) => (quiz ? byId("editor") : null),
  buttons: [
    ["step-back", "Shift+ArrowLeft", (state) => seekWholeStep(state, -1)],
    ["step-on", "Shift+ArrowRight", (state) => seekWholeStep(state, 1)],
  ],
});
const getCursor = connectEditor(page, surface, makeLayout, lookAt);

/** While an edited maze waits for its walk, only the start of that is known. */
function getShownPosition() {
  return Math.min(page.animator.shown, getWalk(page.state).stops.length - 1);
}

function makeLayout() {
  const walk = getWalk(page.state);
  const walker = Math.round(getWalkerColumn(walk, getShownPosition()));
  const followed = page.state.quiz ? { behind: walker } : { walker };
  return new Layout(surface, walk.width, heldColumn === null ? followed : { middle: heldColumn });
}

/** @param {number} col */
function lookAt(col) {
  heldColumn = col;
  surface.refresh();
}

const followWalker = memo((/** @type {number} */ _moves, /** @type {number | false} */ _playedTo) => {
  heldColumn = null;
});

const showAnswer = memo(
  (
    /** @type {number | undefined} */ count,
    /** @type {boolean} */ isHidden,
    /** @type {number | undefined} */ goal,
  ) => {
    const answer = makeElement("b", count === undefined ? "…" : SENTENCES.answer(count));
    const question = makeElement("b", goal ? SENTENCES.challenge(goal) : say("How many steps?"));
    showContents("answer", isHidden || goal ? question : [say("Answer:"), " ", answer]);
  },
);

page.show((state) => {
  const walk = getWalk(state);
  const reply = getMazeReply(state);
  const { position, moves, isPlaying } = state.playback;
  followWalker(moves, isPlaying && position);
  showAnswer(findCauseOfWait(MAZE, state) ? undefined : reply?.answer.steps, hidesAnswer(state), state.challenge?.goal);
  showText("truncated", reply?.truncated ? SENTENCES.truncated(walk) : "");
  showIf("invitation", isAtEnd(state.playback) && !state.original && !PAGE.embed && !state.quiz && !state.isPresenting);
  byId("route", HTMLInputElement).checked = state.showsRoute;
  const { challenge } = state;
  markPage("challenging", challenge);
  showText("challenge", challenge ? say("Next challenge") : say("Try a challenge"));
  byId("challenge").classList.toggle("primary", challenge ? hasWon(state) : isAtEnd(state.playback));
  showIf("hint", challenge && !hasWon(state));
});

page.onClick("challenge", orderChallenge);
page.onClick("hint", askForHint);
connectSteps(page);
connectUndo(page, undoOrRedoEdit, ({ history }, direction) => getNextPatch(history, direction) !== undefined);
page.onInput("route", chooseRoute);
onSubmit("random", () =>
  page.act(replaceMaze, makeRandomRows(byId("width", HTMLInputElement).valueAsNumber, Math.random)),
);
connectPrinting(page, makeMazePrintout);
page.start();
