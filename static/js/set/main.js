// The page of a set: its store, and what that shares with the browser's storage.
/** @import { PuzzleSet } from "../state/sets.js" */
/** @import { SetState } from "./state.js" */
import { attempt } from "../browser/attempt.js";
import { onClick, showIf, showText, showValue } from "../browser/dom.js";
import { ignoreSecondPresses } from "../browser/second-press.js";
import { parseJson } from "../lib/json.js";
import { memo } from "../lib/memo.js";
import { say } from "../lib/words.js";
import { spellResult } from "../meander/games/effort.js";
import { RESULTS_KEY, readWins } from "../meander/games/format.js";
import { readBoard, writeBoard } from "../meander/rules/board.js";
import { PAGE, readCodeInAddress } from "../page/data.js";
import { connectServer } from "../page/requests.js";
import { Store } from "../page/store.js";
import { connectName, loadName } from "../page/stored-name.js";
import { gatherItems, loadResults, loadSet, storeValue } from "../page/stored-sets.js";
import { getOutcome } from "../state/replies.js";
import { getTaskKey } from "../state/sets.js";
import { connectClassTable } from "./class-table.js";
import { connectList } from "./list.js";
import { connectSending } from "./sending.js";
import { changeSet, getOpeningNeed, getPackingNeed, getReport, listNeeds, update } from "./state.js";

/** @type {{builtIn?: [id: string, set: PuzzleSet][], worksheet?: SetState["worksheet"], opened?: PuzzleSet}} */
const { builtIn, worksheet, opened } = /** @type {any} */ (PAGE);
const lastPart = readCodeInAddress();
const isLinked = !(builtIn || worksheet || opened);
const isMine = isLinked && lastPart === "set";

/** @type {Store<SetState>} */
const store = new Store(
  {
    set: opened ?? new Map(builtIn).get(lastPart) ?? null,
    code: isLinked && !isMine ? lastPart : undefined,
    worksheet,
    isMine,
    isSaved: Boolean(opened),
    results: {},
    name: "",
    wanted: null,
    heap: "",
    outcomes: [],
  },
  update,
);

/** Take in what other pages have stored. A meander counts however it was won. */
function readStorage() {
  const wins = readWins(parseJson(attempt(() => localStorage.getItem(RESULTS_KEY)))).filter(({ clues }) => clues);
  const won = wins.reverse().map((win) => {
    const task = { puzzle: "meander", input: writeBoard(readBoard(win.clues)), view: { mode: "play" } };
    return [getTaskKey(task), spellResult(win)];
  });
  store.act((state) => ({
    ...state,
    set: isMine ? loadSet("mine") : state.set,
    results: { ...loadResults(), ...Object.fromEntries(won) },
    name: loadName() ?? state.name,
  }));
}

const storeMine = memo((/** @type {PuzzleSet} */ set) => storeValue("mine", set));

ignoreSecondPresses();
connectServer(store, listNeeds);
connectClassTable(store);
connectList(store, builtIn);
connectName(store, "name", (state, name) => ({ ...state, name }));
store.onInput("my-title", (state, title) => changeSet(state, { title }));
showIf("my-title", isMine);
showIf("gather", !isMine);
store.show((state) => {
  const { set } = state;
  const { refusal } = getOutcome(state, getOpeningNeed(state) ?? getPackingNeed(state, set)) ?? {};
  showText("error", refusal?.message);
  showIf("sending", set?.items.length && !refusal);
  showIf("answering", getReport(state) && !builtIn);
  if (!set) return;
  showText("title", isMine ? say("My set") : set.title || say("A set of puzzles"));
  showValue("my-title", set.title);
  if (isMine) storeMine(set);
});
connectSending(store);

for (const name of ["pageshow", "storage"]) addEventListener(name, readStorage);
onClick("gather", () => {
  gatherItems(store.state.set?.items ?? []);
  location.assign(`${PAGE.root}/set`);
});

if (worksheet) history.replaceState(null, "", `?${new URLSearchParams(/** @type {any} */ (worksheet))}`);
readStorage();
