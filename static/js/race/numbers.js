// Every race quantity is a BigInt. Only a ratio between two of them ever becomes a float.
import { copy } from "../lib/clipboard.js";
import { byId, make } from "../lib/dom.js";
import { grouped } from "../lib/words.js";

const PRECISION = 2n ** 40n;
const LONGEST_WHOLE = 24;

/** @param {bigint} part @param {bigint} whole */
export const ratio = (part, whole) => Number((part * PRECISION) / whole) / Number(PRECISION);

/** @param {bigint} value @param {number} share */
export const scaled = (value, share) =>
  (value * BigInt(Math.round(share * Number(PRECISION))) + PRECISION / 2n) / PRECISION;

/** Math.min and Math.max take no BigInt. @param {bigint[]} values */
const sorted = (values) => values.sort((a, b) => Number(a > b) - Number(a < b));

/** @param {...bigint} values */
export const least = (...values) => sorted(values)[0];

/** @param {...bigint} values */
export const most = (...values) => sorted(values)[values.length - 1];

/** @type {Map<bigint, string>} Writing out thousands of digits is too slow to repeat in every frame. */
const labels = new Map();

/** A number that fits a label on the canvas. @param {bigint} value */
export function short(value) {
  if (value < 10n ** 15n) return grouped(value);
  if (labels.size > 200) labels.clear();
  if (!labels.has(value)) labels.set(value, String(value).replace(/^(\d{4})\d*(\d{4})$/, "$1…$2"));
  return labels.get(value) ?? "";
}

/** A number as a button that copies all its digits. @param {bigint | string} value */
export function copyable(value, { isCramped = false } = {}) {
  const digits = String(value);
  const text = isCramped
    ? digits.replace(/^(\d{3})\d{3,}(\d{3})$/, "$1…$2")
    : digits.length > LONGEST_WHOLE
      ? `${digits.slice(0, 6)}…${digits.slice(-6)} (${grouped(digits.length)} digits)`
      : digits;
  const onclick = async () => {
    const copied = await copy(digits);
    byId("copied").textContent = copied ? "Copied." : "Copying is blocked.";
    setTimeout(() => byId("copied").replaceChildren(), 2000);
  };
  return make("button", { type: "button", className: "number", title: "Copy", onclick }, text);
}
