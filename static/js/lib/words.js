const GROUPED = new Intl.NumberFormat("en");

/** A number with thousands separators. @param {number | bigint} value */
export const grouped = (value) => GROUPED.format(value);

/** `1 step`, `2 steps`. @param {number} count @param {string} noun */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
