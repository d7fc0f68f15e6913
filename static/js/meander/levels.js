// The levels' names.
import { say } from "../lib/words.js";

const NAMES = new Map(Object.entries({ easy: say("easy"), medium: say("medium"), hard: say("hard") }));

/**
 * Empty for anything else.
 * @param {string} [level]
 */
export const nameLevel = (level = "") => NAMES.get(level) ?? "";
