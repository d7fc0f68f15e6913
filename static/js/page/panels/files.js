/** @import { HasBox } from "../../state/text-box.js" */
/** @import { Store } from "../store.js" */
import { byId, markPage, onClick } from "../../browser/dom.js";
import { parseJson } from "../../lib/json.js";
import { say } from "../../lib/words.js";
import { SENTENCES } from "../../state/sentences.js";
import { loadFile, loadText, showPageError } from "../../state/text-box.js";

const LARGEST_FILE = 1024 * 1024;
const LARGEST_EXPORT = 64 * LARGEST_FILE;
const LINK_IN_SAVED_PAGE = /<meta name="webviz-link" content="([^"]+)"/;

/**
 * Let a file be chosen, or dropped anywhere on the page.
 * @template {HasBox} S
 * @param {Store<S>} store
 */
export function acceptFiles(store) {
  const chooser = byId("file", HTMLInputElement);

  /** @param {File | undefined} file */
  async function openFile(file) {
    if (!file) return;
    if (file.type.startsWith("image/")) {
      const advice = say("{name} is not plain text, but a picture. Paste the puzzle or its link.", { name: file.name });
      return store.act(showPageError, advice);
    }
    const link = file.size < LARGEST_EXPORT && (await findLinkInExport(file));
    if (link) return store.act(loadText, link, "file");
    if (file.size > LARGEST_FILE)
      return store.act(showPageError, say("{name} is larger than the limit of 1 MiB.", { name: file.name }));
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes) store.act(loadFile, file.name, bytes);
    else store.act(showPageError, SENTENCES.fileNotText(file.name));
  }

  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    openFile(chooser.files?.[0]);
    chooser.value = "";
  });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      const isTaken = event.defaultPrevented;
      event.preventDefault();
      markPage("dropping", type === "dragover");
      if (type === "drop" && !isTaken) openFile(event.dataTransfer.files[0]);
    });
  }
}

/**
 * A trace or a saved page may be past the server's limit, and its link says all that is needed.
 * @param {File} file
 */
async function findLinkInExport(file) {
  const text = await file.text().catch(() => "");
  const { link, spelling } = parseJson(text) ?? {};
  return typeof link === "string" && spelling ? link : text.match(LINK_IN_SAVED_PAGE)?.[1];
}
