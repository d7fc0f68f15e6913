// Writing links, as webviz/core/links.py does. Only the server reads them, and packs long ones.
/** @import { Site } from "./page.js" */

/** @typedef {Record<string, string>} View What a link says besides its puzzle. */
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

/**
 * @param {Pick<Site, "puzzle">} site
 * @param {Link} link
 */
export function writeCode({ puzzle }, { spelling, view }) {
  const body = ["v1", spelling, ...Object.entries(view).map((field) => field.join("."))].join("-");
  const check = crc32(`${puzzle}/${body}`) % 36 ** CHECK_LENGTH;
  return `${body}-${check.toString(36).padStart(CHECK_LENGTH, "0")}`;
}

/**
 * @param {Site} site
 * @param {string} code
 * @param {boolean} isEmbedded
 */
export const writePath = ({ root, puzzle, longestInPath }, code, isEmbedded) =>
  `${root}${isEmbedded ? "/embed" : ""}/${puzzle}/${code.length > longestInPath ? "long#" : ""}${code}`;

/**
 * A view of those fields that have a value.
 * @param {Record<string, string | false | null | undefined>} fields
 */
export const makeView = (fields) =>
  /** @type {View} */ (Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
