// From the state to what is in the picture.
/** @import { Layers } from "../games/game.js" */
/** @import { Board } from "../rules/board.js" */
/** @import { Drawing, Mark } from "../rules/drawing.js" */
/** @import { Inspection } from "../rules/inspection.js" */
/** @import { Stroke } from "../state/playing.js" */
/** @import { Reason } from "../state/reasons.js" */
/** @import { MeanderState } from "../state/state.js" */
/** @import { Reply } from "../state/watching/watch.js" */
/** @import { Scene } from "./board.js" */
/** @import { Overlay } from "./marks.js" */
import { memo } from "../../lib/memo.js";
import { getReply } from "../../state/replies.js";
import { startHistory } from "../../state/undo-history.js";
import { getFirmDrawing } from "../games/game.js";
import { ARCS, clearBoard, ENDS, getCell, getPlace, placeTiles, readBoard, SIDES } from "../rules/board.js";
import { findTile, getEnds, listPencilMarks, locateCorner, SHADES, splitTile } from "../rules/drawing.js";
import { listStrands } from "../rules/strands.js";
import { getShownBoard } from "../rules/tiles-shown.js";
import { listBoardsNow } from "../state/friends.js";
import { getLessonGoal } from "../state/lessons.js";
import { applyTool, getEditableDrawing, getShownInspection } from "../state/playing.js";
import { getReason, getShownStep } from "../state/reasons.js";
import { getReplayEvent, getReplayedLayers } from "../state/replay.js";
import { getGrade } from "../state/setting.js";
import { getLayers, getShownClues } from "../state/state.js";
import { getAskedPlace } from "../state/watching/questions.js";
import { getSharesNeed, getSolversStart, getTrace } from "../state/watching/watch.js";
import { SolverBoard } from "./solver-board.js";

/**
 * @typedef {object} Motion What is moving, and so is no part of the state.
 * @property {number} shown The position in the trace, or somewhere between two.
 * @property {number} [run] How far the light has run round a finished loop.
 * @property {number} [skip] How many of the cells that Skip has filled are drawn yet, from 0 to 1.
 * @property {Stroke | null} [stroke] The one under way.
 * @property {number[]} [touched] The cell where the player last drew, and the one before it.
 */

const BAD_NEWS = ["impossible", "wrong", "remove"];
const SHORTEST_STRAND_IN_HAND = 3;

const getSolverBoard = memo((/** @type {Reply} */ reply) => new SolverBoard(reply));
const readExhibit = memo(readBoard);
const getLoop = memo((/** @type {Board} */ board) => listStrands(board)[0].arcs);
const getFirmBoard = memo(getShownBoard);
const previewStroke = memo(applyTool);

/**
 * @param {MeanderState} state
 * @param {Motion} motion
 * @returns {Scene}
 */
export function makeScene(state, motion) {
  if (state.mode === "replay") return makeReplayScene(state, motion);
  return (state.mode === "watch" ? makeWatchScene : makePlayScene)(state, motion);
}

/**
 * The scene once nothing moves.
 * @param {MeanderState} state
 */
export const makeStillScene = (state) => makeScene(state, { shown: state.playback.position });

/**
 * @param {MeanderState} state
 * @param {Motion} motion
 * @returns {Scene}
 */
function makeReplayScene(state, { shown }) {
  /** @param {Layers} layers */
  const putOnBoard = (layers) => ({ ...state, game: { ...state.game, history: startHistory(layers) } });
  const pair = listBoardsNow(state).map(({ label, layers }) => {
    const scene = makePlayScene(putOnBoard(layers), { shown });
    return { label, scene: { ...scene, isPlain: true } };
  });
  if (pair.length) return { ...pair[0].scene, pair };
  const run = Math.min(1, shown - state.playback.position + 1);
  // Until Why? is asked, a move only lights its cells.
  const reason = state.step === null ? getReplayEvent(state) : getReason(state);
  return makePlayScene(putOnBoard(getReplayedLayers(state)), { shown, run }, reason);
}

/**
 * @param {MeanderState} state
 * @param {Motion} motion
 * @param {Reason | undefined} reason
 * @returns {Scene}
 */
function makePlayScene(
  state,
  { run = 1, skip = 1, stroke, touched = [] },
  reason = getReason(state) ?? getLessonGoal(state),
) {
  const drawing = stroke ? previewStroke(state, stroke) : getEditableDrawing(state);
  const clues = getShownClues(state);
  const found = getShownInspection(state, drawing);
  if (state.mode === "edit") {
    const grade = getGrade(state);
    return {
      clues: found.board,
      board: found.board,
      mistakes: found,
      lit: grade?.cells,
      isBad: grade?.solutions === "none",
    };
  }
  const isPlain = state.mode === "play";
  if (found.isSolved) return { clues, board: found.board, isPlain, loop: { arcs: found.strands[0].arcs, t: run } };
  const drawn = splitIntoOverlays(drawing, found.board, getFirmDrawing(getLayers(state)));
  const argued = illustrateReason(reason, state.step);
  const toCome = state.skipped?.slice(Math.ceil(skip * state.skipped.length)) ?? [];
  return {
    clues,
    board: found.board,
    drawing,
    mistakes: found,
    isPlain,
    ...drawn,
    ...argued,
    standing: placeTiles(
      drawn.standing,
      toCome.map((cell) => [cell, 0]),
    ),
    overlays: [...drawn.overlays, ...(argued.overlays ?? [])],
    inHand: reason ? undefined : findStrandInHand(found, touched),
  };
}

/**
 * @param {MeanderState} state
 * @param {Motion} motion
 * @returns {Scene}
 */
function makeWatchScene(state, { shown, run = 1 }) {
  const clues = getShownClues(state);
  const trace = getTrace(state);
  const exhibit = state.watch?.exhibit;
  const shares = getReply(state, getSharesNeed(state))?.shares;
  if (shares) return { clues, board: getSolversStart(state), shares: shares.flat() };
  if (exhibit) {
    const board = readExhibit(exhibit.solution);
    const isSolved = exhibit.verdict.kind === "solved";
    return {
      clues,
      board,
      ...illustrateReason(exhibit.verdict, null),
      ...(isSolved && { loop: { arcs: getLoop(board), t: run } }),
    };
  }
  if (!trace) return { clues, board: getSolversStart(state) };
  const asked = shown === state.playback.position && getAskedPlace(state);
  if (asked) return { ...getSolverBoard(trace).scene(clues, shown), guesses: [], asked };
  // While a reason is gone through step by step, the tile that it leads to is not there yet.
  const isArguing = getShownStep(state) !== getReason(state);
  const position = isArguing ? state.playback.position : Math.ceil(shown);
  return {
    ...getSolverBoard(trace).scene(clues, isArguing ? position - 1 : shown),
    ...illustrateReason(trace.trace[position - 1], state.step),
  };
}

/**
 * What a reason shows at one of its steps. With no step chosen, that is its whole argument but for the conclusion.
 * @param {Reason | undefined} reason
 * @param {number | null} index
 * @returns {Partial<Scene>}
 */
function illustrateReason(reason, index) {
  if (!reason) return {};
  const { steps = [], erase } = reason;
  const step = steps[index ?? -1];
  if (step && step === reason.nudge) return { lit: step.cells };
  const told = steps.slice(0, step ? (index ?? 0) + 1 : -1);
  const supposed = told.slice(told.findLastIndex((each) => !each.supposed) + 1);
  /** @type {Overlay[]} */
  const overlays = [
    { ink: "argued", marks: told.flatMap((each) => (each.supposed ? [] : (each.marks ?? []))) },
    { ink: "supposed", marks: supposed.flatMap((each) => each.marks ?? []) },
    { ink: "wrong", marks: erase ? [erase] : [] },
  ];
  const target =
    reason.row === undefined ? (reason.set?.find((move) => move[2]) ?? reason.stuck) : [reason.row, reason.col ?? 0];
  const isBad = BAD_NEWS.includes(reason.kind ?? "") && (!step || step === steps.at(-1));
  return {
    overlays,
    lit: (step ?? reason).cells,
    isBad,
    focus: step?.focus ?? target,
    stuck: (step ?? told.at(-1))?.stuck ?? reason.stuck,
    pointer: step ?? steps.at(-1),
  };
}

/**
 * The marks of a drawing that its tiles don't show.
 * @param {Drawing} drawing
 * @param {Board} board
 * @returns {Mark[]}
 */
function listLooseMarks(drawing, board) {
  /** @type {Mark[]} */
  const ends = [];
  for (const [cell, tile] of board.tiles.entries()) {
    const waiting = getEnds(drawing, cell) & ~ENDS[tile];
    for (const side of SIDES) if ((waiting >> side) & 1) ends.push(["end", ...getPlace(board, cell), side]);
  }
  return [...ends, ...listPencilMarks(drawing)];
}

/**
 * A drawing as plain tiles and overlays of marks. What a supposition has added lies on an overlay of its own.
 * @param {Drawing} drawing
 * @param {Board} board
 * @param {Drawing | null} firm
 * @returns {{standing: Board, overlays: Overlay[], supposed?: Set<number>}}
 */
function splitIntoOverlays(drawing, board, firm) {
  const marks = listLooseMarks(drawing, board);
  if (!firm) return { standing: board, overlays: [{ ink: "own", marks }] };
  const before = getFirmBoard(firm);
  const firmMarks = new Set(listLooseMarks(firm, clearBoard(before)).map(String));
  const added = marks.filter((mark) => !firmMarks.has(String(mark)));
  const tiles = board.tiles.map((tile, cell) => {
    const old = splitTile(tile).filter((part) => splitTile(before.tiles[cell]).includes(part));
    for (const part of splitTile(tile)) if (!old.includes(part)) added.push(["arc", ...getPlace(board, cell), part]);
    return findTile(old.map((part) => ARCS[part][0]));
  });
  const overlays = [
    { ink: /** @type {const} */ ("own"), marks: marks.filter((mark) => firmMarks.has(String(mark))) },
    { ink: /** @type {const} */ ("supposed"), marks: added },
  ];
  const supposed = new Set(
    added.map(([kind, row, col]) =>
      SHADES.includes(kind) ? locateCorner(drawing, [row, col]) : getCell(board, [row, col]),
    ),
  );
  return { standing: { ...board, tiles }, overlays, supposed };
}

/**
 * The open strand that the player last drew on, if it is long enough to lose track of.
 * @param {Inspection} found
 * @param {number[]} touched
 */
function findStrandInHand({ strands }, touched) {
  const listStrandsThrough = (/** @type {number} */ cell) =>
    strands.filter(({ arcs }) => arcs.some(([at]) => at === cell));
  const [last = [], earlier = []] = touched.map(listStrandsThrough);
  const strand = last.find((each) => earlier.includes(each)) ?? earlier[0] ?? last[0];
  return strand && !strand.isClosed && strand.arcs.length >= SHORTEST_STRAND_IN_HAND ? strand.arcs : undefined;
}
