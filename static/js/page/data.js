/** @import { Site, Snapshot } from "../state/page.js" */

/**
 * What the server wrote into the page. `opened` is null where the link is in the fragment, and `linked` says whether
 * the address names a puzzle.
 * @type {Site & {opened: Snapshot | null, linked: boolean}}
 */
export const PAGE = {
  ...JSON.parse(document.querySelector("main")?.dataset.page ?? "{}"),
  origin: location.origin,
  root: document.body.dataset.root ?? "",
};
