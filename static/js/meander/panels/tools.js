// The modes, and the buttons and options of Play and Edit clues.
/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState, Mode, Options } from "../state/state.js" */
import { all, byId, onChange, onClick, onSubmit, showChoice, showIf, showText, showValue } from "../../lib/dom.js";
import { memo } from "../../lib/memo.js";
import { connectUndo } from "../../page/undo.js";
import { openShare } from "../../state/share.js";
import { SENTENCES } from "../sentences.js";
import { clear, isSolved, resize, travel } from "../state/editing.js";
import { cluesIn } from "../state/game.js";
import { adviceOf, askForCheck, askForHint } from "../state/help.js";
import { namesakeOf, resume } from "../state/library.js";
import { orderDaily, orderNew } from "../state/orders.js";
import { chooseMode } from "../state/puzzle.js";
import { chooseOptions, layersOf } from "../state/state.js";

/** @param {Store<MeanderState>} store */
export function connectTools(store) {
  onChange("mode", ({ value }) => store.act(chooseMode, /** @type {Mode} */ (value)));
  connectUndo(store, travel, ({ mode, game }) => (mode === "watch" ? null : game.history));
  onClick("hint", () => store.act(askForHint));
  onClick("check", () => store.act(askForCheck));
  onClick("clear", () => store.act(clear));
  for (const side of ["rows", "cols"])
    onChange(side, (field) => field.reportValidity() && store.act(resize, { [side]: field.valueAsNumber }));
  onChange("size", ({ value }) => store.act(chooseOptions, { size: value }));
  onChange("level", ({ value }) => store.act(chooseOptions, { level: value }));
  onChange("marks", ({ checked }) => store.act(chooseOptions, { marksMistakes: checked }));
  onSubmit("new", () => store.act(orderNew, String(Math.floor(Math.random() * 1e9))));
  onClick("daily", () => store.act(orderDaily));
  onClick("resume", () => store.act(resume, namesakeOf(store.state)?.id ?? ""));
  onClick("boast", () => store.act(openShare, "solution"));

  store.show((state) => {
    const [{ rows, cols }, isPlaying, advice] = [cluesIn(layersOf(state)), state.mode === "play", adviceOf(state)];
    showMode(state.mode);
    showOptions(state.options);
    showRows(rows);
    showCols(cols);
    showText(
      "ask-again",
      advice?.kind === "place" || advice?.kind === "remove" ? SENTENCES.hintAgain[advice.kind] : "",
    );
    showIf("resume", isPlaying && !advice && namesakeOf(state));
    showIf("boast", isPlaying && !state.site.embed && isSolved(state));
  });
}

const showMode = memo((/** @type {Mode} */ mode) => {
  showChoice("mode", mode);
  showIf("player", mode === "watch");
  for (const part of all("[data-modes]")) part.hidden = !part.dataset.modes?.includes(mode);
});

const showOptions = memo((/** @type {Options} */ { size, level, marksMistakes }) => {
  showValue(byId("size", HTMLSelectElement), size);
  showValue(byId("level", HTMLSelectElement), level);
  byId("marks", HTMLInputElement).checked = marksMistakes;
});

const [showRows, showCols] = ["rows", "cols"].map((id) =>
  memo((/** @type {number} */ count) => showValue(byId(id, HTMLInputElement), String(count))),
);
