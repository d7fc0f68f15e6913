/** @import { Link } from "../../state/link.js" */
/** @import { PageState, Puzzle } from "../../state/page.js" */
/** @import { Choice, Field, Share } from "../../state/share.js" */
/** @import { Store } from "../store.js" */
import { copyText, copyWhenReady } from "../../browser/clipboard.js";
import {
  byId,
  downloadFile,
  findAll,
  onClick,
  onDismiss,
  scrollIntoSight,
  showChoice,
  showContents,
  showDialog,
  showIf,
  showText,
  showValue,
} from "../../browser/dom.js";
import { memo } from "../../lib/memo.js";
import { LANGUAGE, say } from "../../lib/words.js";
import { getContest } from "../../state/friends.js";
import { writeCode } from "../../state/link.js";
import { findCauseOfWait } from "../../state/page.js";
import { forgetFailures, getReply } from "../../state/replies.js";
import { SENTENCES } from "../../state/sentences.js";
import {
  askToCopy,
  askToSave,
  closeShare,
  getAddresses,
  getChosenLink,
  getFileNeed,
  getMarkdownNeed,
  getPreviewNeed,
  isLoopback,
  noteCopied,
  openShare,
  resizeQr,
  suggestChoice,
  typeTitle,
} from "../../state/share.js";
import { PAGE } from "../data.js";

const WHY_NO_LINK = { waiting: say("Waiting for the server."), unsolvable: say("This puzzle has no solution.") };
const ABOUT_LINK = {
  replay: say("Every move, with a review. It waits at its start, and offers the board to play first."),
  both: say("Opens on both results."),
  result: say("Your result, for a friend to beat. It gives nothing away."),
  moment: say("Opens on exactly what you see now."),
  alone: say("The puzzle alone, with nothing given away."),
  solution: say("Opens on the solution."),
};
const SHARES_EARLIER_PUZZLE = say("What you typed is not a puzzle yet, so this is the one on screen.");
/** Whether this page's links open only on this computer. */
export const IS_LOCAL = !PAGE.carried && isLoopback(PAGE.origin);
/** Whether links are best handed to a phone's share sheet. */
export const CAN_SEND = !IS_LOCAL && "share" in navigator && matchMedia("(pointer: coarse)").matches;
const QUIET_ZONE = 4;
const NAME = findAll("h1")[0].textContent.toLowerCase();

const dialog = byId("share-dialog", HTMLDialogElement);
/** @type {Field[]} */
const FIELDS = ["url", "embed", "markdown"];
/** @param {Field} name */
const getField = (name) => /** @type {HTMLInputElement} */ (byId(`share-${name}`));

/**
 * The Share dialog.
 * @template {PageState} S
 * @param {Store<S>} store
 * @param {Puzzle<S>} puzzle
 */
export function connectShare(store, puzzle) {
  store.onClick("share", (state) => (puzzle.link(state) ? openShare(state, suggestChoice(puzzle, state)) : state));
  onDismiss(dialog, () => store.act(closeShare));
  store.onInput("share-what", openShare);
  store.onClick("copy-link", askToCopy, "url");
  store.onClick("copy-embed", askToCopy, "embed");
  /** @type {((text: string) => void) | undefined} */
  let deliverMarkdown;
  onClick("copy-markdown", () => {
    copyWhenReady(
      new Promise((deliver) => {
        deliverMarkdown = deliver;
      }),
    ).then((hasWorked) => hasWorked && store.act(noteCopied, true));
    store.act(askToCopy, "markdown");
  });
  onClick("send-link", () => {
    const link = getChosenLink(puzzle, store.state);
    if (typeof link === "string") store.act(forgetFailures);
    else
      navigator
        .share({ url: getAddresses(store.state, link).url, title: store.state.title || undefined })
        .catch(() => {});
  });
  store.onInput("share-link-title", typeTitle);
  arrangeButtons();
  onClick("qr-frame", () => {
    store.act(resizeQr);
    requestAnimationFrame(() => scrollIntoSight("qr-frame"));
  });
  for (const field of FIELDS.map(getField)) field.addEventListener("focus", () => field.select());
  for (const button of findAll("[data-export]")) {
    button.addEventListener("click", () => {
      const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      store.act(askToSave, button.dataset.export ?? "", theme);
    });
  }

  const copyOnce = memo(async (/** @type {NonNullable<Share["copy"]>} */ { field }, /** @type {string} */ text) =>
    store.act(noteCopied, await copyText(text, getField(field))),
  );

  store.show((state) => {
    const { share } = state;
    const isOpening = share && !dialog.open;
    showDialog(dialog, share !== null);
    if (isOpening) byId("share-main").querySelector("button")?.focus();
    saveFile(state.download);
    if (!share) return;
    const chosen = getChosenLink(puzzle, state);
    const link = typeof chosen === "string" ? null : chosen;
    const { url = "", embed = "", qr, title, description } = link ? getAddresses(state, link) : {};
    const markdown = (link && share.copy?.field === "markdown" && getReply(state, getMarkdownNeed(state, link))) || "";
    const texts = { url, embed: embed && writeEmbedCode(embed), markdown };
    if (markdown) deliverMarkdown?.(markdown);
    showPreview(link && getReply(state, getPreviewNeed(state, link)));
    showContents("preview-title", title);
    showContents("preview-text", description);
    showIf("share-naming", share.choice === "result");
    showValue("share-link-title", state.title);
    for (const name of FIELDS) showValue(`share-${name}`, texts[name]);
    showIf("share-markdown", markdown);
    showChoice("share-what", share.choice);
    findAll("#share-what label:has([value=replay])")[0].hidden = !puzzle.replayLink?.(state);
    findAll("#share-what label:has([value=result])")[0].hidden = !getContest(puzzle, state)?.mine;
    // An app's own browser may refuse to save what a page hands it, but it does follow a link.
    showIf("file-link", link && state.download?.code === writeCode(state.site, link) && !url.includes("#"));
    byId("file-link", HTMLAnchorElement).href = `${url}/${state.download?.file}?lang=${LANGUAGE.code}`;
    showQr(IS_LOCAL ? null : qr);
    byId("qr-frame").ariaPressed = String(share.isQrLarge);
    const hasBothResults = link?.view.otherresult ?? link?.view.othersolve;
    const about = ABOUT_LINK[hasBothResults ? "both" : share.choice];
    showContents("share-about", url && findCauseOfWait(puzzle, state) === "text" ? SHARES_EARLIER_PUZZLE : about);
    showContents("share-word", typeof chosen === "string" ? WHY_NO_LINK[chosen] : describeCopy(share.copy));
    showText("share-gif", link ? describeGif(share.choice, link, puzzle.isWon?.(state)) : "");
    showIf("export-progress", getFileNeed(puzzle, state));
    if (share.copy?.hasWorked === null && texts[share.copy.field]) copyOnce(share.copy, texts[share.copy.field]);
  });
}

/** Lead with what will reach the other person: the file where a link can't, else the share sheet or the link. */
function arrangeButtons() {
  const main = byId(IS_LOCAL ? "save-page" : CAN_SEND ? "send-link" : "copy-link");
  main.classList.add("primary");
  byId("share-main").prepend(main);
  showIf("send-link", CAN_SEND);
  showIf("share-local", IS_LOCAL);
}

/** @param {string} address */
const writeEmbedCode = (address) =>
  `<iframe src="${address}" width="100%" height="600" style="border:0;max-width:900px" ` +
  `title="webviz ${NAME}" loading="lazy"></iframe>`;

/** @param {Share["copy"]} copied */
function describeCopy(copied) {
  if (!copied || copied.hasWorked === null) return "";
  return copied.hasWorked ? SENTENCES.copied[copied.field] : SENTENCES.copyBlocked;
}

/**
 * A GIF tells no more than its link, and one with a mode holds the answer back.
 * @param {Choice} choice
 * @param {Link} link
 */
function describeGif(choice, { view }, isWon = false) {
  if (view.mode === "replay") return "";
  if (choice === "alone" || choice === "result")
    return say("With no spoiler the GIF is a still. For one that moves, choose The solution.");
  return view.mode && !isWon ? say("The GIF goes no further than this. For all of it, choose The solution.") : "";
}

/** The last picture stays, faded, while the next is awaited, so that nothing jumps. */
const showPreview = memo((/** @type {Blob | null | undefined} */ file) => {
  const picture = byId("preview", HTMLImageElement);
  picture.classList.toggle("outdated", !file);
  if (!file) return;
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(file);
});

const saveFile = memo((/** @type {PageState["download"]} */ file) => file && downloadFile(file.name, file.contents));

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
