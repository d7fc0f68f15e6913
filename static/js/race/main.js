/** @import { Pen } from "../draw/pen.js" */
/** @import { View } from "../page/data.js" */
/** @import { RaceEvent, Summary } from "./scene.js" */
import { Surface } from "../draw/surface.js";
import { byId, Choice, make, onClick } from "../lib/dom.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { drawJoining, drawRace } from "./draw.js";
import { copyable, short } from "./numbers.js";
import { OwnBoat } from "./own-boat.js";
import { Race, sceneAt, withOwnBoat } from "./scene.js";
import { linesOf, RaceTable } from "./table.js";

/**
 * @typedef {object} Reply
 * @property {string} input
 * @property {string} spelling
 * @property {{races: Summary[], part1: string, part2: string}} answer
 * @property {RaceEvent[]} trace
 * @property {string} method
 * @property {number} part
 * @property {Summary} joined
 * @property {Record<string, string>} tried
 */

/** @type {Record<string, number>} */
const DURATIONS_MS = { try: 900, count: 2000, join: 1500, zoom: 1200 };
const OTHER_DURATION_MS = 600;
const OPENINGS = [
  "Each boat charges while its button is held, and then sails. Which holds beat the record?",
  "In part 2 the gaps between the numbers mean nothing.",
];

/** @type {Reply | null} */
let reply = null;
/** @type {Race[]} Those of the part on screen. */
let races = [];
let hidesAnswer = false;

const surface = new Surface(draw);
const page = new Page({
  open: ({ input, view }) => load(input, PAGE.linked || reply ? view : { at: "0" }),
  submit: (text) => load(text, chosen(), { isNewEntry: true, onShown: () => page.turnToBoard() }),
  typed: ({ input }) => input !== reply?.input && load(input, { ...chosen(), ...secrecy(), at: "0" }),
  onFailure: showChoices,
  onMove,
  onFrame: surface.refresh,
  sharing: {
    moment: () => reply && { spelling: reply.spelling, view: currentView(reply) },
    solution: async () => reply && { spelling: reply.spelling, view: { ...optionsOf(reply), at: "end" } },
    trace: () => ({ route: routeFor(chosen()), text: reply?.input ?? "" }),
  },
});
const { player } = page;
const reload = () => reply && load(reply.input, { ...chosen(), ...secrecy() });
const part = new Choice("part", reload);
const method = new Choice("method", reload);
const table = new RaceTable({
  onEdit: (text, race, isReshaped) => {
    page.stopReading();
    page.form.show(text);
    const onShown = () => (reply?.part === 1 ? goToRace(race) : table.mark(race));
    load(text, { ...chosen(), ...secrecy(), at: "0" }, { isNewEntry: isReshaped, onShown });
  },
  onMistake: (message) => {
    page.loading.cancel();
    page.form.complain(message, { scrolls: false });
  },
  onChoose: showRace,
});
const ownBoat = new OwnBoat(surface, {
  scene: () => reply && sceneAt(races, reply.trace, player.position),
  onGrab: () => player.isPlaying && player.jump(player.position),
  onChange: () => {
    surface.refresh();
    keepAddress();
  },
});

/** @returns {View} */
function chosen() {
  return { part: part.value, method: method.value };
}

/** @returns {View} */
function secrecy() {
  return hidesAnswer ? { mode: "try" } : {};
}

/** Set the switches to what is on screen. */
function showChoices() {
  if (reply) [part.value, method.value] = [String(reply.part), reply.method];
}

/** @param {View} view */
function routeFor(view) {
  return `race?part=${view.part ?? 1}&method=${view.method ?? "scan"}`;
}

/** The options that differ from the defaults. @param {Reply} solved @returns {View} */
function optionsOf(solved) {
  return { ...(solved.method !== "scan" && { method: solved.method }), ...(solved.part === 2 && { part: "2" }) };
}

/** @param {Reply} solved @returns {View} */
function currentView(solved) {
  const hold = ownBoat.hold !== null && { hold: String(ownBoat.hold) };
  return { ...secrecy(), ...optionsOf(solved), ...hold, at: String(player.position) };
}

/** @param {string} text @param {View} view @param {{isNewEntry?: boolean, onShown?: () => void}} [how] */
function load(text, view, { isNewEntry, onShown } = {}) {
  page.send(routeFor(view), text, (/** @type {Reply} */ solved) => {
    if (isNewEntry && solved.input !== reply?.input) page.address.startEntry();
    reply = solved;
    races = (solved.part === 1 ? solved.answer.races : [solved.joined]).map((summary) => new Race(summary));
    hidesAnswer = view.mode === "try";
    showChoices();
    showAnswer(solved);
    page.present(solved.trace.length, (at) => DURATIONS_MS[solved.trace[at - 1].kind] ?? OTHER_DURATION_MS, view);
    if (view.hold) ownBoat.show(BigInt(view.hold));
    keepAddress();
    onShown?.();
  });
}

/** @param {Reply} solved */
function showAnswer({ input, answer, joined, tried }) {
  const parts = [answer.part1, answer.part2].map((value, at) => make("span", {}, `Part ${at + 1}: `, copyable(value)));
  byId("answer").replaceChildren(...(hidesAnswer ? [] : parts));
  byId("reveal").hidden = !hidesAnswer;
  table.show(linesOf(input), hidesAnswer ? null : answer.races);
  const wins =
    joined.first && joined.last
      ? ["holds from ", copyable(joined.first), " to ", copyable(joined.last), " win."]
      : ["no hold wins."];
  byId("joined").replaceChildren(...(hidesAnswer ? [] : ["Joined into one race, ", ...wins]));
  for (const { value, nextElementSibling: label } of method.inputs) {
    label?.querySelector("small")?.remove();
    label?.append(make("small", {}, ` ${short(BigInt(tried[value]))} ${tried[value] === "1" ? "try" : "tries"}`));
  }
}

/** @param {number} index */
function showRace(index) {
  if (reply?.part === 2)
    return load(reply.input, { ...secrecy(), method: reply.method, at: "0" }, { onShown: () => showRace(index) });
  goToRace(index);
  page.turnToBoard();
}

/** Go to a race's result, or to its start while results are secret. @param {number} index */
function goToRace(index) {
  const found = reply?.trace.findIndex((event) => event.race >= index && (hidesAnswer || event.kind === "count")) ?? -1;
  player.jump(found < 0 ? player.length - 1 : found);
  player.glide(player.position + 1);
  table.mark(index);
}

function onMove() {
  if (!reply) return;
  const event = reply.trace[player.position - 1];
  if (hidesAnswer && player.position === player.length) reveal();
  page.say(event?.text ?? OPENINGS[reply.part - 1], [event?.kind, event?.result]);
  if (reply.part === 1) table.mark(event?.race ?? 0);
  ownBoat.show(null);
  keepAddress();
}

function keepAddress() {
  if (reply) page.address.set({ spelling: reply.spelling, view: currentView(reply) });
}

function reveal() {
  hidesAnswer = false;
  if (reply) showAnswer(reply);
  keepAddress();
}

/** @param {Pen} pen */
function draw(pen) {
  if (!reply) return;
  const { trace, input } = reply;
  const position = ownBoat.hold === null ? Math.ceil(player.shown) : player.position;
  if (reply.part === 2 && position <= 1 && ownBoat.hold === null) return drawJoining(pen, linesOf(input), player.shown);
  const scene = sceneAt(races, trace, position);
  const state = { races: races.length, part: reply.part, event: trace[position - 1], earlierWindow: scene.window };
  if (ownBoat.hold !== null)
    return drawRace(pen, withOwnBoat(scene, ownBoat.hold), { ...state, t: ownBoat.voyage.value });
  if (state.event?.kind === "zoom") state.earlierWindow = sceneAt(races, trace, position - 1).window;
  drawRace(pen, scene, { ...state, t: player.shown - position + 1 });
}

onClick("reveal", reveal);
page.start();
