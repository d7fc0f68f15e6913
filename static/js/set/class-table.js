// The table of a class's results.
/** @import { Store } from "../page/store.js" */
/** @import { Outcome } from "../state/replies.js" */
/** @import { SetState } from "./state.js" */
import { byId, downloadFile, makeElement, onClick, showContents, showIf } from "../browser/dom.js";
import { loadFromTab, storeInTab } from "../browser/tab-storage.js";
import { memo } from "../lib/memo.js";
import { say } from "../lib/words.js";
import { getOutcome, getReply } from "../state/replies.js";
import { getClassNeed } from "./state.js";

const showTable = memo((/** @type {Outcome["reply"]} */ reply, /** @type {string | undefined} */ refusal) => {
  /** @type {{rows: string[][], problems: string[]}} */
  const { rows = [], problems = refusal ? [refusal] : [] } = reply ?? {};
  const hasPupils = rows.length > 1;
  const said = reply && !hasPupils && !problems.length ? [say("There is no link to a set here.")] : problems;
  const lines = rows.map((cells, row) =>
    makeElement(
      "tr",
      cells.map((text, col) => makeElement(row && col ? "td" : "th", text, { dir: "auto" })),
    ),
  );
  showContents("class", makeElement("table", lines));
  showContents(
    "problems",
    said.map((text) => makeElement("p", text)),
  );
  showIf("class", hasPupils);
  showIf("save-csv", hasPupils);
  showIf("problems", said.length);
});

/** @param {Store<SetState>} store */
export function connectClassTable(store) {
  const field = byId("heap", HTMLTextAreaElement);
  function takeHeap() {
    storeInTab("set.heap", field.value);
    store.act((state) => ({ ...state, heap: field.value }));
  }
  field.addEventListener("input", takeHeap);
  field.value ||= loadFromTab("set.heap") ?? "";
  field.closest("details")?.toggleAttribute("open", field.value !== "");
  addEventListener("pageshow", takeHeap);
  onClick("save-csv", () => {
    const { csv } = getReply(store.state, getClassNeed(store.state));
    downloadFile("results.csv", new Blob([csv], { type: "text/csv" }));
  });
  store.show((state) => {
    const { reply, refusal } = getOutcome(state, getClassNeed(state)) ?? {};
    showTable(reply, refusal?.message);
  });
}
