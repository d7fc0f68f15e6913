// Writing links, as webviz/links.py does. Only the server reads them, and packs long ones.
/** @import { View } from "./data.js" */
import { ROOT } from "../lib/api.js";
import { PAGE } from "./data.js";

/** @typedef {{spelling: string, view: View}} Link */

const CHECK_LENGTH = 5;
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** @param {string} text */
function crc32(text) {
  let crc = -1;
  for (let at = 0; at < text.length; at++) crc = CRC_TABLE[(crc ^ text.charCodeAt(at)) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** @param {Link} link */
export function codeOf({ spelling, view }) {
  const body = ["v1", spelling, ...Object.entries(view).map((field) => field.join("."))].join("-");
  const check = crc32(`${PAGE.puzzle}/${body}`) % 36 ** CHECK_LENGTH;
  return `${body}-${check.toString(36).padStart(CHECK_LENGTH, "0")}`;
}

/** @param {Link} link @param {boolean} embedded */
export function pathOf(link, embedded) {
  const code = codeOf(link);
  return `${ROOT}${embedded ? "/embed" : ""}/${PAGE.puzzle}/${code.length > PAGE.longestInPath ? "long#" : ""}${code}`;
}

/** The code in the address bar. */
export function codeInAddress() {
  const last = location.pathname.split("/").findLast(Boolean) ?? "";
  return last === "long" ? location.hash.slice(1) : last;
}
