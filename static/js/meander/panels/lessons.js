// The way past the first lesson, and the link that offers one.
/** @import { Store } from "../../page/store.js" */
/** @import { Lesson } from "../state/lessons.js" */
/** @import { MeanderState } from "../state/state.js" */
import { byId, showIf } from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { writeCode, writePath } from "../../state/link.js";
import { SENTENCES } from "../sentences.js";
import { getLesson, isNewcomer, listLessons, openLesson } from "../state/lessons.js";
import { isChoosing, orderDaily } from "../state/orders.js";
import { getReason } from "../state/reasons.js";
import { isSolved } from "../state/state.js";

const link = byId("to-lesson", HTMLAnchorElement);

/**
 * The lesson on the idea that the reason on show uses or, for a newcomer, the first one.
 * @param {MeanderState} state
 */
function findLessonOnOffer(state) {
  if (state.site.embed || state.site.carried || state.isPresenting) return undefined;
  if (state.step === null)
    return isNewcomer(state) &&
      ["play", "watch"].includes(state.mode) &&
      !state.quiz &&
      !state.spoiler &&
      !isChoosing(state)
      ? listLessons(state)[0]
      : undefined;
  return listLessons(state).find(
    (lesson) => lesson.rule && lesson.rule === getReason(state)?.rule && lesson !== getLesson(state),
  );
}

/** @param {Store<MeanderState>} store */
export function connectLessons(store) {
  store.onClick("skip", orderDaily);
  link.addEventListener("click", (event) => {
    const lesson = findLessonOnOffer(store.state);
    if (!lesson || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    store.act(openLesson, lesson);
  });

  const showLink = memo((/** @type {Lesson | undefined} */ lesson) => {
    const { site } = store.state;
    showIf("to-lesson", lesson);
    if (!lesson) return;
    link.href = writePath(
      site,
      writeCode(site, { spelling: lesson.clues, view: { mode: "play", lesson: lesson.id } }),
      false,
    );
    link.textContent = lesson.rule ? say("Lesson") : say("New here? Learn in a minute");
    link.ariaLabel = lesson.rule && SENTENCES.lessonName(lesson.title);
  });
  store.show((state) => {
    showLink(findLessonOnOffer(state));
    showIf("skip", state.mode === "play" && getLesson(state)?.rule === null && !isSolved(state) && !state.spoiler);
  });
}
