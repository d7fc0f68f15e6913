/** @import { PageState, Puzzle } from "../state/page.js" */
/** @import { Caption } from "./panels/caption.js" */
/** @import { Program } from "./panels/program.js" */
import { byId, markPage, scrollIntoSight, showText } from "../browser/dom.js";
import { ignoreSecondPresses } from "../browser/second-press.js";
import { Animator } from "../canvas/animator.js";
import { memo } from "../lib/memo.js";
import { say } from "../lib/words.js";
import { findCauseOfWait, listNeeds, update } from "../state/page.js";
import { advanceTo } from "../state/playback.js";
import { getTabs } from "../state/tabs.js";
import { cleanTitle } from "../state/title.js";
import { connectAddress } from "./address.js";
import { fitFrame } from "./frame.js";
import { showCaption } from "./panels/caption.js";
import { connectForm, leaveFor } from "./panels/form.js";
import { connectFriends } from "./panels/friends.js";
import { connectControls } from "./panels/player.js";
import { connectPresenting } from "./panels/presenting.js";
import { connectProgram } from "./panels/program.js";
import { connectQuiz } from "./panels/quiz.js";
import { connectSet } from "./panels/set-place.js";
import { connectShare } from "./panels/share.js";
import { connectTabs } from "./panels/tabs.js";
import { connectServer } from "./requests.js";
import { Store } from "./store.js";

const NO_PUZZLE = say("This link can't be opened. You can enter a puzzle instead.");
const WAITING_FOR = { server: say("Waiting for the server"), text: say("Waiting: what you typed is not a puzzle yet") };

/**
 * What a puzzle gives its page besides its pure functions.
 * @template {PageState} S
 * @typedef {object} Stage
 * @property {(state: S) => Caption} caption
 * @property {(state: S, position: number) => number} duration Milliseconds for the event that leads to a position.
 * @property {() => void} redraw
 * @property {(state: S) => Program | null} program
 * @property {(value: string) => Node} [pictureOf] For the button of one of Predict's choices, in place of its words.
 * @property {(state: S) => HTMLElement | null} [keyTarget] What gets the focus with a new puzzle, if not the stage.
 * @property {Parameters<typeof connectControls<S>>[1]} [buttons] More for the player bar.
 */

/**
 * A puzzle page's store, with all that the pages have in common connected to it.
 * @template {PageState} S
 * @extends {Store<S>}
 */
export class Page extends Store {
  /**
   * @param {Puzzle<S>} puzzle
   * @param {S} state
   * @param {Stage<S>} stage
   */
  constructor(puzzle, state, stage) {
    super(state, (before, action) => update(puzzle, before, action));
    this.puzzle = puzzle;
    this.stage = stage;
    this.animator = new Animator({
      duration: (position) => stage.duration(this.state, position),
      onAdvance: (position, isPlaying) => this.act(advanceTo, position, isPlaying),
      onFrame: stage.redraw,
    });
    this.show(({ playback }) => this.animator.follow(playback));
  }

  /** Connect the common parts after the puzzle's own, and open what the address asks for. */
  start() {
    const { puzzle, stage } = this;
    ignoreSecondPresses();
    const early = connectForm(this);
    connectControls(this, stage.buttons ?? []);
    connectShare(this, puzzle);
    connectFriends(this, puzzle);
    connectSet(this, puzzle);
    connectPresenting(this);
    fitFrame();
    connectTabs(this, puzzle);
    connectProgram(this, (state) => (getTabs(puzzle, state).open === "program" ? stage.program(state) : null));
    connectQuiz(this, puzzle, stage);
    connectServer(this, (state) => listNeeds(puzzle, state));
    const turnOnce = memo(
      (/** @type {number} */ turns) =>
        turns && bringBoardIntoSight(stage.keyTarget?.(this.state), this.state.quiz !== null),
    );
    this.show((state) => {
      const waiting = findCauseOfWait(puzzle, state);
      const caption =
        puzzle.link(state) && !state.isLinkBad ? stage.caption(state) : { text: waiting ? "" : NO_PUZZLE };
      showCaption(caption, state.playback);
      markPage("waiting", waiting);
      showText("waiting", waiting ? WAITING_FOR[waiting] : "");
      markPage("bad-link", state.isLinkBad);
      showText("link-title", cleanTitle(state.title));
      stage.redraw();
      turnOnce(state.turnsToBoard);
    });
    connectAddress(this, puzzle, early);
    this.show(({ destination }) => leaveFor(destination));
  }
}

/**
 * Bring the board into sight, with Predict's question, and take the keys from whatever was pressed.
 * @param {HTMLElement | null | undefined} target
 * @param {boolean} isPredicting
 */
function bringBoardIntoSight(target, isPredicting) {
  const { top, bottom } = byId("board").getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) byId("stage").scrollIntoView();
  if (isPredicting) scrollIntoSight("quiz");
  (target ?? byId("stage")).focus({ preventScroll: true });
}
