// The maze on paper, where it runs on in bands as text does in lines.
/** @import { Pen } from "../draw/pen.js" */
/** @import { Printout } from "../page/printout.js" */
/** @import { MazeState } from "./state.js" */
import { clamp } from "../draw/maths.js";
import { PAPER_WIDTH } from "../draw/print.js";
import { make } from "../lib/dom.js";
import { drawWalk } from "./draw.js";
import { LANE_PITCH, Layout } from "./layout.js";
import { SENTENCES } from "./sentences.js";
import { replyOf, walkOf } from "./state.js";

const PLACES_IN_A_BAND = 16;
const MOST_BANDS = 4;
const LARGEST_CELL = 80;
/** Room for a step's number where the step leaves a band. */
const MARGIN = 10;
const ABOVE_BAND = 14;
const BELOW_BAND = 26;

/** @param {MazeState} state @param {number} middle The column in the middle of the screen. @returns {Printout | null} */
export function mazePrintout(state, middle) {
  const walk = walkOf(state);
  if (!walk.width) return null;
  // The start and the finish take a place each, as columns -1 and `walk.width`.
  const places = Math.min(walk.width + 2, MOST_BANDS * PLACES_IN_A_BAND);
  const first = clamp(Math.round(middle - places / 2), -1, walk.width + 1 - places);
  const [seen, bands] = [Math.min(places, PLACES_IN_A_BAND), Math.ceil(places / PLACES_IN_A_BAND)];
  const cell = Math.min(LARGEST_CELL, Math.floor((PAPER_WIDTH - 2 * MARGIN) / seen));
  const size = { width: seen * cell, height: ABOVE_BAND + Math.ceil((1 + LANE_PITCH) * cell) + BELOW_BAND };
  const moment = { shown: Math.min(state.playback.position, walk.stops.length - 1), route: state.showsRoute };

  /** @param {Pen} pen @param {number} band */
  function drawBand(pen, band) {
    const layout = Object.assign(new Layout(size, walk.width, 0), { cell, seen, left: first + band * seen });
    layout.top = ABOVE_BAND;
    pen.context.beginPath();
    pen.context.rect(-MARGIN, 0, size.width + 2 * MARGIN, size.height);
    pen.context.clip();
    drawWalk(pen, walk, layout, moment);
  }

  /** @param {Pen} pen */
  function draw(pen) {
    for (let band = 0; band < bands; band++)
      pen.box({ ...size, x: (PAPER_WIDTH - size.width) / 2, y: band * size.height }, (box) => drawBand(box, band));
  }

  const [from, to] = [Math.max(1, first + 1), Math.min(walk.width, first + places)];
  const steps = state.hidesAnswer ? undefined : replyOf(state)?.answer.steps;
  return {
    name: SENTENCES.name(walk.width),
    picture: { height: bands * size.height, draw },
    above: to - from + 1 < walk.width ? [make("p", {}, SENTENCES.columnsPrinted(from, to, walk.width))] : [],
    below: [make("b", {}, SENTENCES.answerPrinted(steps))],
  };
}
