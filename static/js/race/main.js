/** @import { Pen } from "../draw/pen.js" */
/** @import { RaceState } from "./state.js" */
import { Surface } from "../draw/surface.js";
import { onChange, showChoice } from "../lib/dom.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { connectPrinting } from "../page/printout.js";
import { askedIn, hidesAnswer } from "../state/quiz.js";
import { connectAnswers } from "./answers.js";
import { drawJoining, drawRace } from "./draw.js";
import { connectOwnBoat } from "./own-boat.js";
import { racePrintout } from "./printout.js";
import { raceProgram } from "./program.js";
import { sceneAt, withOwnBoat, withQuestion } from "./scene.js";
import { SENTENCES } from "./sentences.js";
import { linesOf } from "./sheet.js";
import { chooseMethod, choosePart, emptyRace, ownHoldOf, questionsOf, RACE, racesIn } from "./state.js";
import { connectTable } from "./table.js";

/** @type {Record<string, number>} */
const DURATIONS_MS = { try: 900, count: 2000, join: 1500, zoom: 1200 };
const HALVING_MS = 1400;
const OTHER_DURATION_MS = 600;

const surface = new Surface(draw);
/** @type {Page<RaceState>} */
const page = new Page(RACE, emptyRace(PAGE), {
  caption({ pictured }) {
    if (!pictured) return { text: "" };
    const event = pictured.reply.trace[pictured.position - 1];
    return { text: event?.text ?? SENTENCES.openings[pictured.reply.part - 1], rules: [event?.kind, event?.result] };
  },
  duration({ pictured }, position) {
    const event = pictured?.reply.trace[position - 1];
    return event?.edge ? HALVING_MS : (DURATIONS_MS[event?.kind ?? ""] ?? OTHER_DURATION_MS);
  },
  redraw: surface.refresh,
  program: raceProgram,
});
const voyage = connectOwnBoat(page, surface);

/** @param {Pen} pen */
function draw(pen) {
  const { state } = page;
  if (!state.pictured) return;
  const [{ trace, input, part }, races, hold] = [state.pictured.reply, racesIn(state.pictured.reply), ownHoldOf(state)];
  const shown = state.playback.length && hold === null ? page.animator.shown : state.pictured.position;
  const position = Math.ceil(shown);
  /** @param {number} at */
  const questionAt = (at) => (state.quiz && questionsOf(state).find((question) => question.at === at)) || {};
  const isAsking = askedIn(state, questionsOf(state))?.at === shown;
  if (part === 2 && position <= 1 && hold === null && !isAsking) return drawJoining(pen, linesOf(input), shown);

  const scene = sceneAt(races, trace, position, hidesAnswer(state));
  const moment = { races: races.length, part, event: trace[position - 1], earlier: scene };
  if (hold !== null) return drawRace(pen, withOwnBoat(scene, hold), { ...moment, t: voyage.value });
  if (isAsking) return drawRace(pen, withQuestion(scene, questionAt(position)), { ...moment, t: 1 });
  const earlier = withQuestion(sceneAt(races, trace, Math.max(0, position - 1)), questionAt(position - 1));
  if (earlier.race === scene.race) moment.earlier = earlier;
  drawRace(pen, scene, { ...moment, t: shown - position + 1 });
}

page.show(({ part, method }) => {
  showChoice("part", part);
  showChoice("method", method);
});

connectAnswers(page);
connectTable(page);
connectPrinting(page, (state) => racePrintout(state, draw));
onChange("part", ({ value }) => page.act(choosePart, value));
onChange("method", ({ value }) => page.act(chooseMethod, value));
page.start();
