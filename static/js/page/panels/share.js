/** @import { Link } from "../../state/link.js" */
/** @import { PageState, Puzzle } from "../../state/page.js" */
/** @import { Choice, Share } from "../../state/share.js" */
/** @import { Store } from "../store.js" */
import { copyText, copyWhenReady } from "../../browser/clipboard.js";
import {
  byId,
  downloadFile,
  findAll,
  onChange,
  onClick,
  onDismiss,
  showChoice,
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

const WHY_NO_LINK = { waiting: say("Waiting for the server."), unsolvable: say("This puzzle has no solution.") };
const ABOUT_LINK = {
  replay: say("Every move, with a review. It waits at its start, and offers the board to play first."),
  both: say("Opens on both results."),
  result: say("Your result, for a friend to beat. It gives nothing away."),
  moment: say("Opens on exactly what you see now."),
  alone: say("The puzzle alone, with nothing given away."),
  solution: say("Opens on the solution."),
};
const QUIET_ZONE = 4;
const NAME = findAll("h1")[0].textContent.toLowerCase();

const dialog = byId("share-dialog", HTMLDialogElement);
const fields = {
  url: byId("share-url", HTMLInputElement),
  embed: byId("share-embed", HTMLInputElement),
  markdown: byId("share-markdown", HTMLTextAreaElement),
};

const titleField = byId("share-link-title", HTMLInputElement);

/**
 * The Share dialog.
 * @template {PageState} S
 * @param {Store<S>} store
 * @param {Puzzle<S>} puzzle
 */
export function connectShare(store, puzzle) {
  store.onClick("share", (state) => (puzzle.link(state) ? openShare(state, suggestChoice(puzzle, state)) : state));
  onDismiss(dialog, () => store.act(closeShare));
  onChange("share-what", ({ value }) => store.act(openShare, /** @type {Choice} */ (value)));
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
  titleField.addEventListener("input", () => store.act(typeTitle, titleField.value));
  const isLocal = !store.state.site.carried && isLoopback(store.state.site.origin);
  arrangeButtons(isLocal);
  onClick("qr-frame", () => {
    store.act(resizeQr);
    requestAnimationFrame(() => byId("qr-frame").scrollIntoView({ block: "nearest" }));
  });
  for (const field of Object.values(fields)) field.addEventListener("focus", () => field.select());
  for (const button of findAll("[data-export]")) {
    button.addEventListener("click", () => {
      const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      store.act(askToSave, button.dataset.export ?? "", theme);
    });
  }

  const copyOnce = memo(async (/** @type {NonNullable<Share["copy"]>} */ { field }, /** @type {string} */ text) =>
    store.act(noteCopied, await copyText(text, fields[field])),
  );

  store.show((state) => {
    const { share } = state;
    const isOpening = share && !dialog.open;
    showDialog(dialog, share !== null);
    if (isOpening) byId("share-main").querySelector("button")?.focus();
    saveFile(state.download);
    if (!share) return;
    const link = getChosenLink(puzzle, state);
    const {
      url = "",
      embed = "",
      qr,
      title = "",
      description = "",
    } = typeof link === "string" ? {} : getAddresses(state, link);
    const markdown =
      (typeof link !== "string" && share.copy?.field === "markdown" && getReply(state, getMarkdownNeed(state, link))) ||
      "";
    const texts = { url, embed: embed && writeEmbedCode(embed), markdown };
    if (markdown) deliverMarkdown?.(markdown);
    showPreview(typeof link === "string" ? undefined : getReply(state, getPreviewNeed(state, link)));
    byId("preview-title").textContent = title;
    byId("preview-text").textContent = description;
    showIf("share-naming", share.choice === "result");
    showValue(titleField, state.title);
    showValue(fields.markdown, markdown);
    showIf("share-markdown", markdown);
    showValue(fields.url, texts.url);
    showValue(fields.embed, texts.embed);
    showChoice("share-what", share.choice);
    findAll("#share-what label:has([value=replay])")[0].hidden = !puzzle.replayLink?.(state);
    findAll("#share-what label:has([value=result])")[0].hidden = !getContest(puzzle, state)?.mine;
    // An app's own browser may refuse to save what a page hands it, but it does follow a link.
    showIf(
      "file-link",
      state.download?.code === (typeof link !== "string" && writeCode(state.site, link)) && !url.includes("#"),
    );
    byId("file-link", HTMLAnchorElement).href = `${url}/${state.download?.file}?lang=${LANGUAGE.code}`;
    showQr(isLocal ? null : qr);
    byId("qr-frame").ariaPressed = String(share.isQrLarge);
    byId("share-about").textContent =
      url && findCauseOfWait(puzzle, state) === "text"
        ? say("What you typed is not a puzzle yet, so this is the one on screen.")
        : ABOUT_LINK[
            typeof link !== "string" && (link.view.otherresult ?? link.view.othersolve) ? "both" : share.choice
          ];
    byId("share-word").textContent = typeof link === "string" ? WHY_NO_LINK[link] : describeCopy(share.copy);
    showText("share-gif", typeof link === "string" ? "" : describeGif(share.choice, link, puzzle.isWon?.(state)));
    showIf("export-progress", getFileNeed(puzzle, state));
    if (share.copy?.hasWorked === null && texts[share.copy.field]) copyOnce(share.copy, texts[share.copy.field]);
  });
}

/**
 * Lead with what will reach the other person: the file where a link can't, else the share sheet or the link.
 * @param {boolean} isLocal
 */
function arrangeButtons(isLocal) {
  const canSend = !isLocal && "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const main = byId(isLocal ? "save-page" : canSend ? "send-link" : "copy-link");
  main.classList.add("primary");
  byId("share-main").prepend(main);
  showIf("send-link", canSend);
  showIf("share-local", isLocal);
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
const showPreview = memo((/** @type {Blob | undefined} */ file) => {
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
