// What is round a replay: the marks under its scrubber, the summary, and the ways to play its board.
/** @import { Store } from "../../page/store.js" */
/** @import { Review } from "../state/replay.js" */
/** @import { MeanderState } from "../state/state.js" */
import { makeElement, markPage, showContents, showIf, showText } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { focusBoard } from "../../state/page.js";
import { seek } from "../../state/playback.js";
import { SENTENCES } from "../sentences.js";
import { listSolves, playFirst, watchSolves } from "../state/friends.js";
import { listLessons } from "../state/lessons.js";
import { getReplayEvent, getShownReplay, isNewToMe, tryFromHere } from "../state/replay.js";

const MOST_MARKS = 300;

/** @param {Store<MeanderState>} store */
export function connectReview(store) {
  store.onClick("play-first", playFirst);
  store.onClick("their-solve", watchSolves);
  store.onClick("try-here", tryFromHere);

  const showReview = memo((/** @type {Review | undefined} */ review) => {
    const rows = review?.moments
      .filter(({ named }) => named)
      .map(({ kind, at, text }) => {
        const onclick = () => store.act((state) => focusBoard(seek(state, at, "jump")));
        const { site } = store.state;
        const { rule } = (kind === "sticking-point" && getReplayEvent(store.state, at)?.why) || {};
        const lesson = listLessons(store.state).find((each) => rule && each.rule === rule && !site.carried);
        const practice = lesson && makeElement("a", SENTENCES.practise, { href: `${site.root}/sets/${lesson.id}` });
        const label = at ? say("Move {number}. {text}", { number: at, text }) : say("The start. {text}", { text });
        return makeElement("li", [makeElement("button", label, { onclick }), practice], { className: kind });
      });
    showContents("moments", rows);
    showText("summary", review?.summary);
    showContents("chart", review && makeMarks(review));
  });

  store.show((state) => {
    const review = getShownReplay(state);
    const isOffered = isNewToMe(state) && state.playback.position === 0;
    showReview(review);
    const isComparing = state.mode === "replay" && Boolean(state.replay?.players);
    showIf("play-first", isOffered || isComparing);
    showContents("play-first", isNewToMe(state) ? say("Try it yourself first") : say("Back to the board"));
    const solves = state.mode === "play" ? listSolves(state).length : 0;
    showText("their-solve", solves ? (solves > 1 ? say("Compare") : say("Give up and watch")) : "");
    markPage("comparing", isComparing);
    showIf("try-here", review && !isOffered);
    showIf("review", review && !state.site.embed);
  });
}

/**
 * A mark under the scrubber for each moment, as long as that lasted.
 * @param {Review} review
 */
const makeMarks = ({ trace, moments }) =>
  moments
    .filter(({ kind }) => kind !== "passing")
    .slice(0, MOST_MARKS)
    .map(({ kind, at, until }) => {
      const mark = makeElement("i", [], { className: kind });
      mark.style.left = `${(100 * at) / trace.length}%`;
      mark.style.width = `${(100 * (until - at)) / trace.length}%`;
      return mark;
    });
