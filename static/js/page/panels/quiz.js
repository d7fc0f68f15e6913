// Predict's button, and the strip under the caption that asks, judges and keeps the score.
/** @import { PageState, Puzzle } from "../../state/page.js" */
/** @import { Question, Quiz } from "../../state/quiz.js" */
/** @import { Stage } from "../page.js" */
/** @import { Store } from "../store.js" */
import { copyText } from "../../browser/clipboard.js";
import {
  byId,
  makeElement,
  markPage,
  onClick,
  scrollIntoSight,
  showContents,
  showIf,
  showText,
} from "../../browser/dom.js";
import { getDigit, isModified, isTyping } from "../../browser/keys.js";
import { memo } from "../../lib/memo.js";
import { say } from "../../lib/words.js";
import { focusBoard } from "../../state/page.js";
import {
  answerQuestion,
  endQuiz,
  getRound,
  getWaitingQuestion,
  goToQuestion,
  startAnotherRound,
  startQuiz,
} from "../../state/quiz.js";
import { PAGE } from "../data.js";

const VERDICTS = [say("Not quite."), say("Right.")];
const MARKS = ["missed", "right"];

/**
 * @template {PageState} S
 * @param {Store<S>} store
 * @param {Puzzle<S>} puzzle
 * @param {Stage<S>} stage
 */
export function connectQuiz(store, puzzle, stage) {
  /** @param {string} said */
  const giveAnswer = (said) => store.act((state) => answerQuestion(state, puzzle.questions(state), said));
  /** @param {S} state */
  const start = (state) => focusBoard(startQuiz(state, puzzle.questions(state)));
  /**
   * @param {S} state
   * @param {"again" | "next"} which
   */
  const goOn = (state, which) => focusBoard(startAnotherRound(state, puzzle.questions(state), which));

  onClick("predict", () => store.act(store.state.quiz ? endQuiz : (puzzle.predict ?? start)));
  store.onClick("next-question", goToQuestion);
  store.onClick("quiz-again", goOn, "again");
  store.onClick("quiz-more", goOn, "next");
  onClick("quiz-copy", async () => {
    const line = `${document.title} · ${byId("prompt").textContent}`;
    showText("quiz-copy", (await copyText(line)) ? say("Copied") : line);
  });
  store.onClick("reveal", (state) => ({ ...endQuiz(state), isAnswerShown: true }));
  document.addEventListener("keydown", (event) => {
    if (!store.state.quiz || event.repeat || isModified(event) || isTyping(event)) return;
    const choice = getWaitingQuestion(store.state, puzzle.questions(store.state))?.choices[(getDigit(event) ?? 0) - 1];
    if (choice) giveAnswer(choice.value);
  });

  const showChoices = memo((/** @type {Question | null} */ asked) => {
    const buttons = asked?.choices.map(({ value, label }) => {
      const onclick = () => giveAnswer(value);
      return makeElement("button", stage.pictureOf?.(value) ?? label, { ariaLabel: label, onclick });
    });
    showContents("choices", buttons);
  });
  store.show((state) => {
    markPage("predicting", state.quiz);
    byId("predict").ariaPressed = String(state.quiz !== null);
    showIf("quiz", state.quiz);
    if (!state.quiz) return;
    const questions = puzzle.questions(state);
    const hadFocus = byId("quiz").contains(document.activeElement);
    const asked = getWaitingQuestion(state, questions);
    showChoices(asked);
    showRound(state.quiz, questions, asked, state.playback.length > 0);
    if (hadFocus) keepFocus(stage.keyTarget?.(state));
  });
}

const showRound = memo(
  (
    /** @type {Quiz} */ quiz,
    /** @type {Question[]} */ questions,
    /** @type {Question | null} */ asked,
    /** @type {boolean} */ hasTrace,
  ) => {
    const { size, marks, total, last, next, isOver } = getRound(quiz, questions);
    const isRight = marks.endsWith("1");
    const verdicts = last?.verdicts ?? VERDICTS;
    const verdict = makeElement("b", verdicts[Number(isRight)], { className: MARKS[Number(isRight)] });
    showContents("verdict", last ? [verdict, " ", last.why] : size && say("Say what will happen, and then see it."));
    const [right, answered] = total;
    const score =
      right === answered
        ? say("Your score: {right} of {size}. Not one miss!", { right, size: answered })
        : say("Your score: {right} of {size}.", { right, size: answered });
    const ending = size ? score : hasTrace ? say("There is nothing to predict here.") : "";
    showText("prompt", asked?.prompt ?? (isOver ? ending : ""));
    showText("next-question", marks.length ? say("Next question") : say("First question"));
    showIf("next-question", !asked && !isOver);
    showIf("quiz-more", isOver && next);
    // A saved page may be homework, whose score needs a way back.
    showText("quiz-copy", isOver && size && PAGE.carried ? say("Copy my score") : "");
    showIf("quiz-again", isOver && questions.length);
    // How many questions are left is not shown: for a maze, that is the answer.
    const pips = [...marks].map((mark) => makeElement("i", [], { className: MARKS[Number(mark)] }));
    showContents("pips", [quiz.earlier[1] && `${quiz.earlier.join("/")} +`, pips]);
    byId("pips").ariaLabel = say("{right} of {answered} right so far", { right, answered });
    // A set's or a friend's line can push the question off a phone. In a frame, this would scroll the page round it.
    if (parent === window) requestAnimationFrame(() => scrollIntoSight("quiz"));
  },
);

/**
 * A button that was pressed has gone, so the keys go to what follows it.
 * @param {HTMLElement | null | undefined} board
 */
function keepFocus(board) {
  const buttons = [...byId("quiz").querySelectorAll("button")].filter((button) => !button.hidden);
  if (!buttons.some((button) => button === document.activeElement))
    (board ?? buttons[0]).focus({ preventScroll: true });
}
