/** @import { Pen } from "../draw/pen.js" */
/** @import { RaceState, Reply } from "./state.js" */
import { Surface } from "../draw/surface.js";
import { byId, make, onChange, onClick, showChoice } from "../lib/dom.js";
import { memo } from "../lib/memo.js";
import { PAGE } from "../page/data.js";
import { Page } from "../page/page.js";
import { connectPrinting } from "../page/printout.js";
import { copyable, withCopyables } from "./copyable.js";
import { drawJoining, drawRace } from "./draw.js";
import { connectOwnBoat } from "./own-boat.js";
import { racePrintout } from "./printout.js";
import { Race, sceneAt, withOwnBoat } from "./scene.js";
import { SENTENCES } from "./sentences.js";
import { linesOf } from "./sheet.js";
import { answersOf, chooseMethod, choosePart, emptyRace, ownHoldOf, RACE, racesIn, reveal } from "./state.js";
import { connectTable } from "./table.js";

/** @type {Record<string, number>} */
const DURATIONS_MS = { try: 900, count: 2000, join: 1500, zoom: 1200 };
const OTHER_DURATION_MS = 600;

const surface = new Surface(draw);
/** @type {Page<RaceState>} */
const page = new Page(RACE, emptyRace(PAGE), {
  caption({ pictured }) {
    if (!pictured) return { text: "" };
    const event = pictured.reply.trace[pictured.position - 1];
    return { text: event?.text ?? SENTENCES.openings[pictured.reply.part - 1], rules: [event?.kind, event?.result] };
  },
  duration: ({ pictured }, at) => DURATIONS_MS[pictured?.reply.trace[at - 1].kind ?? ""] ?? OTHER_DURATION_MS,
  redraw: surface.refresh,
  program: () => null,
});
const voyage = connectOwnBoat(page, surface);

/** @param {Pen} pen */
function draw(pen) {
  const { pictured, playback } = page.state;
  if (!pictured) return;
  const [{ trace, input, part }, races, hold] = [pictured.reply, racesIn(pictured.reply), ownHoldOf(page.state)];
  const shown = playback.length && hold === null ? page.animator.shown : pictured.position;
  const position = Math.ceil(shown);
  if (part === 2 && position <= 1 && hold === null) return drawJoining(pen, linesOf(input), shown);
  const scene = sceneAt(races, trace, position, page.state.hidesAnswer);
  const moment = { races: races.length, part, event: trace[position - 1], earlierWindow: scene.window };
  if (hold !== null) return drawRace(pen, withOwnBoat(scene, hold), { ...moment, t: voyage.value });
  const earlier = sceneAt(races, trace, Math.max(0, position - 1));
  if (earlier.race === scene.race) moment.earlierWindow = earlier.window;
  drawRace(pen, scene, { ...moment, t: shown - position + 1 });
}

const showAnswer = memo((/** @type {Reply | null} */ reply, /** @type {boolean} */ isHidden) => {
  const values = [reply?.answer.part1, reply?.answer.part2].map((value) =>
    value ? copyable(value) : make("b", {}, "…"),
  );
  byId("answer").replaceChildren(
    ...(isHidden ? [] : values.map((value, at) => make("span", {}, `Part ${at + 1}: `, value))),
  );
  const joined = reply && !isHidden ? SENTENCES.joined(new Race(reply.joined).winners) : [];
  byId("joined").replaceChildren(...withCopyables(joined));
});

const showTries = memo((/** @type {Reply["tried"] | undefined} */ tried) => {
  for (const { value, nextElementSibling: label } of byId("method").querySelectorAll("input")) {
    label?.querySelector("small")?.remove();
    label?.append(make("small", {}, ` ${tried ? SENTENCES.tries(BigInt(tried[value])) : "…"}`));
  }
});

page.show((state) => {
  const answers = answersOf(state);
  showChoice("part", state.part);
  showChoice("method", state.method);
  showAnswer(answers, state.hidesAnswer);
  showTries(String(answers?.part) === state.part ? answers?.tried : undefined);
});

connectTable(page);
connectPrinting(page, (state) => racePrintout(state, draw));
onChange("part", ({ value }) => page.act(choosePart, value));
onChange("method", ({ value }) => page.act(chooseMethod, value));
onClick("reveal", () => page.act(reveal));
page.start();
