import { readFileSync } from "node:fs";

/** The cases in a file of tests/cases. */
export const casesOf = (name) =>
  JSON.parse(readFileSync(new URL(`../../cases/${name}.json`, import.meta.url), "utf8")).cases;
