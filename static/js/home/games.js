// Today's meander and the game to continue, as the browser's storage has them.
/** @import { Game, Result } from "../meander/games/game.js" */

import { sendRequest } from "../browser/api.js";
import { byId, showContents, showIf, showText } from "../browser/dom.js";
import { formatLongDay, getLocalDay } from "../lib/dates.js";
import { capitalise, say } from "../lib/words.js";
import { findGameOfDay } from "../meander/games/daily.js";
import { getClues, inspectLayers, isStarted, makeUnplayedLayers, pickOwnLayers } from "../meander/games/game.js";
import { countStreak, findWinOfDay } from "../meander/games/wins.js";
import { loadStored } from "../meander/panels/storage.js";
import { readBoard } from "../meander/rules/board.js";
import { SENTENCES } from "../meander/sentences.js";
import { sortLatestFirst } from "../meander/state/library.js";
import { makeThumbnail } from "../meander/view/icons.js";
import { PAGE } from "../page/data.js";
import { writeCode, writePath } from "../state/link.js";
import { cleanTitle } from "../state/title.js";

const ACTIONS = { open: say("Play"), begun: say("Continue"), solved: `✓ ${say("Solved")}` };

export function showGames() {
  const today = getLocalDay(Date.now());
  const { games, results } = loadStored();
  const saved = new Map(games.map((game) => [game.id, game]));
  const daily = findGameOfDay(saved, today);
  const streak = countStreak(results, today);
  const unfinished = sortLatestFirst(games).find(
    (game) => game !== daily && !game.result && isStarted(game.history.present),
  );

  // With no games, /meander opens the first lesson, which leads on to the daily.
  byId("daily", HTMLAnchorElement).pathname = `${PAGE.root}/${games.length || results.size ? "daily" : "meander"}`;
  showText("today", capitalise(formatLongDay(today)));
  showText("streak", streak ? SENTENCES.streak(streak) : "");
  showGame("daily", daily, findWinOfDay(results, today));
  if (!daily) showCluesOf(today);
  showIf("unfinished", unfinished);
  if (!unfinished) return;
  const { present } = unfinished.history;
  const link = { spelling: present.clues, view: { mode: "play", ...pickOwnLayers(present) } };
  byId("unfinished", HTMLAnchorElement).href = writePath(PAGE, writeCode(PAGE, link), false);
  showText("unfinished-name", cleanTitle(unfinished.title ?? "") || SENTENCES.gameName(getClues(present), unfinished));
  showGame("unfinished", unfinished);
}

/**
 * @param {string} card
 * @param {Game | undefined} game
 * @param {Result} [result] It may have outlasted its game.
 */
function showGame(card, game, result) {
  const present = game?.history.present ?? makeUnplayedLayers("00.00");
  const found = inspectLayers(present);
  const isBegun = isStarted(present);
  showContents(`${card}-picture`, game && makeThumbnail(getClues(present), found.board));
  showText(`${card}-progress`, game || result ? SENTENCES.gameProgress(found, isBegun, result) : "");
  showText(`${card}-go`, result ? ACTIONS.solved : isBegun ? ACTIONS.begun : ACTIONS.open);
}

/**
 * If the server can't say, the card still leads to the puzzle.
 * @param {string} date
 */
async function showCluesOf(date) {
  const { reply } = await sendRequest(PAGE.root, { route: `meander/daily?date=${date}` }, new AbortController());
  if (reply) showContents("daily-picture", makeThumbnail(readBoard(reply.input)));
}
