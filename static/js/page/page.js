/** @import { ApiError } from "../lib/api.js" */
/** @import { Opened, View } from "./data.js" */
/** @import { Sharing } from "./share.js" */
import { all, byId } from "../lib/dom.js";
import { Address } from "../player/address.js";
import { Controls } from "../player/controls.js";
import { Player } from "../player/player.js";
import { PAGE } from "./data.js";
import { PuzzleForm } from "./form.js";
import { codeInAddress } from "./link.js";
import { Channel } from "./requests.js";
import { ShareDialog } from "./share.js";

const TYPING_PAUSE_MS = 350;
const LONG_CAPTION = 145;
const FASTEST_READABLE = 4;

/**
 * @typedef {object} Hooks What a puzzle gives its page.
 * @property {(opened: Opened) => void} open Show a link.
 * @property {(text: string, how: "solve" | "load") => void} submit
 * @property {(opened: Opened) => void} [typed] The text box holds a puzzle, and typing has paused.
 * @property {() => void} [onFailure] The server did not answer, so the picture stays as it was.
 * @property {() => void} onMove
 * @property {() => void} onFrame
 * @property {Sharing} sharing
 */

/** What all puzzle pages have: the text box, player, caption, address bar and Share dialog. */
export class Page {
  address = new Address();
  /** The request for the puzzle on screen. */
  loading = new Channel({ onFailure: () => this.hooks.onFailure?.() });
  #typing = new Channel({ silent: true });
  #typingTimer = 0;
  #rules = all("[data-rule]");

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    this.form = new PuzzleForm((text, how) => {
      this.stopReading();
      hooks.submit(text, how);
    });
    this.player = new Player({
      onMove: () => {
        this.controls.update();
        // A screen reader can't keep up with more than the ordinary speed.
        byId("caption").ariaBusy = String(this.player.isPlaying && this.player.speed > 1);
        hooks.onMove();
      },
      onFrame: hooks.onFrame,
    });
    this.controls = new Controls(this.player);
    this.share = new ShareDialog(hooks.sharing, () => this.player.pause());
    if (hooks.typed) this.form.onInput((text) => this.#readSoon(text));
  }

  /** Show what the address asks for, now and after Back or Forward. */
  start() {
    addEventListener("popstate", () => this.#openAddress());
    if (PAGE.opened) this.hooks.open(PAGE.opened);
    else this.#openAddress();
  }

  /**
   * Send a text to a route. If it is refused, the box says why and the picture stays.
   * @param {string} route @param {string} text @param {(reply: any) => void} onReply
   */
  send(route, text, onReply) {
    const accept = (/** @type {any} */ reply) => {
      if (this.form.text === text) this.form.accept(text);
      onReply(reply);
    };
    this.loading.send(route, text, accept, ({ refusal }) => this.form.refuse(refusal));
  }

  /**
   * Hand a trace to the player. It plays from the start, unless the view names a position or wants no spoiler.
   * @param {number} length @param {(position: number) => number} duration @param {View} view
   */
  present(length, duration, { at, mode }) {
    this.controls.suit(length);
    this.player.load(length, duration, at === "end" ? length : Number(at ?? 0));
    if (at === undefined && !mode) this.player.play();
  }

  /** Bring the board into sight, and give the keys to the player. */
  turnToBoard() {
    const { top, bottom } = byId("board").getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) byId("board").parentElement?.scrollIntoView();
    if (document.activeElement?.matches("#form button")) byId("play").focus({ preventScroll: true });
  }

  /** Set the caption, and light the rules now acting. @param {string | (Node | string)[]} text @param {unknown[]} rules */
  say(text, rules = []) {
    const parts = typeof text === "string" ? [text] : text;
    const words = parts.map((part) => (typeof part === "string" ? part : part.textContent)).join("");
    if (byId("caption").textContent !== words) byId("caption").replaceChildren(...parts);
    byId("caption").parentElement?.classList.toggle("long", words.length > LONG_CAPTION);
    const wouldFlicker = this.player.isPlaying && this.player.speed > FASTEST_READABLE;
    for (const rule of this.#rules) {
      const isActing = !wouldFlicker && rules.includes(rule.dataset.rule);
      if (isActing !== Boolean(rule.ariaCurrent)) rule.ariaCurrent = isActing ? "true" : null;
    }
  }

  /** Forget typing that has not reached the board yet. */
  stopReading() {
    clearTimeout(this.#typingTimer);
    this.#typing.cancel();
  }

  /** @param {string} text */
  #readSoon(text) {
    this.stopReading();
    const read = () =>
      this.#typing.send(`read?puzzle=${PAGE.puzzle}&quiet=1`, text, (reply) => {
        if (reply.error) return;
        this.form.accept(text);
        this.hooks.typed?.(reply);
      });
    this.#typingTimer = setTimeout(read, TYPING_PAUSE_MS);
  }

  #openAddress() {
    this.player.pause();
    this.address.abandon();
    this.stopReading();
    /** @param {Opened} opened */
    const open = (opened) => {
      this.form.show(opened.input);
      this.hooks.open(opened);
    };
    /** @param {ApiError} error */
    const refuse = ({ message }) => {
      this.form.complain(`${message} Copy all of it, or ask the sender for it again.`);
      this.say("This link can't be opened. You can enter a puzzle, or choose an example.");
    };
    if (codeInAddress() === PAGE.puzzle && PAGE.opened) open(PAGE.opened);
    else this.loading.send(`${PAGE.puzzle}/open`, codeInAddress(), open, refuse);
  }
}
