/** @import { Opened, View } from "../page/data.js" */
/** @import { Link } from "../page/link.js" */
/** @import { Game } from "./game.js" */
import { ask } from "../lib/api.js";
import { all, byId, Choice, onClick } from "../lib/dom.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { UndoHistory } from "../player/undo.js";
import { fromGrid, fromText, isBlank, isSame, overlaid, resized, spell, toText } from "./board.js";
import { Editing } from "./editing.js";
import { historyFor, isSameState, newGame } from "./game.js";
import { Help } from "./help.js";
import { listenToKeys } from "./keys.js";
import { Library } from "./library.js";
import { Pointers } from "./pointer.js";
import { review } from "./review.js";
import { illustrated, tileIcon } from "./shapes.js";
import { save, savedHistory } from "./storage.js";
import { BoardView } from "./view.js";
import { Watch } from "./watch.js";

/** @type {UndoHistory<Game>} */
const games = new UndoHistory(() => onGameChange());
const game = () => games.present;
const mode = new Choice("mode", (chosen) => enter(chosen));
const view = new BoardView();
const page = new Page({
  open,
  submit,
  typed: (_, { input }) => takeClues(input, { isEdit: true }),
  onMove: () => {
    watch.onMove();
    if (mode.value === "watch") update();
  },
  onFrame: redraw,
  sharing: {
    moment: () => game() && link(),
    solution: solutionLink,
    trace: () => ({ route: "meander", text: toText(solversBoard()) }),
  },
});
const editing = new Editing({ game, editsClues: () => mode.value === "edit", commit, say, redraw });
const watch = new Watch(page, { game, onChange: update, redraw });
const help = new Help({
  game,
  put: (cell, tile) => editing.put(cell, tile),
  say,
  point: (place) => {
    if (place) view.camera.reveal(place);
    byId("resume").hidden = true;
    redraw();
  },
});
const library = new Library(page, (chosen, words) => {
  page.address.startEntry();
  mode.value = "play";
  commit(chosen);
  enter("play");
  page.turnToBoard();
  if (words) say(words);
});

/** @param {string} text @param {unknown} [rule] */
function say(text, rule) {
  page.say(illustrated(text), [rule]);
}

function solversBoard() {
  return mode.value === "watch" ? watch.board : game().clues;
}

/** @param {Opened} opened */
function open({ input, view: linked, verdict }) {
  const clues = fromText(input);
  const isBare = !PAGE.linked && !game();
  const own = isBare && savedHistory();
  const { states, index } =
    own || historyFor(newGame(clues, linked.tiles ? fromText(linked.tiles) : undefined), history.state?.game);
  games.reset(states, index);
  if (!isSame(game().clues, clues)) page.form.show(toText(game().clues));
  showMode(isBare ? "play" : (linked.mode ?? "watch"));
  if (mode.value === "watch") watch.start(linked, { verdict });
  update();
}

/** Solve turns to the solver; an example or a file opens in the mode that is on. @param {string} text @param {string} how */
function submit(text, how) {
  const watches = how === "solve" || mode.value === "watch";
  page.send(watches ? "meander" : "read?puzzle=meander", text, (reply) => {
    takeClues(reply.input, { isEdit: false });
    showMode(watches ? "watch" : mode.value);
    if (watches) watch.start({}, { reply });
    update();
    page.turnToBoard();
  });
}

/** Take clues from the text box. Editing them keeps the player's tiles. @param {string} input */
function takeClues(input, { isEdit = false }) {
  const clues = fromText(input);
  if (game() && isSame(clues, game().clues)) return;
  const changes =
    game() &&
    clues.cols === game().clues.cols &&
    clues.tiles.filter((tile, cell) => tile !== game().clues.tiles[cell]).length;
  const isSameGame = isEdit && changes && (changes <= 2 || mode.value === "edit");
  if (!isSameGame && game()) page.address.startEntry();
  games.push(isSameGame ? { ...game(), clues, tiles: resized(game().tiles, clues) } : newGame(clues));
  save(games);
  help.forget();
  if (isEdit && mode.value === "watch") watch.start({ at: "0" });
  if (isEdit) update();
}

/** @param {Game} next */
function commit(next) {
  if (game() && next.id === game().id && isSameState(next, game())) return;
  games.push(next);
  onGameChange();
}

/** @type {Game["clues"] | null} The clues that the text box was last in step with. */
let shownClues = null;

function onGameChange() {
  page.stopReading();
  page.loading.cancel();
  help.forget();
  if (!shownClues || !isSame(shownClues, game().clues)) page.form.show(toText(game().clues));
  save(games);
  if (update()) editing.celebration.start();
}

/** @param {string} chosen */
function showMode(chosen) {
  mode.value = chosen;
  page.loading.cancel();
  help.forget();
  watch.stop();
  page.controls.bar.hidden = chosen !== "watch";
  for (const part of all("[data-modes]")) part.hidden = !part.dataset.modes?.includes(chosen);
}

/** Change mode by the user's choice. The solver carries on from where it was, or else from the player's tiles. @param {string} chosen */
function enter(chosen) {
  if (!game()) return;
  const { clues, tiles } = game();
  const earlier = watch.replay && isSame(watch.replay.start, overlaid(clues, tiles)) && !watch.exhibit;
  const at = String(page.player.position);
  showMode(chosen);
  if (chosen === "watch") watch.start({ from: "tiles", ...(earlier && { at }) });
  update();
}

/** Bring everything up to date with the game and the mode, and say whether the player has won. */
function update() {
  const isWon = mode.value !== "watch" && editing.report();
  if (mode.value === "watch") {
    const { text, rule, set } = watch.reason();
    say(text, rule);
    if (set?.[0] && view.camera.isZoomed && !page.player.isPlaying) view.camera.reveal(set[0]);
  }
  shownClues = game().clues;
  byId("boast").hidden = !isWon || PAGE.embed;
  library.update(game(), mode.value === "play");
  page.address.set(link(), { game: game().id });
  redraw();
  return isWon;
}

function redraw() {
  if (!game()) return;
  const hinted = help.hint && { reason: help.hint, focus: help.cell };
  view.show(mode.value === "watch" ? watch.scene() : { ...editing.scene(), ...hinted }, mode.value);
}

/** @returns {Link} */
function link() {
  const { clues, tiles } = game();
  /** @type {View} */
  const own = isBlank(tiles) ? {} : { tiles: spell(tiles) };
  return {
    spelling: spell(clues),
    view: mode.value === "watch" ? { ...own, ...watch.view() } : { mode: mode.value, ...own },
  };
}

/** The player's own solution, or else the one on screen, or else the solver's. */
async function solutionLink() {
  const { clues, tiles } = game();
  const [played, isWatching] = [overlaid(clues, tiles), mode.value === "watch"];
  const onScreen = isWatching && (watch.exhibit?.loop ? watch.exhibit.board : watch.replay?.solution);
  const known = onScreen || (review(played).isSolved && played);
  const grid = known ? null : (await ask("meander?trace=0", toText(clues))).answer.solution;
  const solution = known || (grid && fromGrid(grid));
  return solution ? { spelling: spell(clues), view: { solution: spell(solution) } } : null;
}

const editable = () => (mode.value === "watch" || !game() ? null : editing);
new Pointers(view, editable);
listenToKeys(view, editable);
onClick("boast", () => page.share.open("solution"));
for (const holder of all("[data-tile]")) holder.append(tileIcon(Number(holder.dataset.tile)));
showMode("play");
page.start();
