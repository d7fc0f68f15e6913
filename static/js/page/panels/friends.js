// The line over the picture that tells a friend's result, and then mine beside it.
/** @import { PageState, Puzzle } from "../../state/page.js" */
/** @import { Store } from "../store.js" */

import { showIf, showText } from "../../browser/dom.js";
import { say } from "../../lib/words.js";
import { getContest, listFriends, listPlayers, namePlayer } from "../../state/friends.js";
import { openShare, typeName } from "../../state/share.js";
import { connectName, loadName } from "../stored-name.js";

/**
 * @template {PageState} S
 * @param {Store<S>} store
 * @param {Puzzle<S>} puzzle
 */
export function connectFriends(store, puzzle) {
  store.state = { ...store.state, name: loadName() ?? "" };
  connectName(store, "share-name", typeName);
  store.onClick("send-back", openShare, "result");
  store.show((state) => {
    const contest = state.friends.players.length ? getContest(puzzle, state) : null;
    const hasFriend = listFriends(state, contest).length > 0;
    showIf("friends", hasFriend);
    if (!contest || !hasFriend) return;
    const players = listPlayers(state, contest);
    const lines = players.flatMap((player, at) => {
      if (!player.result) return [];
      const name = namePlayer(players, at, contest.mine !== null);
      const result = contest.describe(player.result);
      return players.length > 1 ? say("{name}: {result}.", { name, result }) : contest.announce(name, result);
    });
    showText("friends-results", lines.join("\n"));
    showIf("send-back", contest.mine);
  });
}
