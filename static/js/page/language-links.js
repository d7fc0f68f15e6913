// The links to this page in another language. The server remembers the choice, so addresses need not carry it.
import { byId, findAll, makeElement } from "../browser/dom.js";
import { LANGUAGE, say } from "../lib/words.js";
import { PAGE } from "./data.js";

const PATIENCE_MS = 10_000;
const MS_ON_SCREEN = 6000;

export function connectLanguageLinks() {
  if (PAGE.carried || PAGE.embed) return;
  if (new URLSearchParams(location.search).has("lang")) putInAddress(null);
  const links = findAll("a[hreflang]");
  for (const link of links)
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      if (!(await changeLanguage(link.lang))) showRefusal();
    });
  // Back can bring a page as the browser kept it, from before the choice.
  addEventListener("pageshow", ({ persisted }) => {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const chosen = /\bwebviz-lang=(\w+)/.exec(document.cookie)?.[1] ?? LANGUAGE.code;
    const isKept = persisted || navigation?.type === "back_forward";
    if (isKept && links.some((link) => link.lang === chosen)) changeLanguage(chosen);
  });
}

/**
 * Reload in a language, if the server is there to give it. Unlike following the link, that keeps all that is on the
 * page.
 * @param {string} code
 */
async function changeLanguage(code) {
  const asking = fetch(`${PAGE.root}/?lang=${code}`, { method: "HEAD", signal: AbortSignal.timeout(PATIENCE_MS) });
  const response = await asking.catch(() => null);
  // A host's holding page names no release.
  if (!response?.ok || !response.headers.has("Webviz-Release")) return false;
  putInAddress(code);
  location.reload();
  return true;
}

function showRefusal() {
  const words = say("Changing language needs the server, which can't be reached.");
  const toast = makeElement("div", words, { id: "no-language", className: "row toast", role: "alert" });
  document.getElementById(toast.id)?.remove();
  byId("toasts").append(toast);
  setTimeout(() => toast.remove(), MS_ON_SCREEN);
}

/** @param {string | null} code */
function putInAddress(code) {
  const address = new URL(location.href);
  if (code) address.searchParams.set("lang", code);
  else address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}
