/** @import { Link } from "./link.js" */
import { ask } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { all, byId, Choice, onClick } from "../lib/dom.js";
import { PAGE } from "./data.js";
import { exportFile } from "./exports.js";
import { codeOf, pathOf } from "./link.js";

/**
 * @typedef {object} Sharing What a puzzle gives the Share dialog.
 * @property {() => Link | null} moment Null while there is no puzzle on screen.
 * @property {() => Promise<Link | null>} solution Null if there is none.
 * @property {() => {route: string, text: string}} trace The request for the trace.
 */

/** @type {Record<string, string>} */
const ABOUT = {
  moment: "Opens on exactly what you see now.",
  alone: "The puzzle alone, with nothing given away.",
  solution: "Opens on the solution.",
};
const QUIET_ZONE = 4;

export class ShareDialog {
  #dialog = byId("share-dialog", HTMLDialogElement);
  #url = byId("share-url", HTMLInputElement);
  #embed = byId("share-embed", HTMLInputElement);
  #what = new Choice("share-what", () => this.#choose());
  /** @type {Promise<Link | null>} */
  #link = Promise.resolve(null);

  /** @param {Sharing} sharing @param {() => void} onOpen */
  constructor(sharing, onOpen) {
    this.sharing = sharing;
    this.onOpen = onOpen;
    onClick("share", () => this.open("moment"));
    onClick("share-close", () => this.#dialog.close());
    onClick("copy-link", () => this.#copy(this.#url, "Link copied."));
    onClick("copy-embed", () => this.#copy(this.#embed, "Embed code copied."));
    onClick("qr-frame", () => {
      byId("qr-frame").ariaPressed = String(byId("qr-frame").ariaPressed !== "true");
    });
    for (const field of [this.#url, this.#embed]) field.addEventListener("focus", () => field.select());
    for (const button of all("[data-export]"))
      button.addEventListener("click", () => this.#export(button.dataset.export ?? ""));
    this.#dialog.addEventListener("click", ({ target, offsetX: x, offsetY: y }) => {
      const isOutside = x < 0 || y < 0 || x > this.#dialog.offsetWidth || y > this.#dialog.scrollHeight;
      if (target === this.#dialog && isOutside) this.#dialog.close();
    });
  }

  /** @param {"moment" | "solution"} what */
  open(what) {
    if (!this.sharing.moment()) return;
    this.onOpen();
    this.#what.value = what;
    this.#choose();
    this.#dialog.showModal();
    byId("copy-link").focus();
  }

  async #choose() {
    const what = this.#what.value;
    const moment = this.sharing.moment();
    const alone = moment && { ...moment, view: PAGE.alone };
    const chosen = what === "solution" ? this.sharing.solution() : Promise.resolve(what === "alone" ? alone : moment);
    this.#link = chosen;
    this.#tell("");
    this.#show("", "");
    byId("share-about").textContent = ABOUT[what];
    try {
      const link = await chosen;
      if (this.#link !== chosen) return;
      if (!link) return this.#tell("This puzzle has no solution.");
      // This address works already. The server's is shorter where it is long, and comes with the QR code.
      this.#show(location.origin + pathOf(link, false), location.origin + pathOf(link, true));
      const { url, embed, qr } = await ask(`${PAGE.puzzle}/share`, codeOf(link));
      if (this.#link !== chosen) return;
      this.#show(url, embed);
      showQr(qr);
    } catch (error) {
      if (this.#link !== chosen) return;
      showQr(null);
      if (!this.#url.value) this.#tell(messageOf(error));
    }
  }

  /** @param {string} url @param {string} embed */
  #show(url, embed) {
    const size = 'width="720" height="600" style="border:0;max-width:100%"';
    const code = embed && `<iframe src="${embed}" ${size} title="webviz ${PAGE.puzzle}" loading="lazy"></iframe>`;
    if (this.#url.value !== url) this.#url.value = url;
    if (this.#embed.value !== code) this.#embed.value = code;
    // Until the new code comes, the old one must not be scanned.
    if (!url) byId("qr", SVGSVGElement).firstElementChild?.removeAttribute("d");
  }

  /** @param {HTMLInputElement} field @param {string} success */
  async #copy(field, success) {
    if (!field.value) await this.#link.catch(() => null);
    if (field.value) this.#tell((await copy(field.value, field)) ? success : "It is selected: copy it from there.");
  }

  /** @param {string} file */
  async #export(file) {
    try {
      const link = await this.#link;
      if (link) await exportFile(file, codeOf(link), this.sharing.trace());
    } catch (error) {
      this.#tell(`${messageOf(error)} Press the button to retry.`);
    }
  }

  /** @param {string} text */
  #tell(text) {
    byId("share-word").textContent = text;
  }
}

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string[] | null} rows Of 0 and 1. */
function showQr(rows) {
  byId("qr-frame").hidden = !rows;
  if (!rows) return;
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const picture = byId("qr", SVGSVGElement);
  picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  picture.firstElementChild?.setAttribute("d", runs.join(""));
}
