// The links to a game, and to a solution of it.
/** @import { View } from "../page/data.js" */
/** @import { Link } from "../page/link.js" */
/** @import { Game } from "./game.js" */
/** @import { Watch } from "./watch.js" */
import { ask } from "../lib/api.js";
import { fromGrid, isBlank, overlaid, spell, toText } from "./board.js";
import { review } from "./review.js";

/** @param {Game} game @param {string} mode @param {Watch} watch @returns {Link} */
export function momentLink({ clues, tiles }, mode, watch) {
  /** @type {View} */
  const own = isBlank(tiles) ? {} : { tiles: spell(tiles) };
  return { spelling: spell(clues), view: mode === "watch" ? { ...own, ...watch.view() } : { mode, ...own } };
}

/**
 * The solution on screen, or else the player's own, or else the solver's.
 * @param {Game} game @param {string} mode @param {Watch} watch
 * @returns {Promise<Link | null>}
 */
export async function solutionLink({ clues, tiles }, mode, watch) {
  const played = overlaid(clues, tiles);
  const onScreen = mode === "watch" && (watch.exhibit?.loop ? watch.exhibit.board : watch.replay?.solution);
  const known = onScreen || (review(played).isSolved && played);
  const grid = known ? null : (await ask("meander?trace=0", toText(clues))).answer.solution;
  const solution = known || (grid && fromGrid(grid));
  return solution ? { spelling: spell(clues), view: { solution: spell(solution) } } : null;
}
