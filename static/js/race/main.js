/** @import { RaceState } from "./state/state.js" */

import { byId, showChoice } from "../browser/dom.js";
import { Surface } from "../canvas/surface.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { connectPrinting } from "../page/panels/printout.js";
import { drawMoment } from "./draw/moment.js";
import { connectAnswers } from "./panels/answers.js";
import { connectMenu } from "./panels/menu.js";
import { connectOwnBoat } from "./panels/own-boat.js";
import { makeRacePrintout } from "./panels/printout.js";
import { connectTable } from "./panels/table.js";
import { getHoldRange } from "./state/own-boat.js";
import { getRaceProgram } from "./state/program.js";
import { RACE } from "./state/puzzle.js";
import { chooseMethod, choosePart, getCaption, makeEmptyRace, turnPart } from "./state/state.js";

/** @type {Record<string, number>} */
const DURATIONS_MS = { try: 900, count: 2000, join: 1500, zoom: 1200 };
const HALVING_MS = 1400;
const OTHER_DURATION_MS = 600;

const surface = new Surface((pen) => drawMoment(pen, page.state, { shown: page.animator.shown, sailed: voyage.value }));
/** @type {Page<RaceState>} */
const page = new Page(RACE, makeEmptyRace(PAGE), {
  caption: getCaption,
  duration({ pictured }, position) {
    const event = pictured?.reply.trace[position - 1];
    return event?.edge ? HALVING_MS : (DURATIONS_MS[event?.kind ?? ""] ?? OTHER_DURATION_MS);
  },
  redraw: surface.refresh,
  program: getRaceProgram,
  keyTarget: (state) => (state.quiz && getHoldRange(state) ? byId("hold") : null),
});
const voyage = connectOwnBoat(page, surface);

page.show(({ part, method }) => {
  showChoice("part", part);
  showChoice("method", method);
});

connectMenu();
connectAnswers(page);
connectTable(page);
connectPrinting(page, makeRacePrintout);
page.onInput("part", choosePart);
page.onInput("method", chooseMethod);
document.addEventListener("keydown", (event) => {
  if (turnPart(page.state, event.key) === page.state) return;
  event.preventDefault();
  page.act(turnPart, event.key);
});
page.start();
