// The My progress dialog.
/** @import { Store } from "../../page/store.js" */
/** @import { Win } from "../games/wins.js" */
/** @import { MeanderState } from "../state/state.js" */
import { makeElement, showContents, showIf, showText } from "../../browser/dom.js";
import { formatDuration, getLocalDay } from "../../lib/dates.js";
import { countLongestStreak, countStreak, groupWins, isFairWin } from "../games/wins.js";
import { SENTENCES } from "../sentences.js";
import { openDialog } from "../state/state.js";

/** @param {Store<MeanderState>} store */
export function connectProgress(store) {
  store.onClick("my-progress", openDialog, { name: "progress" });
  store.show(({ dialog, results, now, site }) => {
    if (dialog?.name !== "progress") return;
    const groups = groupWins(results, site.tables.levels);
    showText("streak-now", SENTENCES.days(countStreak(results, getLocalDay(now))));
    showText("streak-longest", SENTENCES.days(countLongestStreak(results)));
    showContents("records", [...groups.values()].map(makeRecordRow));
    showIf("records-table", groups.size);
  });
}

/** @param {Win[]} wins Of one size and level, the quickest first. */
function makeRecordRow(wins) {
  // A game that was half drawn or given away says nothing about how long one usually takes.
  const whole = wins.filter(({ hadHeadStart, isSpoiled }) => !hadHeadStart && !isSpoiled);
  const middle = (whole.length - 1) / 2;
  const usual = whole.length ? (whole[Math.floor(middle)].seconds + whole[Math.ceil(middle)].seconds) / 2 : undefined;
  const times = [wins.find(isFairWin)?.seconds, usual].map((time) => (time === undefined ? "–" : formatDuration(time)));
  const cells = [`${wins.length}`, ...times].map((text) => makeElement("td", text));
  return makeElement("tr", [makeElement("th", SENTENCES.kind(wins[0]), { scope: "row" }), cells]);
}
