// The meander's sentences that are shared, or take some working out. The server writes those of traces and hints.
/** @import { Board } from "./rules/board.js" */
/** @import { Inspection } from "./rules/inspection.js" */
/** @import { Game, Result, Spoiler } from "./games/game.js" */
/** @import { Win } from "./games/wins.js" */
/** @import { ShownBranch } from "./state/watching/program.js" */

import { formatDuration, formatLongDay, formatShortDay } from "../lib/dates.js";
import { counted, formatNumber, joinWithAnd, LANGUAGE, say } from "../lib/words.js";
import { isHelped } from "./games/effort.js";
import { nameLevel } from "./levels.js";

const LONGEST_COUNT = 36;

/** @param {{rows: number, cols: number}} size */
const formatSize = ({ rows, cols }) => `${rows}×${cols}`;

/** @param {string} digits */
const formatLargeNumber = (digits) =>
  digits.length > LONGEST_COUNT
    ? `${digits[0]}${LANGUAGE.decimal}${digits.slice(1, 4)}… × 10^${digits.length - 1}`
    : formatNumber(BigInt(digits));

const GRADES = new Map(
  Object.entries({ none: say("no solution"), one: say("one solution"), several: say("several solutions") }),
);

/**
 * `7×7, easy`.
 * @param {string} size
 * @param {string | null} level
 */
const describePuzzle = (size, level) =>
  [size, GRADES.get(level ?? "") ?? nameLevel(level ?? "")].filter(Boolean).join(", ");

/** @type {Map<Spoiler, string>} */
const SPOILERS = new Map([
  ["replay", say("after watching a replay")],
  ["won", say("after solving it before")],
]);

/** @param {Result} result */
export function describeResult(result) {
  const { seconds, hints, usedCheck, usedSkip, hadHeadStart, isSpoiled } = result;
  const helps = [
    hadHeadStart ? say("a head start") : "",
    hints ? counted(hints, "{count} hint", "{count} hints") : "",
    usedCheck ? say("checking") : "",
    usedSkip ? say("skipping") : "",
  ].filter(Boolean);
  const help = joinWithAnd(helps);
  const parts = [
    formatDuration(seconds),
    isHelped(result) ? help && say("with {help}", { help }) : say("with no hints"),
    isSpoiled && (SPOILERS.get(isSpoiled) ?? say("after watching the solver")),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {number[]} place */
const namePlace = ([row, col]) => say("row {row}, column {column}", { row: row + 1, column: col + 1 });

/** @param {number} cells */
const countCellsToGo = (cells) => counted(cells, "{count} cell to go", "{count} cells to go");

/** @param {number} count */
const countMoves = (count) => counted(count, "{count} move", "{count} moves");

/**
 * @param {string} solutions
 * @param {boolean} isFromTiles
 */
const addScope = (solutions, isFromTiles) =>
  isFromTiles ? say("{solutions} with your tiles", { solutions }) : solutions;

const BRANCH_KINDS = {
  guess: say("A guess"),
  last: say("The last tile left"),
  steered: say("A guess that follows the SAT solver"),
};

export const SENTENCES = {
  /** @param {{rows: number, cols: number}} size */
  printedName: (size) => say("Meander, {size}", { size: formatSize(size) }),
  /**
   * @param {Board} clues
   * @param {string} done What was just done to them.
   */
  editing(clues, done, verdict = say("Checking…")) {
    const count = clues.tiles.filter(Boolean).length;
    const size = formatSize(clues);
    const tally = counted(count, "{count} clue on {size} cells.", "{count} clues on {size} cells.", { size });
    return `${done} ${tally} ${verdict}`.trim();
  },
  /**
   * @param {Board} clues
   * @param {{level: string, takes: string}} puzzle
   */
  newPuzzle: (clues, { level, takes }) =>
    say("A new {puzzle}. {takes}", { puzzle: describePuzzle(formatSize(clues), level), takes }),
  /**
   * @param {string} date
   * @param {{takes: string}} puzzle
   */
  daily: (date, { takes }) => say("The puzzle for {date}. {takes}", { date: formatLongDay(date), takes }),

  /**
   * @param {string} idea
   * @param {number} step
   * @param {number} count
   */
  idea: (idea, step, count) =>
    count > 1 ? say("{idea}, {step} of {steps}", { idea, step: step + 1, steps: count }) : idea,
  /**
   * @param {number | null} step
   * @param {number} count
   */
  whyButton: (step, count) => (step === null ? say("Why?") : step + 1 < count ? say("And then?") : say("Done")),

  /** @param {Inspection} inspection */
  progress({ strands, badEnds, earlyLoops, empty, isSolved }) {
    const state = empty ? countCellsToGo(empty) : say("The board is full");
    if (isSolved) return say("Solved! One loop visits every cell.");
    if (!empty && earlyLoops.length === strands.length && strands.length > 1) {
      const loops = counted(strands.length, "{count} loop", "{count} loops");
      return say("The board is full, but it makes {loops}, and there must be only one.", { loops });
    }
    if (badEnds.length)
      return counted(
        badEnds.length,
        "{state}, but {count} end meets no other end.",
        "{state}, but {count} ends meet no other end.",
        { state },
      );
    if (earlyLoops.length) return say("{state}, but a loop has closed too early.", { state });
    return empty ? `${state}.` : say("The board is full, but it is not yet one loop.");
  },

  /** @param {Inspection} inspection */
  mistake: ({ badEnds }) =>
    badEnds.length ? say("A marked end meets no other end.") : say("A loop has closed too early."),

  /** @param {boolean} isShown */
  timerButton: (isShown) => (isShown ? say("Hide the timer") : say("Show the timer")),
  /**
   * @param {Board} clues
   * @param {Game} game
   * @param {Result} result
   */
  boast(clues, { date, level }, result) {
    const values = { puzzle: describePuzzle(formatSize(clues), level), result: describeResult(result) };
    return date
      ? say("I solved the meander of {date} ({puzzle}) in {result}.", { ...values, date: formatLongDay(date) })
      : say("I solved this meander ({puzzle}) in {result}.", values);
  },
  /**
   * @param {Win} win
   * @param {Win | undefined} best Of the others at its size and level.
   */
  comparison({ size, level, seconds }, best) {
    const puzzle = describePuzzle(size ?? "", level);
    if (!best) return say("Your first {puzzle}.", { puzzle });
    const gap = Math.floor(seconds) - Math.floor(best.seconds);
    if (gap < 0) return say("Your best {puzzle}, by {time}.", { puzzle, time: formatDuration(-gap) });
    if (gap > 0) return say("{time} behind your best {puzzle}.", { puzzle, time: formatDuration(gap) });
    return say("That equals your best {puzzle}.", { puzzle });
  },
  /** @param {number} steps */
  wentBack: (steps) =>
    say("Back by {moves}, to where it can still be finished. Undo reverses this.", { moves: countMoves(steps) }),
  /** @param {number} at */
  triedFrom: (at) => say("A copy of the game as it stood after {moves}. Your turn.", { moves: countMoves(at) }),
  /**
   * @param {"hard" | "wrong" | "easy"} part
   * @param {string[]} names
   * @param {number[]} seconds
   */
  gain(part, names, seconds) {
    const quicker = Number(seconds[1] < seconds[0]);
    const time = formatDuration(seconds[quicker]);
    const otherTime = formatDuration(seconds[1 - quicker]);
    const values = { name: names[quicker], time, otherTime };
    if (part === "hard") return say("{name} saw the hard ideas sooner: {time} against {otherTime}.", values);
    if (part === "easy") return say("{name} made the easy moves faster: {time} against {otherTime}.", values);
    if (seconds[quicker]) return say("{name} lost less to wrong turns: {time} against {otherTime}.", values);
    return say("{name} took a wrong turn, which cost {time}.", { name: names[1 - quicker], time: otherTime });
  },
  /**
   * @param {string} name
   * @param {number} seconds
   * @param {boolean} isDone
   */
  clock: (name, seconds, isDone) => [
    name,
    isDone ? say("done in {time}", { time: formatDuration(seconds) }) : formatDuration(seconds),
  ],
  /**
   * @param {string} size
   * @param {string} level
   */
  another: (size, level) => say("New {size}×{size}, {level}", { size, level: nameLevel(level) }),
  /**
   * @param {string} size
   * @param {string} level
   */
  harder: (size, level) => say("Try {size}×{size}, {level}", { size, level: nameLevel(level) }),
  /** @param {Win} win */
  kind: ({ size, level }) => describePuzzle(size ?? "", level),
  /** @param {number} count */
  days: (count) => counted(count, "{count} day", "{count} days"),
  /** @param {number} days */
  streak: (days) =>
    days
      ? counted(days, "Your streak: {count} day in a row.", "Your streak: {count} days in a row.")
      : say("Solve today's puzzle to start a streak."),
  /**
   * @param {string} date
   * @param {"solved" | "begun" | "open"} standing
   */
  day(date, standing) {
    const day = formatLongDay(date);
    return { open: day, begun: say("{day}, begun", { day }), solved: say("{day}, solved", { day }) }[standing];
  },
  /** @param {string} title */
  lessonName: (title) => say("Lesson: {title}", { title }),
  practise: say("Practise this"),

  /** @param {ShownBranch} branch */
  branch({ kind, move, fate }) {
    const values = { kind: BRANCH_KINDS[kind], tile: move[2], where: namePlace(move) };
    if (fate === "standing") return say("{kind}, tile {tile} at {where}, stands.", values);
    if (fate === "refuted") return say("{kind}, tile {tile} at {where}, led to a dead end.", values);
    return say("{kind}, tile {tile} at {where}, was dropped for the SAT solver's way.", values);
  },
  /**
   * @param {number} shown
   * @param {number} hidden
   */
  treeNote(shown, hidden) {
    if (!shown) return say("None so far");
    return hidden ? say("{number} more out of view", { number: hidden }) : say("Tiles, by row and column");
  },

  /** @param {number} tile */
  tileName: (tile) => say("Tile {number}", { number: tile }),
  /** @param {number[]} place */
  asking: (place) =>
    say("Only one tile can go at the question mark, at {where}.", {
      where: namePlace(place),
    }),
  /**
   * @param {number[]} move
   * @param {string} idea
   */
  tileWas: (move, idea) =>
    say("Tile {number} goes in {where}. The reason: “{idea}”.", { number: move[2], where: namePlace(move), idea }),

  /**
   * @param {string} count
   * @param {boolean} isShown Whether one is on the board.
   * @param {boolean} isFromTiles
   */
  solutions(count, isShown, isFromTiles) {
    const solutions = counted(BigInt(count), "{count} solution", "{count} solutions", {
      count: formatLargeNumber(count),
    });
    const several = isShown
      ? say("This is one of {solutions}", { solutions })
      : say("There are {solutions}", { solutions });
    const one = isShown ? say("This is the only solution") : say("There is one solution");
    return addScope(count === "0" ? say("No solution") : count === "1" ? one : several, isFromTiles);
  },
  /**
   * @param {number} least
   * @param {boolean} isShown
   * @param {boolean} isFromTiles
   */
  moreSolutionsThan(least, isShown, isFromTiles) {
    const solutions = counted(least, "{count} solution", "{count} solutions");
    if (isShown) return addScope(say("This is one of more than {solutions}", { solutions }), isFromTiles);
    return addScope(say("There are more than {solutions}", { solutions }), isFromTiles);
  },

  /**
   * @param {Board} clues
   * @param {Game} game
   */
  gameName: (clues, { date, level }) =>
    `${date ? `${formatShortDay(date)} · ` : ""}${describePuzzle(formatSize(clues), level)}`,
  /**
   * @param {Inspection} inspection
   * @param {boolean} isStarted
   * @param {Result & {clues?: string}} [result]
   */
  gameProgress({ isSolved, empty }, isStarted, result) {
    // A day that was restored from the cookie has no board and no time.
    if (result && result.clues !== "")
      return say("Solved in {result}", {
        result: isHelped(result) ? describeResult(result) : formatDuration(result.seconds),
      });
    if (isSolved || result) return say("Solved");
    if (!isStarted) return say("Not started");
    return empty ? countCellsToGo(empty) : say("Full, but not solved");
  },
  /**
   * @param {number} added
   * @param {number} known
   * @param {number} damaged
   * @param {number} results
   */
  gamesRead: (added, known, damaged, results) =>
    [
      results
        ? counted(results, "Added {count} result.", "Added {count} results.")
        : counted(added, "Added {count} game.", "Added {count} games."),
      known
        ? counted(known, "Skipped {count} game that you have already.", "Skipped {count} games that you have already.")
        : "",
      damaged ? counted(damaged, "Couldn't read {count} damaged game.", "Couldn't read {count} damaged games.") : "",
    ]
      .filter(Boolean)
      .join(" "),
  /**
   * @param {number} added
   * @param {number} left
   */
  gamesThatFit: (added, left) =>
    [
      counted(added, "Added the latest game, and every result.", "Added the latest {count} games, and every result."),
      say("This browser has no room for {number} more, so keep the file.", { number: left }),
    ].join(" "),
};
