/** The path under which the app is served. */
export const ROOT = document.body.dataset.root ?? "";

/** The server answers within ten seconds; the rest allows for a slow line. */
const PATIENCE_MS = 40_000;

/**
 * @typedef {object} Refusal
 * @property {string} code
 * @property {string} message
 * @property {number} [line]
 * @property {number} [column]
 * @property {{puzzle: string, link: string}} [instead] Another page, where the input would be right.
 */

export class ApiError extends Error {
  /** @param {Refusal} refusal @param {number} status 0 if there was no reply. */
  constructor(refusal, status) {
    super(refusal.message);
    this.refusal = refusal;
    this.isAboutInput = status === 400 || status === 413;
  }
}

/**
 * Send a request under /api/v1. A text is sent as it is, an object as JSON, and no body makes it a GET.
 * @param {string} route
 * @param {string | Blob | object} [body]
 * @param {AbortSignal} [signal]
 */
export async function send(route, body, signal) {
  const isRaw = body === undefined || typeof body === "string" || body instanceof Blob;
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`${ROOT}/api/v1/${route}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { "Content-Type": isRaw ? "text/plain" : "application/json" },
    body: isRaw ? body : JSON.stringify(body),
    signal: signal ? (AbortSignal.any?.([signal, timeout]) ?? signal) : timeout,
  }).catch(unreachable);
  if (response.ok) return response;
  const reply = await response.json().catch(() => null);
  const fallback = response.status === 413 ? "The input is too large." : "The server is busy or not working just now.";
  throw new ApiError(reply?.error ?? { code: "server", message: fallback }, response.status);
}

/**
 * The JSON reply to a request.
 * @param {Parameters<typeof send>} request
 * @returns {Promise<any>}
 */
export const ask = async (...request) => (await send(...request)).json().catch(unreachable);

/** @returns {never} */
export function unreachable() {
  throw new ApiError({ code: "unreachable", message: "The server can't be reached." }, 0);
}
