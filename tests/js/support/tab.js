// A page without a browser: its pure state, a real server, and replies that come when the test says so.
import { sendRequest } from "../../../static/js/browser/api.js";
import { MAZE } from "../../../static/js/maze/state/puzzle.js";
import { makeEmptyMaze } from "../../../static/js/maze/state/state.js";
import { MEANDER } from "../../../static/js/meander/state/puzzle.js";
import { DEFAULT_OPTIONS, makeEmptyMeander } from "../../../static/js/meander/state/state.js";
import { RACE } from "../../../static/js/race/state/puzzle.js";
import { makeEmptyRace } from "../../../static/js/race/state/state.js";
import { writeCode, writePath } from "../../../static/js/state/link.js";
import {
  findCauseOfWait,
  listNeeds,
  openCode,
  openSnapshot,
  takeSnapshot,
  update,
} from "../../../static/js/state/page.js";
import { getOutcome, receiveOutcome } from "../../../static/js/state/replies.js";
import { closeShare, getAddresses, getAddressLink, getChosenLink, openShare } from "../../../static/js/state/share.js";
import { askToSolve, typeText } from "../../../static/js/state/text-box.js";

const SERVER = process.env.WEBVIZ_URL;
const NOTHING_STORED = { games: [], last: null, options: DEFAULT_OPTIONS };
const PUZZLES = { maze: [MAZE, makeEmptyMaze], race: [RACE, makeEmptyRace], meander: [MEANDER, makeEmptyMeander] };
const outcomes = new Map();
const pages = new Map();

export const makePath = (puzzle, spelling, view = {}) => `/${puzzle}/${writeCode({ puzzle }, { spelling, view })}`;

/** What the server really says to a request. */
export function outcomeFor(need) {
  const key = `${need.route}\n${need.body ?? new Uint8Array(need.bytes)}`;
  if (!outcomes.has(key)) outcomes.set(key, sendRequest(SERVER, need, new AbortController()));
  return outcomes.get(key);
}

export const replyFor = async (route, body) => (await outcomeFor({ route, body })).reply;

/** Freeze plain data all the way down, so that an action that changes its state in place throws. */
function frozen(value) {
  const isPlain = Array.isArray(value) || value?.constructor === Object;
  if (isPlain && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export class Tab {
  /** Open a puzzle's page by its name, or any link by its path. */
  static async open(path, id = "tab", stored = NOTHING_STORED) {
    const address = new URL(path, SERVER);
    if (!pages.has(path)) pages.set(path, await (await fetch(address)).text());
    const site = { ...JSON.parse(/data-page='([^']*)'/.exec(pages.get(path))[1]), origin: SERVER, root: "" };
    const tab = new Tab(site, id, stored);
    if (site.opened) tab.act(openSnapshot, tab.puzzle, { ...site.opened, isDefault: !site.linked });
    else tab.act(openCode, address.hash.slice(1));
    return tab.finish();
  }

  static openLink(puzzle, spelling, view = {}) {
    return Tab.open(makePath(puzzle, spelling, view));
  }

  constructor(site, id, stored = NOTHING_STORED) {
    [this.puzzle, this.empty] = PUZZLES[site.puzzle];
    this.loads = 0;
    this.state = this.empty(site, id, stored);
    this.clock = 1_000_000;
    /** Snapshots that Back leads to. */
    this.earlier = [];
  }

  act(action, ...details) {
    const before = this.state;
    this.state = frozen(update(this.puzzle, before, (state) => action({ ...state, now: ++this.clock }, ...details)));
    if (this.state.entry !== before.entry) this.earlier.push({ ...this.snapshot(before), unfinished: undefined });
    return this;
  }

  snapshot(state = this.state) {
    return JSON.parse(JSON.stringify(takeSnapshot(this.puzzle, state)));
  }

  get lacking() {
    return listNeeds(this.puzzle, this.state).filter((need) => !getOutcome(this.state, need));
  }

  get waitingFor() {
    return findCauseOfWait(this.puzzle, this.state);
  }

  get link() {
    return this.puzzle.link(this.state);
  }

  /** What the address bar holds. */
  get address() {
    const { site } = this.state;
    return writePath(site, writeCode(site, getAddressLink(this.puzzle, this.state)), false);
  }

  /** What the browser's storage holds. */
  get stored() {
    const { saved, results, last, options } = this.state;
    return { games: JSON.parse(JSON.stringify([...(saved?.values() ?? [])])), results, last, options };
  }

  /** Open a path in another tab of the same browser. */
  openBeside(path) {
    return Tab.open(path, `${this.state.ids?.tab}+${++this.loads}`, this.stored);
  }

  /** The address that Share gives for a choice. */
  async share(choice) {
    await this.act(openShare, choice).finish();
    const { url } = getAddresses(this.state, getChosenLink(this.puzzle, this.state));
    this.act(closeShare);
    return url;
  }

  async answer(need) {
    return this.act(receiveOutcome, { ...(await outcomeFor(need)), need });
  }

  fail(need) {
    return this.act(receiveOutcome, { need, failure: "The line is down." });
  }

  /** Answer until nothing more is needed, but for Share's preview, which is dear and changes nothing else. */
  async finish() {
    const findNext = () => this.lacking.find(({ route }) => !route.endsWith("preview.png"));
    while (findNext()) await this.answer(findNext());
    return this;
  }

  enter(text) {
    return this.act(typeText, text).finish();
  }

  solve(text) {
    return this.act(typeText, text).act(askToSolve).finish();
  }

  back() {
    return this.earlier.length ? this.act(openSnapshot, this.puzzle, this.earlier.pop()) : this;
  }

  reload() {
    const snapshot = this.snapshot();
    this.state = this.empty(this.state.site, `tab${++this.loads}`, this.stored);
    return this.act(openSnapshot, this.puzzle, snapshot);
  }
}
