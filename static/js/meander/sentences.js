// What the meander's page says. The server writes the sentences of traces, hints and verdicts.
/** @import { Board } from "./rules/board.js" */
/** @import { Review } from "./rules/review.js" */
import { counted, grouped } from "../lib/words.js";

const LONGEST_COUNT = 36;

/** @param {{rows: number, cols: number}} size */
const sized = ({ rows, cols }) => `${rows}×${cols}`;

/** @param {string} digits */
const largeNumber = (digits) =>
  digits.length > LONGEST_COUNT
    ? `${digits[0]}.${digits.slice(1, 4)}… × 10^${digits.length - 1}`
    : grouped(BigInt(digits));

/** @param {boolean} isFromTiles */
const scope = (isFromTiles) => (isFromTiles ? " with your tiles" : "");

export const SENTENCES = {
  invitation: "Draw one closed curve through every cell: tap a cell, or drag through them.",
  lockedClue: "That is a clue, so it stays as it is.",
  /** @param {Board} clues */
  editing: (clues) =>
    `${counted(clues.tiles.filter(Boolean).length, "clue")} on ${sized(clues)} cells. Tap, drag or stamp to change them.`,
  /** @param {Board} clues @param {string} level */
  newPuzzle: (clues, level) => `A new puzzle: ${sized(clues)}, ${level}. It has one solution, and needs no guessing.`,
  /** @param {Board} clues @param {string} level */
  daily: (clues, level) => `Today's puzzle: ${sized(clues)}, ${level}. It has one solution, and needs no guessing.`,
  supposing: "Supposing: what you draw now is tentative, until you keep it or take it back.",
  tools: {
    cross: "Tap a border that the curve can't cross.",
    shade: "Tap a corner point: once for inside the loop, and again for outside.",
  },
  noMarkThere: {
    cross: "That border needs no cross: the rim or a clue decides it.",
    shade: "Every corner on the rim is outside the loop.",
  },

  /** @param {string | undefined} kind @param {boolean} hasMore */
  hintAgain(kind, hasMore) {
    if (hasMore) return "Press Hint again for the next step.";
    if (kind === "remove") return "Press Hint again to take it back.";
    return kind === "place" ? "Press Hint again to place it." : "Press Hint again to draw it.";
  },
  /** @param {string} idea @param {number} step @param {number} count */
  idea: (idea, step, count) => (count > 1 ? `${idea}, ${step + 1} of ${count}` : idea),
  whyWrong: "Why it can't be right",
  /** @param {number | null} step @param {number} count */
  whyButton: (step, count) => (step === null ? "Why?" : step + 1 < count ? "And then?" : "Done"),

  /** @param {Review} review */
  progress({ strands, badEnds, earlyLoops, empty, isSolved }) {
    const state = empty ? `${counted(empty, "cell")} to go` : "The board is full";
    if (isSolved) return "Solved! One closed curve visits every cell.";
    if (!empty && earlyLoops.length === strands.length && strands.length > 1)
      return `The board is full, but it makes ${strands.length} loops, and there must be only one.`;
    if (badEnds.length === 1) return `${state}, but 1 end meets no other end.`;
    if (badEnds.length) return `${state}, but ${badEnds.length} ends meet no other end.`;
    if (earlyLoops.length) return `${state}, but a loop has closed too early.`;
    return empty ? `${state}.` : "The board is full, but it is not yet one loop.";
  },

  watching: "The solver starts from these tiles, and gives a reason for each one that it adds.",
  /** @param {number} number */
  otherSolution: (number) => `Solution ${number}: the lit cells differ from the one before.`,
  counting: "Counting…",
  notCounted: "The solutions were not counted",
  /** @param {string} count @param {boolean} isShown Whether one is on the board. @param {boolean} isFromTiles */
  solutions(count, isShown, isFromTiles) {
    if (count === "0") return `No solution${scope(isFromTiles)}`;
    if (count === "1")
      return isShown ? `This is the only solution${scope(isFromTiles)}` : `There is one solution${scope(isFromTiles)}`;
    return `${isShown ? "This is one of" : "There are"} ${largeNumber(count)} solutions${scope(isFromTiles)}`;
  },
  /** @param {number} least @param {boolean} isShown @param {boolean} isFromTiles */
  moreSolutionsThan: (least, isShown, isFromTiles) =>
    `${isShown ? "This is one of" : "There are"} more than ${least} solutions${scope(isFromTiles)}`,

  /** @type {Record<string, string>} */
  origins: {
    new: "New puzzle",
    daily: "Puzzle of the day",
    link: "From a link",
    example: "Example",
    typed: "Typed in",
    file: "From a file",
    set: "Set by me",
    earlier: "Saved earlier",
  },
  /** @param {Board} clues @param {string | null} level */
  gameTitle: (clues, level) => `${sized(clues)}, ${level ?? "not graded"}`,
  /** @param {Review} review @param {boolean} isStarted */
  gameProgress({ isSolved, empty }, isStarted) {
    if (isSolved) return "Solved";
    if (!isStarted) return "Not started";
    return empty ? `${counted(empty, "cell")} to go` : "Full, but not solved";
  },
  /** @param {string} title */
  deleted: (title) => `Deleted: ${title}.`,
  /** @param {number} added @param {number} known @param {number} damaged */
  gamesRead: (added, known, damaged) =>
    [
      `Added ${counted(added, "game")}.`,
      known ? `Skipped ${counted(known, "game")} that you have already.` : "",
      damaged ? `Couldn't read ${counted(damaged, "damaged game")}.` : "",
    ]
      .filter(Boolean)
      .join(" "),
  /** @param {string} name */
  notGames: (name) => `${name} is not a file of games. Choose one that “Save to a file” made.`,
  /** @param {string} name */
  newerGames: (name) => `${name} was saved by a newer version of webviz, so this one can't read it.`,
};
