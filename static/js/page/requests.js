import { ApiError, ask } from "../lib/api.js";
import { byId, onClick } from "../lib/dom.js";

const WORKING_AFTER_MS = 200;

/** @type {Set<AbortController>} */
const slow = new Set();
/** @type {{channel: Channel, retry: () => void} | null} */
let failure = null;

/**
 * One line of requests in which only the newest counts, so that a slow old reply never replaces a newer one.
 * While one is slow the page says so; if it fails, the page says why and offers to send it again.
 */
export class Channel {
  /** @type {AbortController | null} */
  #pending = null;

  /** @param {{silent?: boolean, onFailure?: () => void}} [options] A silent one's waits and failures are not shown. */
  constructor({ silent = false, onFailure } = {}) {
    this.silent = silent;
    this.onFailure = onFailure;
  }

  get isWaiting() {
    return this.#pending !== null;
  }

  /**
   * @param {string} route
   * @param {string | Blob | object | undefined} body
   * @param {(reply: any) => void} onReply
   * @param {(error: ApiError) => void} [onRefusal] Takes errors about the input or, if silent, all errors.
   */
  async send(route, body, onReply, onRefusal) {
    this.cancel();
    const request = new AbortController();
    this.#pending = request;
    const timer = setTimeout(
      () => this.silent || this.#pending !== request || markSlow(request, true),
      WORKING_AFTER_MS,
    );
    const outcome = await ask(route, body, request.signal).catch((error) => error);
    clearTimeout(timer);
    if (this.#pending !== request) return;
    this.#pending = null;
    markSlow(request, false);
    if (!(outcome instanceof ApiError)) onReply(outcome);
    else if (onRefusal && (outcome.isAboutInput || this.silent)) onRefusal(outcome);
    else if (!this.silent) showFailure(this, outcome, () => this.send(route, body, onReply, onRefusal));
  }

  /** Drop the reply that is awaited, and the offer to retry. */
  cancel() {
    if (this.#pending) markSlow(this.#pending, false);
    this.#pending?.abort();
    this.#pending = null;
    if (failure?.channel === this) hideFailure();
  }
}

/** @param {AbortController} request @param {boolean} isSlow */
function markSlow(request, isSlow) {
  if (isSlow) slow.add(request);
  else slow.delete(request);
  byId("working").hidden = slow.size === 0;
}

/** @param {Channel} channel @param {ApiError} error @param {() => void} retry */
function showFailure(channel, error, retry) {
  failure = { channel, retry };
  channel.onFailure?.();
  byId("notice").hidden = false;
  byId("notice-text").textContent = `${error.message} Nothing is lost.`;
}

function hideFailure() {
  failure = null;
  byId("notice").hidden = true;
}

onClick("retry", () => failure?.retry());
onClick("dismiss", hideFailure);
