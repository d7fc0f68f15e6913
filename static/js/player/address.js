/** @import { Link } from "../page/link.js" */
import { PAGE } from "../page/data.js";
import { pathOf } from "../page/link.js";

/** Safari throws after 100 history writes in half a minute. */
const MS_BETWEEN_WRITES = 700;
const PLAIN_TITLE = `${document.querySelector("h1")?.textContent} · webviz`;

/** Keeps the address bar on a link to what is on screen. */
export class Address {
  /** @type {{link: Link, state: unknown} | null} */
  #unwritten = null;
  #timer = 0;
  #isNewEntry = false;
  /** The server's title, which is true only of the first puzzle. */
  #first = { title: document.title, spelling: "" };

  /** @param {Link} link @param {unknown} [state] Kept with the entry, across a reload too. */
  set(link, state = null) {
    this.#unwritten = { link, state };
    if (!this.#timer || this.#isNewEntry) this.#write();
  }

  /** Let Back return to what is on screen now: the next address gets an entry of its own. */
  startEntry() {
    if (this.#unwritten) this.#write();
    this.#isNewEntry = true;
  }

  /** Drop what is not yet written, because Back or Forward has left that entry. */
  abandon() {
    this.#unwritten = null;
    this.#isNewEntry = false;
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#unwritten) return;
    const { link, state } = this.#unwritten;
    const path = pathOf(link, PAGE.embed);
    try {
      history[this.#isNewEntry ? "pushState" : "replaceState"](state, "", path);
      this.abandon();
    } catch {
      // The browser has had too many writes; the timer tries again.
    }
    this.#first.spelling ||= link.spelling;
    document.title = link.spelling === this.#first.spelling ? this.#first.title : PLAIN_TITLE;
    document.getElementById("open-page")?.setAttribute("href", pathOf(link, false));
    this.#timer = setTimeout(() => this.#write(), MS_BETWEEN_WRITES);
  }
}
