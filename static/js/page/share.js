/** @import { PageState, Puzzle } from "../state/page.js" */
/** @import { Choice, Share } from "../state/share.js" */
/** @import { Store } from "./store.js" */
import { copy } from "../lib/clipboard.js";
import {
  all,
  byId,
  download,
  onChange,
  onClick,
  onDismiss,
  showChoice,
  showDialog,
  showIf,
  showValue,
} from "../lib/dom.js";
import { memo } from "../lib/memo.js";
import { waitingFor } from "../state/page.js";
import { replyTo } from "../state/replies.js";
import { SENTENCES } from "../state/sentences.js";
import {
  addressesOf,
  askToCopy,
  chosenLink,
  closeShare,
  noteCopied,
  openShare,
  piecesOf,
  resizeQr,
  save,
} from "../state/share.js";

const QUIET_ZONE = 4;

const dialog = byId("share-dialog", HTMLDialogElement);
const fields = { url: byId("share-url", HTMLInputElement), embed: byId("share-embed", HTMLInputElement) };

/** The Share dialog. @template {PageState} S @param {Store<S>} store @param {Puzzle<S>} puzzle */
export function connectShare(store, puzzle) {
  onClick("share", () => puzzle.link(store.state) && store.act(openShare, "moment"));
  onDismiss(dialog, () => store.act(closeShare));
  onChange("share-what", ({ value }) => store.act(openShare, /** @type {Choice} */ (value)));
  onClick("copy-link", () => store.act(askToCopy, "url"));
  onClick("copy-embed", () => store.act(askToCopy, "embed"));
  onClick("qr-frame", () => store.act(resizeQr));
  for (const field of Object.values(fields)) field.addEventListener("focus", () => field.select());
  for (const button of all("[data-export]")) {
    button.addEventListener("click", ({ detail: clicks }) => {
      const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      if (clicks < 2) store.act(save, button.dataset.export ?? "", theme);
    });
  }

  const copyOnce = memo(async (/** @type {NonNullable<Share["copy"]>} */ { field }, /** @type {string} */ text) =>
    store.act(noteCopied, await copy(text, fields[field])),
  );

  store.show((state) => {
    const { share } = state;
    showDialog(dialog, share !== null);
    saveFile(state.download);
    if (!share) return;
    const link = chosenLink(puzzle, state);
    const { url = "", embed = "", qr } = typeof link === "string" ? {} : addressesOf(state, link);
    const texts = { url, embed: embed && embedCode(embed, state.site.puzzle) };
    showValue(fields.url, texts.url);
    showValue(fields.embed, texts.embed);
    showChoice("share-what", share.choice);
    showQr(qr);
    byId("qr-frame").ariaPressed = String(share.isQrLarge);
    byId("share-about").textContent =
      url && waitingFor(puzzle, state) === "text" ? SENTENCES.sharesEarlierPuzzle : SENTENCES.aboutLink[share.choice];
    byId("share-word").textContent = typeof link === "string" ? SENTENCES.noLink[link] : wordOnCopy(share.copy);
    showProgress(piecesOf(puzzle, state).map((piece) => Boolean(replyTo(state, piece))));
    if (url && share.copy?.hasWorked === null) copyOnce(share.copy, texts[share.copy.field]);
  });
}

/** @param {string} address @param {string} puzzle */
const embedCode = (address, puzzle) =>
  `<iframe src="${address}" width="720" height="600" style="border:0;max-width:100%" title="webviz ${puzzle}" loading="lazy"></iframe>`;

/** @param {Share["copy"]} copied */
function wordOnCopy(copied) {
  if (!copied || copied.hasWorked === null) return "";
  return copied.hasWorked ? SENTENCES.copied[copied.field] : SENTENCES.copyBlocked;
}

/** @param {boolean[]} arrived For each piece of the file. */
function showProgress(arrived) {
  const [progress, done] = [byId("export-progress", HTMLProgressElement), arrived.filter(Boolean).length];
  progress.hidden = !arrived.length;
  if (done) progress.value = done / arrived.length;
  else progress.removeAttribute("value");
}

const saveFile = memo((/** @type {PageState["download"]} */ file) => {
  if (!file) return;
  const [first] = file.pieces;
  const parts = file.pieces.map((piece) => (piece instanceof Blob ? piece : JSON.stringify(piece)));
  download(file.name, new Blob(parts, { type: first instanceof Blob ? first.type : "application/json" }));
});

/** The code is rows of 0 and 1. Its frame stays, blank, while the next is awaited, so that nothing jumps. */
const showQr = memo((/** @type {string[] | null | undefined} */ rows) => {
  const picture = byId("qr", SVGSVGElement);
  const runs = (rows ?? []).flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = (rows?.length ?? 0) + 2 * QUIET_ZONE;
  picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  picture.firstElementChild?.setAttribute("d", runs.join(""));
  byId("qr-frame").classList.toggle("blank", !rows);
  if (rows !== undefined) showIf("qr-frame", rows);
});
