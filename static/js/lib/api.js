// Talking to the server.
/** @import { Need, Outcome, Refusal } from "../state/replies.js" */

import { SENTENCES } from "../state/sentences.js";
import { parsed } from "./json.js";

/** The server gives up after ten seconds. A large body gets more time, for a slow line. */
const PATIENCE_MS = 12_000;
const BYTES_PER_MS = 50;
/** Errors that say nothing about the input, so that sending it again may help. */
const PASSING_ERRORS = ["busy", "out-of-time", "worker-lost", "internal-server-error", "server"];

/**
 * Send a request, and say how it ended. This never throws.
 * @param {string} root The app's address. @param {Need} need @param {AbortController} control Aborts it.
 * @returns {Promise<Outcome>}
 */
export async function ask(root, need, control) {
  let [timer, isLate] = [0, false];
  /** @param {number} bytes */
  const allowTimeFor = (bytes) => {
    clearTimeout(timer);
    timer = setTimeout(
      () => {
        isLate = true;
        control.abort();
      },
      PATIENCE_MS + bytes / BYTES_PER_MS,
    );
  };
  try {
    allowTimeFor(need.body?.length ?? 0);
    const response = await fetch(`${root}/api/v1/${need.route}`, {
      method: need.body === undefined ? "GET" : "POST",
      headers: { "Content-Type": need.sendsJson ? "application/json" : "text/plain" },
      body: need.body,
      signal: control.signal,
    });
    allowTimeFor(Number(response.headers.get("Content-Length")));
    if (response.ok && need.gets)
      return { need, reply: await (need.gets === "file" ? response.blob() : response.text()) };
    // A proxy's error page is not JSON.
    const reply = parsed(await response.text());
    return response.ok && reply && !reply.error ? { need, reply } : unanswered(need, reply?.error, response.status);
  } catch {
    return { need, failure: isLate ? SENTENCES.tooSlow : SENTENCES.unreachable };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Need} need @param {Refusal | undefined} error @param {number} status @returns {Outcome} */
function unanswered(need, error, status) {
  const fromProxy =
    status === 413
      ? { code: "too-large", message: SENTENCES.tooLarge }
      : { code: "server", message: SENTENCES.notWorking };
  const refusal = error?.message ? error : fromProxy;
  return need.mayBeRefused && !PASSING_ERRORS.includes(refusal.code)
    ? { need, refusal }
    : { need, failure: refusal.message };
}
