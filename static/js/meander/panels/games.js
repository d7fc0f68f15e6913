// The My games dialog.
/** @import { Store } from "../../page/store.js" */
/** @import { Game } from "../games/game.js" */
/** @import { MeanderState } from "../state/state.js" */

import { byId, downloadFile, makeElement, onChange, onClick, showContents, showIf } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { LANGUAGE, say } from "../../lib/words.js";
import { cleanTitle } from "../../state/title.js";
import { judgeGame } from "../games/effort.js";
import { writeGamesFile } from "../games/format.js";
import { getClues, inspectLayers, isStarted } from "../games/game.js";
import { hasMoves } from "../games/moves.js";
import { SENTENCES } from "../sentences.js";
import { listLessons } from "../state/lessons.js";
import { deleteGame, importGames, restoreGame, resumeGame, sortLatestFirst } from "../state/library.js";
import { replayGame } from "../state/replay.js";
import { openDialog } from "../state/state.js";
import { makeThumbnail } from "../view/icons.js";

/** @type {Record<string, string>} */
const ORIGINS = {
  new: say("New puzzle"),
  daily: say("Puzzle of the day"),
  link: say("From a link"),
  example: say("Example"),
  typed: say("Typed in"),
  file: say("From a file"),
  set: say("Set by me"),
  lesson: say("Lesson"),
  replay: say("From a replay"),
  earlier: say("Saved earlier"),
};
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
const getDateFormatter = memo(() => new Intl.DateTimeFormat(LANGUAGE.locale, WHEN));
/** A long list is made a screenful at a time, so that it opens at once. */
const ROWS_AT_ONCE = 10;
const MS_BETWEEN_SCREENFULS = 30;

const dialog = byId("games-dialog", HTMLDialogElement);
const list = byId("games");

/** @param {Store<MeanderState>} store */
export function connectGames(store) {
  /** @param {File | undefined} file */
  const importFile = async (file) => file && store.act(importGames, file.name, await file.text().catch(() => ""));
  store.onClick("my-games", openDialog, { name: "games" });
  for (const id of ["games-save", "unsaved-save"]) onClick(id, () => saveToFile(store.state));
  onClick("games-read", () => byId("games-file").click());
  onChange("games-file", (chooser) => {
    importFile(chooser.files?.[0]);
    chooser.value = "";
  });
  dialog.addEventListener("drop", (event) => {
    event.preventDefault();
    importFile(event.dataTransfer?.files[0]);
  });

  /**
   * What each row shows.
   * @type {{game: Game, standing: string}[]}
   */
  const shown = [];
  let timer = 0;

  /**
   * Make the rows that are missing or out of date.
   * @param {typeof shown} rows
   */
  function fillRows(rows) {
    const isStale = (/** @type {number} */ at) =>
      rows[at].game !== shown[at]?.game || rows[at].standing !== shown[at].standing;
    const stale = [...rows.keys()].filter(isStale);
    for (const at of stale.slice(0, ROWS_AT_ONCE)) {
      const { game, standing } = rows[at];
      const old = list.children[at];
      const row =
        standing === "deleted" ? makeDeletedRow(store, game) : makeGameRow(store, game, standing === "current");
      const hadFocus = old?.contains(document.activeElement);
      if (old) old.replaceWith(row);
      else list.append(row);
      if (hadFocus) /** @type {HTMLElement} */ (row.lastElementChild).focus();
      shown[at] = rows[at];
    }
    if (stale.length > ROWS_AT_ONCE) timer = setTimeout(() => fillRows(rows), MS_BETWEEN_SCREENFULS);
  }

  store.show(({ dialog: open, saved, deleted, results, game: current }) => {
    const isOpen = open?.name === "games";
    if (!isOpen && !dialog.open && !shown.length) return;
    const games = isOpen ? sortLatestFirst([...saved.values(), ...deleted.values()]) : [];
    const getStanding = (/** @type {Game} */ { id }) =>
      deleted.has(id) ? "deleted" : id === current.id ? "current" : "";
    clearTimeout(timer);
    for (const _ of shown.splice(games.length)) list.lastElementChild?.remove();
    fillRows(games.map((game) => ({ game, standing: getStanding(game) })));
    showIf("no-games", !games.length);
    byId("games-save", HTMLButtonElement).disabled = !saved.size && !results.size;
    showContents("games-word", open?.word);
  });
}

/** @param {MeanderState} state */
function saveToFile({ saved, results }) {
  const file = writeGamesFile(sortLatestFirst(saved.values()), results);
  downloadFile("meander-games.json", new Blob([file], { type: "application/json" }));
}

/**
 * @param {MeanderState} state
 * @param {Game} game
 */
function nameGame(state, game) {
  const lesson = listLessons(state).find(({ id }) => id === game.lesson);
  const name = lesson ? SENTENCES.lessonName(lesson.title) : SENTENCES.gameName(getClues(game.history.present), game);
  return [cleanTitle(game.title ?? ""), name].filter(Boolean).join(" · ");
}

/**
 * @param {Store<MeanderState>} store
 * @param {Game} game
 * @param {boolean} isCurrent
 */
function makeGameRow(store, game, isCurrent) {
  const { present } = game.history;
  const title = nameGame(store.state, game);
  const progress = SENTENCES.gameProgress(inspectLayers(present), isStarted(present), game.result && judgeGame(game));
  const origin = Object.hasOwn(ORIGINS, game.origin) ? ORIGINS[game.origin] : ORIGINS.earlier;
  const when = Math.abs(game.changedAt) < 8e15 ? getDateFormatter().format(game.changedAt) : "";
  const lines = [
    makeElement("b", title),
    " ",
    makeElement("span", progress),
    " ",
    makeElement("small", `${origin} · ${when}`),
  ];
  const open = {
    className: "game",
    ariaCurrent: isCurrent ? "true" : null,
    onclick: () => store.act(resumeGame, game.id),
  };
  const replay = { ariaLabel: say("Replay {title}", { title }), onclick: () => store.act(replayGame, game) };
  const remove = { ariaLabel: say("Delete {title}", { title }), onclick: () => store.act(deleteGame, game.id) };
  const picture = makeThumbnail(getClues(present), inspectLayers(present).board);
  return makeElement("li", [
    makeElement("button", [picture, makeElement("span", lines)], open),
    hasMoves(game) && makeElement("button", say("Replay"), replay),
    makeElement("button", say("Delete"), remove),
  ]);
}

/**
 * @param {Store<MeanderState>} store
 * @param {Game} game
 */
function makeDeletedRow(store, game) {
  const bringBack = makeElement("button", say("Undo delete"), { onclick: () => store.act(restoreGame, game.id) });
  const word = say("Deleted: {title}.", { title: nameGame(store.state, game) });
  return makeElement("li", [makeElement("span", word, { className: "soft" }), bringBack], { className: "deleted" });
}
