// The browser's history entries, each with a snapshot of the page, so that Back and a reload lose nothing.
import { attempt } from "../browser/attempt.js";
import { loadFromTab, storeInTab } from "../browser/tab-storage.js";

/** Safari throws after 100 history writes in half a minute. */
const MS_BETWEEN_WRITES = 700;

const makeId = () => Math.random().toString(36).slice(2);

/**
 * @template {{unfinished?: unknown}} Snapshot
 * @typedef {() => {path: string, snapshot: Snapshot}} Description Called only when an entry is written.
 */

/** @template {{unfinished?: unknown}} Snapshot */
export class Entries {
  #id = history.state?.id ?? makeId();
  /** @type {Description<Snapshot> | null} */
  #describe = null;
  #isWritten = true;
  #isNew = false;
  #timer = 0;
  /**
   * Entries that were left before their last change was written.
   * @type {Map<string, Snapshot>}
   */
  #late = new Map();
  #storageKey;

  /**
   * @param {string} name Of the page.
   * @param {(snapshot: Snapshot | null) => void} onTravel After Back or Forward.
   */
  constructor(name, onTravel) {
    this.#storageKey = `${name}.tab`;
    addEventListener("popstate", () => {
      if (this.#describe) this.#late.set(this.#id, dropUnfinished(this.#describe().snapshot));
      this.#id = history.state?.id ?? makeId();
      this.#describe = null;
      this.#isNew = false;
      onTravel(this.#late.get(this.#id) ?? history.state?.snapshot ?? null);
    });
    // It is too late to write the entry now, so the very last state waits in the tab's own storage.
    addEventListener("pagehide", () => {
      const last = { id: this.#id, href: location.href, snapshot: this.#describe?.().snapshot };
      storeInTab(this.#storageKey, last);
    });
  }

  /**
   * What this entry showed before a reload, or before another page was visited.
   * @returns {Snapshot | null}
   */
  get earlier() {
    const last = loadFromTab(this.#storageKey);
    // A reload that overtakes a write loses the entry's state, and its id with it.
    const navigation = /** @type {PerformanceNavigationTiming | undefined} */ (
      performance.getEntriesByType("navigation")[0]
    );
    // After the browser's error page, not even that shows: only that something typed at this address was never read.
    const isInterrupted = last?.href === location.href && last.snapshot?.unfinished?.text !== last.snapshot?.text;
    const isThisEntry = last?.id === this.#id || navigation?.type === "reload" || isInterrupted;
    return (isThisEntry && last?.snapshot) || (history.state?.snapshot ?? null);
  }

  /**
   * @param {Description<Snapshot>} describe
   * @param {boolean} isNewEntry Whether Back should return to what was there.
   * @param {boolean} [canWait] Whether the change is too slight to be written before the next one.
   */
  keep(describe, isNewEntry, canWait) {
    if (isNewEntry && this.#describe) {
      this.write();
      this.#id = makeId();
      this.#isNew = true;
    }
    const isFirst = !this.#describe;
    this.#describe = describe;
    this.#isWritten = false;
    if (isFirst || isNewEntry || !(this.#timer || canWait)) this.write();
  }

  write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#isWritten || !this.#describe) return;
    const { path, snapshot } = this.#describe();
    // If the browser has had too many writes, the timer tries again.
    attempt(() => {
      history[this.#isNew ? "pushState" : "replaceState"](
        { id: this.#id, snapshot: dropUnfinished(snapshot) },
        "",
        path,
      );
      this.#isWritten = true;
      this.#isNew = false;
      this.#late.delete(this.#id);
    });
    this.#timer = setTimeout(() => this.write(), MS_BETWEEN_WRITES);
  }
}

/**
 * Back leads to a puzzle, not to the typing that replaced it.
 * @template {{unfinished?: unknown}} Snapshot
 * @param {Snapshot} snapshot
 */
const dropUnfinished = (snapshot) => ({ ...snapshot, unfinished: undefined });
