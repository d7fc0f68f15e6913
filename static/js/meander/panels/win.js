// The card that a win brings.
/** @import { Store } from "../../page/store.js" */
/** @import { MeanderState } from "../state/state.js" */
import { copyText } from "../../browser/clipboard.js";
import { byId, makeElement, markPage, onClick, showContents, showIf, showText } from "../../browser/dom.js";
import { getLocalDay } from "../../lib/dates.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { CAN_SEND, IS_LOCAL } from "../../page/panels/share.js";
import { focusBoard } from "../../state/page.js";
import { getOutcome } from "../../state/replies.js";
import { openShare } from "../../state/share.js";
import { judgeGame } from "../games/effort.js";
import { hasMoves } from "../games/moves.js";
import { countStreak } from "../games/wins.js";
import { describeResult, SENTENCES } from "../sentences.js";
import { getLesson } from "../state/lessons.js";
import { getReviewNeed, replayGame } from "../state/replay.js";
import { closeCard, compareWithBest, getShownResult, listNextGames, writeSharedResult } from "../state/results.js";
import { isSolved } from "../state/state.js";

const field = byId("boast-text", HTMLInputElement);

/** @param {Store<MeanderState>} store */
export function connectWin(store) {
  // Where there is a Share dialog, the result is sent from that.
  if (!store.state.site.carried) byId("share-what").after(byId("boasting"));
  store.onClick("win-share", openShare, "result");
  store.onClick("win-close", (state) => focusBoard(closeCard(state, true)));
  store.onClick("win-again", closeCard, false);
  onClick("replay", () => store.act(replayGame, store.state.game));
  onClick("boast", async () => {
    const text = writeSharedResult(store.state);
    showIf("boast-text", true);
    if (CAN_SEND) return navigator.share({ text }).catch(() => {});
    const word = (await copyText(text, field))
      ? say("Copied. It gives nothing away.")
      : say("It is selected: copy it from there.");
    const warning = say("Its link opens only on this computer; Share saves a file that plays anywhere.");
    showText("boast-word", IS_LOCAL ? `${word} ${warning}` : word);
  });

  const showBoast = memo((/** @type {string} */ text) => {
    field.value = text;
    showIf("boast-text", false);
    showText("boast-word", "");
  });
  const showOffers = memo((/** @type {string} */ labels) => {
    const buttons = labels
      .split("\n")
      .filter(Boolean)
      .map((label, index) => {
        const onclick = () => store.act((state) => listNextGames(state)[index].action(state));
        return makeElement("button", label, { className: index ? "" : "primary", onclick });
      });
    showContents("win-next", buttons);
  });

  store.show((state) => {
    const result = getShownResult(state);
    const lesson = getLesson(state);
    showIf("win", result && !state.site.embed);
    showIf("win-again", state.isCardClosed && getShownResult(closeCard(state, false)));
    const isWon = state.mode === "play" && state.game.result && isSolved(state);
    showIf("boasting", isWon && !lesson);
    markPage("won", result);
    if (!isWon) return;
    showText("win-title", say("Solved in {result}", { result: describeResult(judgeGame(state.game)) }));
    const streak = state.game.date ? SENTENCES.streak(countStreak(state.results, getLocalDay(state.now))) : "";
    showText("win-note", lesson?.moral ?? `${compareWithBest(state)} ${streak}`.trim());
    showOffers(
      listNextGames(state)
        .map(({ label }) => label)
        .join("\n"),
    );
    showIf("win-actions", !lesson);
    showIf("replay", hasMoves(state.game));
    // The result waits for its strip of squares, but not for a server that has failed.
    byId("boast", HTMLButtonElement).disabled =
      Boolean(getReviewNeed(state)) && !getOutcome(state, getReviewNeed(state));
    showBoast(writeSharedResult(state));
  });
}
