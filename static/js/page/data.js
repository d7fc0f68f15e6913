/** @typedef {Record<string, string>} View What a link says besides its puzzle. */

/**
 * @typedef {object} Opened What the server found in a link or a text.
 * @property {string} input The puzzle's canonical text.
 * @property {View} view
 * @property {{kind: string, text: string, cells: number[][]}} [verdict] On a solution in the link.
 */

/**
 * @typedef {object} PageData
 * @property {string} puzzle
 * @property {boolean} embed
 * @property {boolean} linked Whether the page was opened by a link to one puzzle.
 * @property {Opened | null} opened Null where the link is in the fragment.
 * @property {View} alone The view that gives nothing away.
 * @property {number} longestInPath
 * @property {any} tables The puzzle's own.
 */

/** @type {PageData} */
export const PAGE = JSON.parse(document.querySelector("main")?.dataset.page ?? "{}");
