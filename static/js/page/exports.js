import { send, unreachable } from "../lib/api.js";
import { byId, make } from "../lib/dom.js";
import { PAGE } from "./data.js";

/** A GIF is fetched in pieces, so that the progress shown is real. */
const GIF_PIECES = 8;

/**
 * Have the server make a file, and save it.
 * @param {string} file Such as `frame.png`.
 * @param {string} code Of the link to picture.
 * @param {{route: string, text: string}} trace
 */
export async function exportFile(file, code, trace) {
  const progress = byId("export-progress", HTMLProgressElement);
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const pieces = file === "walk.gif" ? GIF_PIECES : 1;
  /** @type {Blob[]} */
  const parts = [];
  progress.hidden = false;
  progress.removeAttribute("value");
  try {
    for (let piece = 0; piece < pieces; piece++) {
      const picture = `${PAGE.puzzle}/${file}?theme=${theme}&piece=${piece}&pieces=${pieces}`;
      const response = await (file === "trace.json" ? send(trace.route, trace.text) : send(picture, code));
      parts.push(await response.blob().catch(unreachable));
      progress.value = (piece + 1) / pieces;
    }
  } finally {
    progress.hidden = true;
  }
  const href = URL.createObjectURL(new Blob(parts, { type: parts[0].type }));
  make("a", { href, download: `${PAGE.puzzle}-${file}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
