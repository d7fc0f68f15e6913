// Results that go to a friend and back: a meander's win, a maze challenge, or a score in Predict.
/** @import { Link, View } from "./link.js" */
/** @import { PageState, Puzzle } from "./page.js" */
import { say } from "../lib/words.js";
import { makeView } from "./link.js";
import { getRound } from "./quiz.js";
import { readTitle, spellTitle } from "./title.js";

/**
 * @typedef {object} Player Any of these may be empty.
 * @property {string} name
 * @property {string} result As docs/links.md spells it.
 * @property {string} solve A meander's moves.
 */

/**
 * @typedef {object} Contest Something on screen that two people can each have a go at.
 * @property {string} id The same for as long as it is the same thing to try.
 * @property {Link} link To a fresh start.
 * @property {Omit<Player, "name"> | null} mine Once it is finished here.
 * @property {(result: string) => string} describe
 * @property {(name: string, result: string) => string} announce A described result, as a sentence.
 */

/** @typedef {{id: string, players: Player[]}} Friends Those in the opened link, and the contest that they tried. */

/** The second player's keys start with `other`. */
const KEY_PREFIXES = ["", "other"];

/**
 * @param {View} view
 * @returns {Player[]}
 */
export const readPlayers = (view) =>
  KEY_PREFIXES.map((prefix) => ({
    name: view[`${prefix}name`] ? readTitle(view[`${prefix}name`]) : "",
    result: view[`${prefix}result`] ?? "",
    solve: view[`${prefix}solve`] ?? "",
  })).filter(({ result, solve }) => result || solve);

/**
 * @param {Link} link
 * @param {Player[]} players
 * @returns {Link}
 */
export function addPlayers({ spelling, view }, players) {
  const fields = players.flatMap((player, at) =>
    Object.entries({ ...player, name: player.name && spellTitle(player.name) }).map(([key, value]) => [
      KEY_PREFIXES[at] + key,
      value,
    ]),
  );
  return { spelling, view: { ...view, ...makeView(Object.fromEntries(fields)) } };
}

/**
 * @template {PageState} S
 * @param {Puzzle<S>} puzzle
 * @param {S} state
 * @returns {Contest | null}
 */
export function getContest(puzzle, state) {
  const { quiz } = state;
  const link = puzzle.link(state);
  if (!quiz || !link) return (link && puzzle.contest?.(state)) ?? null;
  const { isOver, total } = getRound(quiz, puzzle.questions(state));
  const options = puzzle.options?.(state);
  return {
    id: JSON.stringify([puzzle.snapshot(state).input, options]),
    link: { spelling: link.spelling, view: { mode: "try", ...options, at: quiz.earlier[1] ? "0" : `${quiz.from}` } },
    mine: isOver && total[1] ? { result: total.join("."), solve: "" } : null,
    describe(result) {
      const [right, size] = result.split(".").map(Number);
      // For a maze, the number of questions is the answer.
      const percent = Math.floor((100 * right) / Math.max(1, size));
      return isOver ? say("{right} of {size}", { right, size }) : say("{percent}%", { percent });
    },
    announce: (name, result) => say("{name} scored {result}.", { name, result }),
  };
}

/**
 * @param {PageState} state
 * @param {Contest | null} contest
 */
export const listFriends = ({ friends }, contest) => (friends.id === contest?.id ? friends.players : []);

/**
 * Whose results there are: my own beside the latest friend's, or else the friends'.
 * @param {PageState} state
 * @param {Contest} contest
 * @returns {Player[]}
 */
export const listPlayers = (state, contest) =>
  contest.mine
    ? [...listFriends(state, contest).slice(-1), { name: state.name, ...contest.mine }]
    : listFriends(state, contest);

/**
 * The link that carries my result. Where there are two solves, it opens on them side by side.
 * @param {PageState} state
 * @param {Contest} contest
 */
export function getResultLink(state, contest) {
  const players = listPlayers(state, contest);
  const hasTwoSolves = players.filter(({ solve }) => solve).length === 2;
  return addPlayers(hasTwoSolves ? { ...contest.link, view: { mode: "replay" } } : contest.link, players);
}

/**
 * What to call a player who gave no name, too.
 * @param {Player[]} players
 * @param {number} at
 * @param {boolean} isLastMe
 */
export function namePlayer(players, at, isLastMe) {
  if (isLastMe && at === players.length - 1) return say("You");
  return (
    players[at].name ||
    (isLastMe || players.length < 2 ? say("Your friend") : say("Player {number}", { number: at + 1 }))
  );
}
