// The modes, and the buttons and options of Play and Edit clues.
/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState, Mode } from "../state/state.js" */
import {
  byId,
  findAll,
  onChange,
  onClick,
  onSubmit,
  showChoice,
  showContents,
  showIf,
  showText,
  showValue,
} from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { capitalise, say } from "../../lib/words.js";
import { connectUndo } from "../../page/panels/undo.js";
import { focusBoard } from "../../state/page.js";
import { nameLevel } from "../levels.js";
import {
  askForCheck,
  askForHint,
  askToSkip,
  countStepsBack,
  getCarriedSolution,
  getHelpReply,
  goBackBeforeMistake,
} from "../state/help.js";
import { findOtherGameOnBoard, resumeGame } from "../state/library.js";
import { chooseKind, getChosenLevel, isChoosing, listLevels, orderDaily, orderNewPuzzle } from "../state/orders.js";
import { canUndoOrRedo, clearGame, endSupposition, startSupposition, undoOrRedoMove } from "../state/playing.js";
import { chooseMode, spoilAnyway } from "../state/puzzle.js";
import { askToTune, getGrade, resizeClues } from "../state/setting.js";
import { chooseOptions, getLayers, getShownClues, isAboutGame, isTrace } from "../state/state.js";

const SPOIL_LABELS = { watch: say("Watch anyway"), predict: say("Predict anyway") };

/** @param {Store<MeanderState>} store */
export function connectTools(store) {
  store.onInput("mode", chooseMode);
  connectUndo(store, undoOrRedoMove, canUndoOrRedo);
  store.onClick("hint", askForHint);
  store.onClick("check", askForCheck);
  store.onClick("skip-routine", askToSkip);
  store.onClick("go-back", goBackBeforeMistake);
  store.onClick("suppose", startSupposition);
  store.onClick("keep", endSupposition, true);
  store.onClick("take-back", endSupposition, false);
  store.onClick("clear", clearGame);
  for (const side of ["rows", "cols"])
    onChange(side, (field) => field.reportValidity() && store.act(resizeClues, { [side]: field.valueAsNumber }));
  for (const name of ["size", "level"]) onChange(name, ({ value }) => store.act(chooseKind, { [name]: value }));
  onChange("marks", ({ checked }) => store.act(chooseOptions, { marksMistakes: checked }));
  onSubmit("new", () => store.act(orderNewPuzzle));
  store.onClick("daily", orderDaily);
  onClick("resume", () => store.act(resumeGame, findOtherGameOnBoard(store.state)?.id ?? ""));
  store.onClick("spoil", spoilAnyway);
  store.onClick("dont-spoil", (state) => focusBoard(chooseMode(state, state.mode)));
  for (const tuning of /** @type {const} */ (["add-clues", "remove-clues"])) store.onClick(tuning, askToTune, tuning);

  store.show((state) => {
    const { rows, cols } = getShownClues(state);
    const isPlaying = state.mode === "play";
    const advice = getHelpReply(state);
    showChoice("mode", state.spoiler === "watch" ? "watch" : state.mode);
    showMode(state.mode);
    showSizeChoice(state.options.size);
    byId("marks", HTMLInputElement).checked = state.options.marksMistakes;
    const level = getChosenLevel(state);
    showLevels(listLevels(state), level);
    showText("takes", state.site.tables.takes[level]);
    byId("new").classList.toggle("choosing", isChoosing(state));
    showIf("skip-routine", !state.game.lesson);
    showSize(rows, cols);
    showSupposing(isPlaying && Boolean(getLayers(state).firm));
    // Round a game the box appears only when something pasted or dropped needs mending.
    showIf("form", !isAboutGame(state.mode) || state.box.error || state.box.unread === "typed");
    showIf("resume", isPlaying && !advice && !state.spoiler && findOtherGameOnBoard(state));
    showIf("check", !state.site.carried || getCarriedSolution(state));
    showIf("go-back", countStepsBack(state));
    showIf("spoil-choice", state.spoiler);
    showText("spoil", SPOIL_LABELS[state.spoiler ?? "watch"]);
    byId("add-clues").ariaDisabled = String(![undefined, "several"].includes(getGrade(state)?.solutions));
    byId("remove-clues").ariaDisabled = String(![undefined, "one"].includes(getGrade(state)?.solutions));
  });
}

const showMode = memo((/** @type {Mode} */ mode) => {
  showIf("player", isTrace(mode));
  for (const part of findAll("[data-modes]")) part.hidden = !part.dataset.modes?.split(" ").includes(mode);
});

const showSupposing = memo((/** @type {boolean} */ isOn) => {
  const hadFocus = document.activeElement?.matches("#suppose, #keep, #take-back");
  showIf("suppose", !isOn);
  showIf("supposing", isOn);
  if (hadFocus) byId(isOn ? "take-back" : "suppose").focus();
});

/** Not at each tick of the timer, which would undo a choice that is being made. */
const showSizeChoice = memo((/** @type {string} */ size) => showValue("size", size));

const showLevels = memo((/** @type {string[]} */ levels, /** @type {string} */ chosen) =>
  showContents(
    "level",
    levels.map((level) => new Option(capitalise(nameLevel(level)), level, false, level === chosen)),
  ),
);

const showSize = memo((/** @type {number} */ rows, /** @type {number} */ cols) => {
  showValue("rows", String(rows));
  showValue("cols", String(cols));
});
