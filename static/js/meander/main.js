/** @import { Opened } from "../page/data.js" */
/** @import { Game } from "./game.js" */
import { all, byId, Choice, onClick } from "../lib/dom.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { fromText, isSame, resized, toText } from "./board.js";
import { Editing } from "./editing.js";
import { Games, newGame } from "./game.js";
import { Help } from "./help.js";
import { listenToKeys } from "./keys.js";
import { Library } from "./library.js";
import { momentLink, solutionLink } from "./link.js";
import { Pointers } from "./pointer.js";
import { illustrated, tileIcon } from "./shapes.js";
import { BoardView } from "./view.js";
import { Watch } from "./watch.js";

const MOST_CHANGES_IN_AN_EDIT = 2;

const games = new Games((arrived, left) => {
  // Edit clues hides the player's tiles, and a change to them must be seen.
  if (mode.value === "edit" && isSame(arrived.clues, left.clues)) showMode("play");
  onGameChange(left);
});
const game = () => games.present;
const mode = new Choice("mode", (chosen) => enter(chosen));
const view = new BoardView();
const page = new Page({
  open,
  submit,
  typed: ({ input }) => takeTyping(fromText(input)),
  onMove: () => {
    watch.onMove();
    if (watch.isOn) update();
  },
  onFrame: redraw,
  sharing: {
    moment: () => game() && momentLink(game(), mode.value, watch),
    solution: () => solutionLink(game(), mode.value, watch),
    trace: () => ({ route: "meander", text: toText(mode.value === "watch" ? watch.board : game().clues) }),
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
  showMode("play");
  turnTo(chosen);
  page.form.show(toText(chosen.clues));
  update();
  page.turnToBoard();
  if (words) say(words);
});

/** @param {string} text @param {unknown} [rule] */
function say(text, rule) {
  page.say(illustrated(text), [rule]);
}

/** @param {Opened} opened */
function open({ input, view: linked, verdict }) {
  const clues = fromText(input);
  const isBare = !PAGE.linked && !game();
  showMode(isBare ? "play" : (linked.mode ?? "watch"));
  if (!(isBare && games.resume()))
    games.open(newGame(clues, linked.tiles ? fromText(linked.tiles) : undefined), history.state?.game);
  if (!isSame(game().clues, clues)) page.form.show(toText(game().clues));
  if (mode.value === "watch") watch.start(linked, { verdict });
  update();
}

/** Solve turns to the solver; an example or a file opens in the mode that is on. @param {string} text @param {string} how */
function submit(text, how) {
  const watches = how === "solve" || mode.value === "watch";
  page.send(watches ? "meander" : "read?puzzle=meander", text, (reply) => {
    const clues = fromText(reply.input);
    showMode(watches ? "watch" : mode.value);
    if (!game() || !isSame(clues, game().clues)) turnTo(newGame(clues));
    if (watches) watch.start({}, { reply });
    update();
    page.turnToBoard();
  });
}

/** Follow the text box. A small edit keeps the player's tiles. @param {Game["clues"]} clues */
function takeTyping(clues) {
  const before = game()?.clues;
  if (before && isSame(clues, before)) return;
  const changes = clues.tiles.filter((tile, cell) => tile !== before?.tiles[cell]).length;
  showMode(mode.value);
  if (clues.cols === before?.cols && (changes <= MOST_CHANGES_IN_AN_EDIT || mode.value === "edit")) {
    games.add({ ...game(), clues, tiles: resized(game().tiles, clues) });
    games.save();
  } else turnTo(newGame(clues));
  if (mode.value === "watch") watch.start({ at: "0" });
  update();
}

/** Leave the present game for another, which Back and Undo both reverse. @param {Game} other */
function turnTo(other) {
  if (game()) page.address.startEntry();
  page.stopReading();
  editing.palette.pick(0);
  games.add(other);
  games.save();
}

/** @param {Game} next */
function commit(next) {
  const before = game();
  if (games.add(next)) onGameChange(before);
}

/** After a move, an undo or a redo. @param {Game} before */
function onGameChange(before) {
  page.stopReading();
  page.loading.cancel();
  help.forget();
  if (!isSame(before.clues, game().clues)) page.form.show(toText(game().clues));
  games.save();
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

/** Change mode by the user's choice. @param {string} chosen */
function enter(chosen) {
  if (!game()) return;
  showMode(chosen);
  if (chosen === "watch") watch.resume();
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
  byId("boast").hidden = !isWon || PAGE.embed;
  library.update(game(), mode.value === "play");
  page.address.set(momentLink(game(), mode.value, watch), { game: game().id });
  redraw();
  return isWon;
}

function redraw() {
  if (!game()) return;
  const hinted = help.hint && { reason: help.hint, focus: help.cell };
  view.show(mode.value === "watch" ? watch.scene() : { ...editing.scene(), ...hinted }, mode.value);
}

const editable = () => (mode.value === "watch" || !game() ? null : editing);
new Pointers(view, editable);
listenToKeys(view, editable);
onClick("boast", () => page.share.open("solution"));
for (const holder of all("[data-tile]")) holder.append(tileIcon(Number(holder.dataset.tile)));
showMode("play");
page.start();
