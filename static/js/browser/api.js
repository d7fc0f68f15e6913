// Talking to the server.
/** @import { Need, Outcome, Refusal } from "../state/replies.js" */

import { parseJson } from "../lib/json.js";
import { LANGUAGE, say } from "../lib/words.js";
import { SENTENCES } from "../state/sentences.js";

/** The server replies within ten seconds, if only with `busy`. A large body gets more time, for a slow line. */
const PATIENCE_MS = 12_000;
const BYTES_PER_MS = 50;
/** Errors that say nothing about the input, so that sending it again may help. */
const PASSING_ERRORS = ["busy", "out-of-time", "worker-lost", "internal-server-error", "server"];

/** A free host wakes within a minute or two, and makes a GIF for each of a class within ten. */
const MOST_TRIES = 100;
/** What a host answers with, on a page of its own, while it starts the app. Some give that page the status 200. */
const ASLEEP_STATUSES = [502, 503, 504];
const MS_BETWEEN_TRIES = 2000;
const WAKING = say("Waking up the server. This can take a minute…");

/**
 * Send a request, again and again while the server is busy or asleep, and say how it ended. This never throws.
 * @param {string} root The app's address.
 * @param {Need} need
 * @param {AbortController} control Aborts it.
 * @param {(word?: string) => void} [onWait] Gets the latest word on why it takes so long.
 * @returns {Promise<Outcome>}
 */
export async function sendRequest(root, need, control, onWait) {
  for (let tries = 1; ; tries++) {
    const { isBusy, isAsleep, ...outcome } = await sendOnce(root, need, control);
    if (!(isBusy || isAsleep) || tries >= MOST_TRIES) return outcome;
    onWait?.(isBusy ? outcome.failure : WAKING);
    // Uneven, so that those who were refused together don't come back together.
    await new Promise((resume) => setTimeout(resume, MS_BETWEEN_TRIES * (0.5 + Math.random())));
  }
}

/**
 * @param {string} root
 * @param {Need} need
 * @param {AbortController} control
 * @returns {Promise<Outcome & {isBusy?: boolean, isAsleep?: boolean}>}
 */
async function sendOnce(root, need, control) {
  let timer = 0;
  let isLate = false;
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
    const body = need.bytes ?? need.body;
    allowTimeFor(need.bytes?.byteLength ?? need.body?.length ?? 0);
    const response = await fetch(`${root}/api/v1/${addLanguage(need.route)}`, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        "Content-Type": need.sendsJson ? "application/json" : "text/plain",
        ...(need.hasSpare && { "Webviz-Spare": need.isBackground ? "keep" : "use" }),
      },
      body,
      signal: control.signal,
    });
    allowTimeFor(Number(response.headers.get("Content-Length")));
    // A saved page is HTML, as a host's holding page is, so only our header tells them apart.
    if (response.ok && need.gets && response.headers.has("Webviz-Release"))
      return { need, reply: await (need.gets === "file" ? response.blob() : response.text()) };
    // A proxy's error page is not JSON.
    const reply = parseJson(await response.text());
    if (response.ok && reply instanceof Object && !reply.error && !need.gets) return { need, reply };
    if (!reply?.error?.code && (response.ok || ASLEEP_STATUSES.includes(response.status)))
      return { need, failure: SENTENCES.notWorking, isAsleep: true, isUnreached: true };
    return { ...explainFailure(need, reply?.error, response.status), isBusy: reply?.error?.code === "busy" };
  } catch {
    return { need, failure: isLate ? SENTENCES.tooSlow : say("The server can't be reached."), isUnreached: true };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The API answers in English unless it is asked for another language.
 * @param {string} route
 */
const addLanguage = (route) =>
  LANGUAGE.code === "en" ? route : `${route}${route.includes("?") ? "&" : "?"}lang=${LANGUAGE.code}`;

/**
 * @param {Need} need
 * @param {Refusal | undefined} error
 * @param {number} status
 * @returns {Outcome}
 */
function explainFailure(need, error, status) {
  const fromProxy =
    status === 413
      ? { code: "too-large", message: say("The input is too large.") }
      : { code: "server", message: SENTENCES.notWorking };
  const refusal = error?.message ? error : fromProxy;
  return need.mayBeRefused && !PASSING_ERRORS.includes(refusal.code)
    ? { need, refusal }
    : { need, failure: refusal.message };
}
