/** @import { PageState, Puzzle, Snapshot } from "../state/page.js" */
/** @import { Store } from "./store.js" */

import { findAll } from "../browser/dom.js";
import { loadFromTab, storeInTab } from "../browser/tab-storage.js";
import { LANGUAGE } from "../lib/words.js";
import { writeCode, writePath } from "../state/link.js";
import { openCode, openSnapshot, takeSnapshot } from "../state/page.js";
import { getAddressLink } from "../state/share.js";
import { askToSolve, typeText } from "../state/text-box.js";
import { cleanTitle } from "../state/title.js";
import { PAGE, readCodeInAddress } from "./data.js";
import { Entries } from "./history-entries.js";

/**
 * A saved page's own link, which in a set's file comes after the set's. Another page may be saved over this one, and
 * must not take on its entries.
 */
const FILE = findAll("meta[name=webviz-link]").at(-1)?.getAttribute("content") ?? undefined;
/** The site round an embed may have chosen its language, which nothing else remembers. */
const EMBEDS_QUERY =
  PAGE.embed && new URLSearchParams(location.search).has("lang") ? `?lang=${document.documentElement.lang}` : "";
const PLAIN_TITLE = `${document.querySelector("h1")?.textContent} · webviz`;

/**
 * Open what the address asks for, now and after Back or Forward, and keep it on a link to what is on screen.
 * @template {PageState} S
 * @param {Store<S>} store
 * @param {Puzzle<S>} puzzle
 * @param {{typed: string | null, isSent: boolean}} early What was in the box before the script ran.
 */
export function connectAddress(store, puzzle, early) {
  /** @type {Entries<Snapshot>} */
  const entries = new Entries(PAGE.puzzle, (snapshot) =>
    snapshot ? store.act(openSnapshot, puzzle, snapshot) : store.act(openCode, readCodeInAddress()),
  );
  const serversTitle = document.title;
  let before = store.state;

  store.show((state) => {
    const link = getAddressLink(puzzle, state);
    if (!link || state.opening !== null || state.isLinkBad) return;
    const describe = () => {
      const code = writeCode(PAGE, link);
      const snapshot = /** @type {Snapshot} */ (takeSnapshot(puzzle, state));
      const isAsServed = snapshot.input === PAGE.opened?.input && !PAGE.opened.view.title;
      document.title = link.view.title
        ? `${cleanTitle(state.title)} · webviz`
        : isAsServed
          ? serversTitle
          : PLAIN_TITLE;
      document.getElementById("open-page")?.setAttribute("href", writePath(PAGE, code, false));
      const standing = puzzle.standingPath?.(state);
      const path = standing ? PAGE.root + standing : writePath(PAGE, code, PAGE.embed);
      return PAGE.carried
        ? { path: location.href, snapshot: { ...snapshot, file: FILE } }
        : { path: path.replace(/#|$/, `${EMBEDS_QUERY}$&`), snapshot };
    };
    entries.keep(describe, state.entry !== before.entry, puzzle.isOnlyLater?.(before, state));
    before = state;
  });

  /** A text on its way from the home page. */
  const handedOver = loadFromTab(`${PAGE.puzzle}.handover`);
  if (handedOver) storeInTab(`${PAGE.puzzle}.handover`, null);
  // A reload of `/daily` asks for the day that it is now, unless it is only for another language.
  const isForToday = PAGE.opened?.daily === "today" && (entries.earlier?.language ?? LANGUAGE.code) === LANGUAGE.code;
  const earlier = isForToday || entries.earlier?.file !== FILE ? null : entries.earlier;
  const first = earlier ?? (PAGE.opened && { ...PAGE.opened, isDefault: !PAGE.linked });
  store.act((state) => {
    const opened = first ? openSnapshot(state, puzzle, first) : openCode(state, readCodeInAddress());
    if (early.typed === null) return handedOver ? askToSolve(typeText(opened, handedOver)) : opened;
    return early.isSent ? askToSolve(typeText(opened, early.typed)) : typeText(opened, early.typed);
  });
}
