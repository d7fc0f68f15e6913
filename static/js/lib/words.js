/** A whole number with thousands separators. Starting `Intl` for this would cost a slow phone a tenth of a second. @param {number | bigint} value */
export const grouped = (value) => String(value).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** `1 step`, `2 steps`. @param {number} count @param {string} noun */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** `a`, `a and b`, `a, b, and c`. @param {string[]} items */
export const listed = (items) =>
  items.length < 3 ? items.join(" and ") : `${items.slice(0, -1).join(", ")}, and ${items.at(-1)}`;
