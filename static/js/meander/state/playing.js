// The player's moves: tiles, lines, pencil marks and suppositions. In Edit clues, taps and drags change the clues.
/** @import { Drawing } from "../rules/drawing.js" */
/** @import { Layers } from "../games/game.js" */
/** @import { Tip } from "../rules/moves.js" */
/** @import { MeanderState, Tool } from "./state.js" */
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { extendHistory, getNextPatch, undoOrRedo } from "../../state/undo-history.js";
import {
  getDrawing,
  getFirmDrawing,
  inspectLayers,
  makeBlankLike,
  makeUnplayedLayers,
  setDrawing,
  stackLayers,
} from "../games/game.js";
import { getNeighbour, getOppositeSide, hasEnd, spellBoard } from "../rules/board.js";
import { placeTile, setCross, setShade } from "../rules/changes.js";
import { changeDrawing, getShade, isCrossedOut, locateCorner, readDrawing, SHADES } from "../rules/drawing.js";
import { dropMistakesAt, inspectDrawing } from "../rules/inspection.js";
import { applyStroke, findNextTile } from "../rules/moves.js";
import { getShownBoard } from "../rules/tiles-shown.js";
import { saveMove, writeCluesInBox } from "./library.js";
import { editClues } from "./setting.js";
import { clearMessages, getLayers, isTrace } from "./state.js";

const NO_MARK_THERE = {
  cross: say("The border or a clue already decides that side."),
  shade: say("Every corner on the border is outside the loop."),
};
const HOW_TO_MARK = {
  cross: say("Tap a side between two cells to mark a wall."),
  shade: say("Tap a corner: once for inside the loop, and again for outside."),
};

/**
 * @typedef {object} Stroke A drag or a tap with one tool.
 * @property {"line" | "cross" | "shade"} kind
 * @property {number[][]} spots What it went over: `[cell]`, `[cell, side]`, or a grid point's `[row, col]`.
 * @property {Tip[]} [tips] Just where a line began and ended.
 */

const drawCluesAsTiles = memo((/** @type {string} */ clues) =>
  readDrawing({ clues: makeBlankLike(clues), tiles: clues }),
);
const inspectOtherDrawing = memo(inspectDrawing);

/**
 * What a tap or a drag would change. In Edit clues, that is the clues, as though they were the player's.
 * @param {MeanderState} state
 */
export const getEditableDrawing = (state) =>
  state.mode === "edit" ? drawCluesAsTiles(getLayers(state).clues) : getDrawing(getLayers(state));

/**
 * What the player is told of a drawing, as far as they want to be.
 * @param {MeanderState} state
 */
export function getShownInspection(state, drawing = getEditableDrawing(state)) {
  const isGamesDrawing = state.mode !== "edit" && drawing === getEditableDrawing(state);
  const found = isGamesDrawing ? inspectLayers(getLayers(state)) : inspectOtherDrawing(drawing);
  if (!state.options.marksMistakes) return { ...found, badEnds: [], earlyLoops: [] };
  return state.cycling ? dropMistakesAt(found, state.cycling.cell) : found;
}

/**
 * @param {MeanderState} state
 * @param {Layers} layers
 */
const saveLayers = (state, layers) => saveMove(state, extendHistory(state.game.history, layers));

/**
 * Make a move. One that wins ends any supposition.
 * @param {MeanderState} state
 * @param {Drawing} drawing
 * @returns {MeanderState}
 */
export function makeMove(state, drawing) {
  if (isTrace(state.mode)) return state;
  if (state.mode === "edit") return editClues(state, spellBoard(drawing));
  const layers = setDrawing(getLayers(state), drawing);
  // Whoever plays on has no more use for a paste that was refused. It stays as a draft.
  return saveLayers(
    state.box.unread ? writeCluesInBox(state) : state,
    layers.firm && inspectLayers(layers).isSolved ? { ...layers, firm: "" } : layers,
  );
}

/**
 * @param {MeanderState} state
 * @param {string} remark
 * @returns {MeanderState}
 */
const makeRemark = (state, remark) => ({ ...clearMessages(state), remark });

/**
 * @param {MeanderState} state
 * @param {number} cell
 * @param {number} tile
 */
export function putTile(state, cell, tile) {
  if (getEditableDrawing(state).clues[cell]) return makeRemark(state, say("That is a clue, so it stays as it is."));
  return makeMove(
    state,
    changeDrawing(getEditableDrawing(state), (copy) => placeTile(copy, cell, tile)),
  );
}

/**
 * Stamp a cell, or cycle its tile.
 * @param {MeanderState} state
 * @param {number} cell
 * @returns {MeanderState}
 */
export function tapCell(state, cell) {
  const drawing = getEditableDrawing(state);
  const { tool } = state;
  if (typeof tool === "number") return putTile(state, cell, drawing.tiles[cell] === tool ? 0 : tool);
  return {
    ...putTile(state, cell, findNextTile(drawing, cell, getShownInspection(state).board.tiles[cell])),
    cycling: { cell },
  };
}

/**
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export const stopCycling = (state) => ({ ...state, cycling: null });

/**
 * A clue can't wait in a cell as a line can, so the two end cells change only if they come out as tiles.
 * @type {typeof applyStroke}
 */
function applyStrokeToClues(clues, path, tips) {
  const { tiles } = getShownBoard(applyStroke(clues, path, tips));
  const passed = new Set(path.slice(1, -1));
  return { ...clues, tiles: tiles.map((tile, cell) => (tile || passed.has(cell) ? tile : clues.tiles[cell])) };
}

/**
 * Whether a side can be crossed out: it is not on the rim, and no clue crosses it.
 * @param {Drawing} drawing
 * @param {number[]} spot
 */
function canCross(drawing, [cell, side]) {
  const other = getNeighbour(drawing, cell, side);
  return other >= 0 && !hasEnd(drawing.clues[cell], side) && !hasEnd(drawing.clues[other], getOppositeSide(side));
}

/**
 * The drawing after a stroke. A pencil gives every spot what it gives the first.
 * @param {MeanderState} state
 * @param {Stroke} stroke
 */
export function applyTool(state, { kind, spots, tips }) {
  const drawing = getEditableDrawing(state);
  if (kind === "line") return (state.mode === "edit" ? applyStrokeToClues : applyStroke)(drawing, spots.flat(), tips);
  const open = spots.filter((spot) => (kind === "cross" ? canCross(drawing, spot) : locateCorner(drawing, spot) >= 0));
  if (!open.length || state.mode !== "play") return drawing;
  return changeDrawing(drawing, (copy) => {
    for (const spot of open) {
      if (kind === "cross") setCross(copy, spot[0], spot[1], !isCrossedOut(drawing, open[0][0], open[0][1]));
      else setShade(copy, spot, (getShade(drawing, open[0]) + 1) % SHADES.length);
    }
  });
}

/**
 * @param {MeanderState} state
 * @param {Stroke} stroke
 */
export function drawStroke(state, stroke) {
  const drawing = applyTool(state, stroke);
  if (state.mode === "edit" && spellBoard(drawing) === getLayers(state).clues)
    return makeRemark(state, say("A clue is a whole tile: drag right through a cell, from one side to another."));
  if (drawing !== getEditableDrawing(state)) return makeMove(state, drawing);
  return stroke.kind === "line" || state.mode !== "play" ? state : makeRemark(state, NO_MARK_THERE[stroke.kind]);
}

/**
 * Pick up a tool, or put it down.
 * @param {MeanderState} state
 * @param {Tool} tool
 * @returns {MeanderState}
 */
export function pickTool(state, tool) {
  const picked = state.tool === tool ? null : tool;
  return { ...state, tool: picked, remark: typeof picked === "string" ? HOW_TO_MARK[picked] : "" };
}

/**
 * @param {MeanderState} state
 * @returns {MeanderState}
 */
export const togglePalette = (state) => ({ ...pickTool(state, null), showsPalette: !state.showsPalette });

/** @param {MeanderState} state */
export const startSupposition = (state) =>
  saveLayers(state, { ...getLayers(state), firm: stackLayers(getLayers(state)) });

/**
 * End a supposition, keeping its moves or taking them back.
 * @param {MeanderState} state
 * @param {boolean} isKept
 */
export function endSupposition(state, isKept) {
  const layers = getLayers(state);
  const firm = getFirmDrawing(getLayers(state));
  return firm ? saveLayers(state, { ...(isKept ? layers : setDrawing(layers, firm)), firm: "" }) : state;
}

/** @param {MeanderState} state */
export function clearGame(state) {
  const { clues, uncut } = getLayers(state);
  if (state.mode === "edit") return editClues(state, makeBlankLike(clues), { isFreshStart: true });
  return saveLayers(state, { ...makeUnplayedLayers(clues), ...(uncut && { uncut }) });
}

/**
 * Play's Undo stops where play began: the steps before it changed the clues.
 * @param {MeanderState} state
 * @param {-1 | 1} direction
 */
export function canUndoOrRedo({ mode, game }, direction) {
  const step = getNextPatch(game.history, direction);
  return step !== undefined && (mode === "edit" || (mode === "play" && !step.clues));
}

/**
 * Undo or redo, and turn to the mode in which the change can be seen.
 * @param {MeanderState} state
 * @param {-1 | 1} direction
 */
export function undoOrRedoMove(state, direction) {
  if (!canUndoOrRedo(state, direction)) return state;
  const history = undoOrRedo(state.game.history, direction);
  if (history.present.clues === getLayers(state).clues)
    return saveMove({ ...state, mode: "play", isSetting: false }, history, direction < 0 ? "U" : "R");
  return writeCluesInBox(saveMove({ ...state, mode: "edit" }, history));
}
