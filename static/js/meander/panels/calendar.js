// The calendar of daily puzzles, and the turn of the day.
/** @import { Store } from "../../page/store.js" */
/** @import { Game } from "../games/game.js" */
/** @import { Results } from "../games/wins.js" */
/** @import { MeanderState } from "../state/state.js" */

import { onNewDay } from "../../browser/days.js";
import { byId, makeElement, onClick, showContents, showIf, showText } from "../../browser/dom.js";
import { addMonths, formatMonth, getLocalDay, getWeekday, listDays } from "../../lib/dates.js";
import { memo } from "../../lib/memo.js";
import { capitalise } from "../../lib/words.js";
import { findGameOfDay } from "../games/daily.js";
import { isStarted } from "../games/game.js";
import { countStreak, findWinOfDay } from "../games/wins.js";
import { SENTENCES } from "../sentences.js";
import { isAtDaily, isLeftOvernight } from "../state/days.js";
import { listStock, orderDaily } from "../state/orders.js";
import { openDialog } from "../state/state.js";

/** @param {Store<MeanderState>} store */
export function connectCalendar(store) {
  /** @param {number} months */
  const turnMonth = (months) =>
    store.act((state) => {
      const latest = getLocalDay(state.now).slice(0, 7);
      const month = addMonths(state.dialog?.month ?? state.game.date?.slice(0, 7) ?? latest, months);
      return openDialog(state, { name: "calendar", month: [month, latest].sort()[0] });
    });
  onClick("calendar", () => turnMonth(0));
  onClick("month-back", () => turnMonth(-1));
  onClick("month-on", () => turnMonth(1));
  store.onClick("new-day", orderDaily);
  onNewDay(() => store.act((state) => (isAtDaily(state) ? orderDaily(state) : state)));

  const showMonth = memo(
    (
      /** @type {string} */ month,
      /** @type {string} */ today,
      /** @type {Map<string, Game>} */ saved,
      /** @type {Results} */ results,
      /** @type {string | undefined} */ stock,
    ) => {
      const days = listDays(month).map((date) => {
        const game = findGameOfDay(saved, date);
        const standing = findWinOfDay(results, date)
          ? "solved"
          : game && isStarted(game.history.present)
            ? "begun"
            : "open";
        return makeElement("button", String(Number(date.slice(8))), {
          className: standing,
          disabled: date > today || stock?.includes(date) === false,
          ariaLabel: SENTENCES.day(date, standing),
          ariaCurrent: date === today ? "date" : null,
          onclick: () => store.act(orderDaily, date),
        });
      });
      days[0].style.gridColumnStart = String(getWeekday(`${month}-01`) + 1);
      showContents("days", days);
      byId("month-on").ariaDisabled = String(today.startsWith(month));
      showText("month", capitalise(formatMonth(month)));
      showText("streak", SENTENCES.streak(countStreak(results, today)));
    },
  );
  store.show((state) => {
    const { dialog: shown, now, saved, results } = state;
    showIf("new-day", isLeftOvernight(state));
    if (shown?.month) showMonth(shown.month, getLocalDay(now), saved, results, listStock(state)?.join());
  });
}
