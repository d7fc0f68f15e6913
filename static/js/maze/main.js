/** @import { View } from "../page/data.js" */
/** @import { Rows, Stop } from "./walk.js" */
import { Surface } from "../draw/surface.js";
import { byId, make, onClick, onSubmit } from "../lib/dom.js";
import { counted, grouped } from "../lib/words.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { UndoHistory } from "../player/undo.js";
import { drawMaze, walkerColumn } from "./draw.js";
import { Editor } from "./editor.js";
import { randomRows } from "./edits.js";
import { Layout } from "./layout.js";
import { StepList } from "./steps.js";
import { Walk } from "./walk.js";

/** @typedef {{input: string, spelling: string, answer: {steps: number}, trace: Stop[], truncated: boolean}} Reply */

const MOVE_MS = 520;

let walk = new Walk(["", ""], []);
let spelling = "";
/** @type {Reply | null} Null while an edited maze waits for its trace. */
let reply = null;
let hidesAnswer = false;
/** @type {number | null} The column that the view is held on; with null it follows the walker. */
let heldColumn = null;

const route = byId("route", HTMLInputElement);
const surface = new Surface((pen) => {
  if (walk.width) drawMaze(pen, walk, layout(), { shown: player.shown, route: route.checked, cursor: editor.cursor });
});
const page = new Page({
  open: ({ input, view }) =>
    page.send("maze", input, (solved) => arrive(solved, PAGE.linked || walk.width ? view : { at: "0" })),
  submit: (text) =>
    page.send("maze", text, (solved) => {
      if (solved.input !== walk.rows.join("\n")) page.address.startEntry();
      arrive(solved, {});
      page.turnToBoard();
    }),
  typed: ({ input }) => edit(rowsOf(input), { keepsText: true }),
  onMove,
  onFrame: surface.refresh,
  sharing: {
    moment: () => (walk.width ? { spelling, view: currentView() } : null),
    solution: async () => ({ spelling, view: { at: "end" } }),
    trace: () => ({ route: "maze", text: walk.rows.join("\n") }),
  },
});
const { player } = page;
const steps = new StepList((position) => player.glide(position));
/** @type {UndoHistory<Rows>} */
const history = new UndoHistory((rows) => showEdited(rows));
const editor = new Editor(surface, { rows: () => walk.rows, layout, edit, lookAt, jumpTo });

/** @param {string} input */
function rowsOf(input) {
  return /** @type {Rows} */ (input.split("\n"));
}

function layout() {
  return new Layout(surface, walk.width, heldColumn ?? walkerColumn(walk, player.shown));
}

/** @returns {View} */
function currentView() {
  return { ...(hidesAnswer && { mode: "try" }), ...(route.checked && { route: "on" }), at: String(player.position) };
}

/** Show a maze that came by link or by Solve. @param {Reply} solved @param {View} view */
function arrive(solved, view) {
  const rows = rowsOf(solved.input);
  if (String(rows) !== String(history.present)) history.push(rows);
  hidesAnswer = view.mode === "try";
  route.checked = view.route === "on";
  show(rows, solved, view);
}

/** @param {Rows} rows @param {Reply | null} solved @param {View} view */
function show(rows, solved, view) {
  reply = solved;
  walk = new Walk(rows, solved?.trace ?? []);
  spelling = solved?.spelling ?? rows.join(".").replaceAll("*", "o");
  steps.load(walk);
  page.present(walk.stops.length - 1, () => MOVE_MS, view);
  showAnswer();
}

/** @param {Rows} rows */
function edit(rows, { keepsText = false } = {}) {
  if (!walk.width || String(rows) === String(walk.rows)) return;
  history.push(rows);
  showEdited(rows, keepsText);
}

/** Draw changed cells at once, and their route as soon as the server has walked it. @param {Rows} rows */
function showEdited(rows, keepsText = false) {
  /** @param {Reply | null} solved */
  const showInPlace = (solved) => {
    const { middle } = layout();
    show(rows, solved, { at: "0" });
    lookAt(middle);
  };
  const text = rows.join("\n");
  page.stopReading();
  if (!keepsText) page.form.show(text);
  route.checked ||= !hidesAnswer;
  showInPlace(null);
  page.send("maze", text, showInPlace);
}

function onMove() {
  const stop = walk.stops[player.position];
  heldColumn = null;
  if (hidesAnswer && player.position && player.position === player.length) reveal();
  page.say(stop.text, walk.rulesAt(player.position));
  byId("invitation").hidden = player.position > 0 || PAGE.embed;
  steps.mark(stop.step);
  keepAddress();
}

function keepAddress() {
  if (walk.width) page.address.set({ spelling, view: currentView() });
}

function showAnswer() {
  const answer = reply ? counted(reply.answer.steps, "step") : "…";
  byId("answer").replaceChildren(...(hidesAnswer ? [] : ["Answer: ", make("b", {}, answer)]));
  byId("reveal").hidden = !hidesAnswer;
  byId("steps-card").hidden = hidesAnswer;
  byId("truncated").hidden = !reply?.truncated;
  const reach = grouped((walk.stops.at(-1)?.col ?? 0) + 1);
  byId("truncated").textContent = `The trace stops at column ${reach} of ${grouped(walk.width)}; the answer is exact.`;
}

function reveal() {
  hidesAnswer = false;
  showAnswer();
  keepAddress();
}

/** @param {number} col */
function lookAt(col) {
  heldColumn = col;
  surface.refresh();
}

/** @param {number} col */
function jumpTo(col) {
  const position = walk.firstAt(col);
  player.jump(position);
  if (position > player.length) lookAt(col);
}

for (const [id, key, direction] of /** @type {const} */ ([
  ["step-back", "Shift+ArrowLeft", -1],
  ["step-on", "Shift+ArrowRight", 1],
])) {
  page.controls.keys[key] = () => player.glide(walk.stepEndFrom(player.position, direction));
  onClick(id, page.controls.keys[key]);
}
onClick("reveal", reveal);
onSubmit("random", () => {
  page.address.startEntry();
  edit(randomRows(byId("width", HTMLInputElement).valueAsNumber));
  lookAt(0);
  page.turnToBoard();
});
route.addEventListener("change", () => {
  surface.refresh();
  keepAddress();
});
page.start();
