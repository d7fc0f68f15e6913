// What the worksheet says.
/** @import { Choice } from "./state.js" */
import { counted } from "../lib/words.js";

export const SENTENCES = {
  /** @param {Choice} choice */
  puzzles: ({ size, level }) => `Meanders, ${size}×${size}, ${level}`,
  /** The seed tells one worksheet's answers from another's. @param {Choice} choice */
  answers: ({ size, level, seed }) => `Answers: ${size}×${size}, ${level}, set ${seed}`,
  /** @param {Choice} choice */
  set: ({ seed }) => `Set ${seed}`,
  /** @param {number} number @param {string} [remark] */
  label: (number, remark) => (remark ? `${number} (${remark})` : String(number)),
  notReady: "not ready",
  /** @param {number} made @param {number} count */
  making: (made, count) => `Making the puzzles: ${made} of ${count} ready.`,
  /** @param {number} made @param {number} count */
  stopped: (made, count) => `A puzzle could not be made: ${made} of ${count} ready.`,
  /** @param {number} count */
  ready: (count) => `${counted(count, "puzzle")} ready, with answers on page 2.`,
};
