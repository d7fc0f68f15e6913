// Values that outlast a reload or a visit to another page, but not their tab.
import { parseJson } from "../lib/json.js";
import { attempt } from "./attempt.js";

/** @param {string} name */
export const loadFromTab = (name) => parseJson(attempt(() => sessionStorage.getItem(`webviz.${name}`)));

/**
 * If there is no room for the value, the earlier one is gone all the same.
 * @param {string} name
 * @param {unknown} value
 */
export const storeInTab = (name, value) =>
  attempt(() => {
    sessionStorage.removeItem(`webviz.${name}`);
    sessionStorage.setItem(`webviz.${name}`, JSON.stringify(value));
  });
