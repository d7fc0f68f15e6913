/** @import { MazeState } from "./state.js" */
import { Surface } from "../draw/surface.js";
import { byId, make, onChange, onClick, onSubmit, showIf, showText } from "../lib/dom.js";
import { memo } from "../lib/memo.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { connectPrinting } from "../page/printout.js";
import { connectUndo } from "../page/undo.js";
import { turnToBoard, waitingFor } from "../state/page.js";
import { seek } from "../state/playback.js";
import { drawMaze, walkerColumn } from "./draw.js";
import { Editor } from "./editor.js";
import { randomRows } from "./edits.js";
import { Layout } from "./layout.js";
import { mazePrintout } from "./printout.js";
import { SENTENCES } from "./sentences.js";
import { chooseRoute, edit, emptyMaze, MAZE, replace, replyOf, reveal, stride, travel, walkOf } from "./state.js";
import { StepList } from "./steps.js";

const MOVE_MS = 520;

/** @type {number | null} The column that the view is held on; with null it follows the walker. */
let heldColumn = null;

const surface = new Surface((pen) => {
  const walk = walkOf(page.state);
  if (walk.width)
    drawMaze(pen, walk, layout(), { shown: shown(), route: page.state.showsRoute, cursor: editor.cursor });
});
/** @type {Page<MazeState>} */
const page = new Page(MAZE, emptyMaze(PAGE), {
  caption(state) {
    const [walk, { position }] = [walkOf(state), state.playback];
    return walk.stops[position]
      ? { text: walk.stops[position].text, rules: walk.rulesAt(position) }
      : { text: SENTENCES.walking };
  },
  duration: () => MOVE_MS,
  redraw: surface.refresh,
  buttons: [
    ["step-back", "Shift+ArrowLeft", (state) => stride(state, -1)],
    ["step-on", "Shift+ArrowRight", (state) => stride(state, 1)],
  ],
});
const steps = new StepList((position) => page.act((state) => turnToBoard(seek(state, position, "glide"))));
const editor = new Editor(surface, {
  rows: () => walkOf(page.state).rows,
  layout,
  edit(rows) {
    heldColumn = layout().middle;
    page.act(edit, rows);
  },
  lookAt,
  jumpTo(col) {
    const position = walkOf(page.state).firstAt(col);
    page.act(seek, position, "jump");
    if (position > page.state.playback.length) lookAt(col);
  },
});

/** While an edited maze waits for its walk, only the start of that is known. */
function shown() {
  return Math.min(page.animator.shown, walkOf(page.state).stops.length - 1);
}

function layout() {
  const walk = walkOf(page.state);
  return new Layout(
    surface,
    walk.width,
    heldColumn === null ? { walker: Math.round(walkerColumn(walk, shown())) } : { middle: heldColumn },
  );
}

/** @param {number} col */
function lookAt(col) {
  heldColumn = col;
  surface.refresh();
}

const followWalker = memo((/** @type {number} */ _moves, /** @type {number | false} */ _playedTo) => {
  heldColumn = null;
});

const showAnswer = memo((/** @type {number | undefined} */ count, /** @type {boolean} */ isHidden) => {
  const answer = make("b", {}, count === undefined ? "…" : SENTENCES.answer(count));
  byId("answer").replaceChildren(...(isHidden ? [] : ["Answer: ", answer]));
  showIf("reveal", isHidden);
  showIf("steps-card", !isHidden);
});

page.show((state) => {
  const [walk, reply, { position, moves, isPlaying }] = [walkOf(state), replyOf(state), state.playback];
  followWalker(moves, isPlaying && position);
  showAnswer(waitingFor(MAZE, state) ? undefined : reply?.answer.steps, state.hidesAnswer);
  showText("truncated", reply?.truncated ? SENTENCES.truncated((walk.stops.at(-1)?.col ?? 0) + 1, walk.width) : "");
  showIf("invitation", walk.width && !position && !PAGE.embed);
  byId("route", HTMLInputElement).checked = state.showsRoute;
  steps.show(walk, walk.stops[position]?.step ?? 0);
});

connectUndo(page, travel, ({ history }) => history);
onClick("reveal", () => page.act(reveal));
onChange("route", ({ checked }) => page.act(chooseRoute, checked));
onSubmit("random", () => page.act(replace, randomRows(byId("width", HTMLInputElement).valueAsNumber, Math.random)));
connectPrinting(page, (state) => mazePrintout(state, layout().middle));
page.start();
