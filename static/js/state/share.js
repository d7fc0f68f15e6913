// The Share dialog. Its link is worked out from the state every time, so it is always that of the puzzle on screen.
/** @import { Link } from "./link.js" */
/** @import { PageState, Puzzle } from "./page.js" */
/** @import { Need } from "./replies.js" */

import { addPlayers, getContest, getResultLink, listFriends } from "./friends.js";
import { makeView, writeCode, writePath } from "./link.js";
import { forgetFailures, getOutcome, getReply } from "./replies.js";
import { getReadingNeed } from "./text-box.js";
import { spellTitle } from "./title.js";

/** A name or a title that is being typed gets its preview at a pause. */
const PREVIEW_AFTER_MS = 250;

/** @typedef {"url" | "embed" | "markdown"} Field */
/** @typedef {"moment" | "alone" | "solution" | "replay" | "result"} Choice */

/**
 * @typedef {object} Share
 * @property {Choice} choice
 * @property {boolean} isQrLarge
 * @property {{field: Field, hasWorked: boolean | null} | null} copy Null in `hasWorked` means not yet done.
 * @property {{file: string, theme: string} | null} saving
 */

/**
 * @template {PageState} S
 * @param {S} state
 * @param {Partial<Share>} change
 * @returns {S}
 */
const setShare = (state, change) => ({ ...state, share: state.share && { ...state.share, ...change } });

/**
 * @template {PageState} S
 * @param {S} state
 * @param {Choice} choice
 * @returns {S}
 */
export const openShare = (state, choice) => ({
  ...forgetFailures(state),
  share: { choice, isQrLarge: state.share?.isQrLarge ?? false, copy: null, saving: null },
});

/**
 * @template {PageState} S
 * @param {S} state
 * @returns {S}
 */
export const closeShare = (state) => ({ ...state, share: null });

/**
 * @template {PageState} S
 * @param {S} state
 * @returns {S}
 */
export const resizeQr = (state) => setShare(state, { isQrLarge: !state.share?.isQrLarge });

/**
 * @template {PageState} S
 * @param {S} state
 * @param {Field} field
 * @returns {S}
 */
export const askToCopy = (state, field) => setShare(forgetFailures(state), { copy: { field, hasWorked: null } });

/**
 * @template {PageState} S
 * @param {S} state
 * @param {boolean} hasWorked
 * @returns {S}
 */
export function noteCopied(state, hasWorked) {
  const copy = state.share?.copy;
  return copy ? setShare(state, { copy: { ...copy, hasWorked: copy.hasWorked || hasWorked } }) : state;
}

/**
 * @template {PageState} S
 * @param {S} state
 * @param {string} file Such as `frame.png`.
 * @param {string} theme
 * @returns {S}
 */
export const askToSave = (state, file, theme) => setShare(forgetFailures(state), { saving: { file, theme } });

/**
 * The link that is chosen, or why there is none.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {Link | "waiting" | "unsolvable"}
 */
export function getChosenLink(puzzle, state) {
  const reading = getReadingNeed(state.box, state.site.puzzle);
  const moment = puzzle.link(state);
  if (!moment || !state.share || (reading && !getOutcome(state, reading)?.refusal)) return "waiting";
  const contest = getContest(puzzle, state);
  const bare = { ...moment, view: { ...state.site.alone, ...puzzle.options?.(state) } };
  const link = {
    moment: () => moment,
    alone: () => (state.quiz ? bare : (contest?.link ?? bare)),
    solution: () => puzzle.solutionLink(state),
    replay: () => puzzle.replayLink?.(state) ?? moment,
    result: () => (contest?.mine ? getResultLink(state, contest) : moment),
  }[state.share.choice]();
  return typeof link === "string" ? link : addTitleAndTab(state, link);
}

/**
 * @template {Link | null} L
 * @param {PageState} state
 * @param {L} link
 * @returns {L}
 */
function addTitleAndTab(state, link) {
  const added = makeView({ tab: state.tab === "program" && state.tab, title: state.title && spellTitle(state.title) });
  return link && { ...link, view: { ...link.view, ...added } };
}

/**
 * @template {PageState} S
 * @param {S} state
 * @param {string} title
 * @returns {S}
 */
export const typeTitle = (state, title) => ({ ...setShare(state, { copy: null, saving: null }), title });

/**
 * @template {PageState} S
 * @param {S} state
 * @param {string} name
 * @returns {S}
 */
export const typeName = (state, name) => ({ ...typeTitle(state, state.title), name });

/**
 * @param {PageState} state
 * @param {Link} link
 * @returns {Need}
 */
export const getMarkdownNeed = ({ site }, link) => ({
  route: `${site.puzzle}/post.md`,
  body: writeCode(site, link),
  gets: "text",
});

/**
 * Whether an address leads to whichever computer opens it.
 * @param {string} origin
 */
export const isLoopback = (origin) =>
  /^((.*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(origin).hostname);

/**
 * @param {PageState} state
 * @param {Link} link
 * @returns {Need}
 */
const getShorteningNeed = ({ site }, link) => ({ route: `${site.puzzle}/share`, body: writeCode(site, link) });

/**
 * A link's addresses. The page's own work at once; the server's are shorter where they are long, and have a QR code.
 * @param {PageState} state
 * @param {Link} link
 * @returns {{url: string, embed: string, qr?: string[] | null, title?: string, description?: string}}
 */
export function getAddresses(state, link) {
  const need = getShorteningNeed(state, link);
  const url = state.site.origin + writePath(state.site, need.body ?? "", false);
  const embed = state.site.origin + writePath(state.site, need.body ?? "", true);
  return getReply(state, need) ?? { url, embed };
}

/**
 * The request for the file being saved.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {Need | null}
 */
export function getFileNeed(puzzle, state) {
  const link = getChosenLink(puzzle, state);
  if (!state.share?.saving || typeof link === "string") return null;
  const { file, theme } = state.share.saving;
  return { route: `${state.site.puzzle}/${file}?theme=${theme}`, body: writeCode(state.site, link), gets: "file" };
}

/**
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {(Need | null)[]}
 */
export function listShareNeeds(puzzle, state) {
  const link = state.share ? getChosenLink(puzzle, state) : "waiting";
  if (typeof link === "string") return [];
  const markdown = state.share?.copy?.field === "markdown" ? getMarkdownNeed(state, link) : null;
  return [getShorteningNeed(state, link), getPreviewNeed(state, link), markdown, getFileNeed(puzzle, state)];
}

/**
 * A page is kept or published, so its name has its title and its link's check.
 * @param {PageState} state
 * @param {string} file
 * @param {string} code
 */
function nameFile({ site, title }, file, code) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return file === "page.html"
    ? `${[site.puzzle, ...words, code.split("-").at(-1)].join("-")}.html`
    : `${site.puzzle}-${file}`;
}

/**
 * Hand over the file being saved once it is here.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {S}
 */
export function takeInSavedFile(puzzle, state) {
  if (!state.share?.saving) return state;
  const need = getFileNeed(puzzle, state);
  const contents = need && getReply(state, need);
  if (!contents) return state;
  const { file } = state.share.saving;
  const download = { name: nameFile(state, file, need.body ?? ""), contents, code: need.body, file };
  return { ...setShare(state, { saving: null }), download };
}

/**
 * The link to what is on screen, a friend's result included.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 */
export function getAddressLink(puzzle, state) {
  const link = puzzle.link(state);
  const friends =
    link && state.friends.players.length && !link.view.othersolve && listFriends(state, getContest(puzzle, state));
  return addTitleAndTab(state, friends ? addPlayers(link, friends) : link);
}

/**
 * What somebody who presses Share most likely means to send.
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {Choice}
 */
export function suggestChoice(puzzle, state) {
  const view = puzzle.link(state)?.view ?? {};
  if (view.moves) return "replay";
  if (getContest(puzzle, state)?.mine) return "result";
  return puzzle.isWon?.(state) || view.mode === "edit" ? "alone" : "moment";
}

/**
 * The picture that a chat would show for a link.
 * @param {PageState} state
 * @param {Link} link
 * @returns {Need}
 */
export const getPreviewNeed = ({ site }, link) => ({
  route: `${site.puzzle}/preview.png`,
  body: writeCode(site, link),
  gets: "file",
  isBackground: true,
  delayMs: PREVIEW_AFTER_MS,
});
