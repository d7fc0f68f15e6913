import { copyText } from "../../browser/clipboard.js";
import { makeElement, showContents } from "../../browser/dom.js";
import { say } from "../../lib/words.js";
import { SENTENCES } from "../sentences.js";

/**
 * A number as a button that copies all its digits.
 * @param {bigint | string} value
 */
export function makeCopyButton(value, isCramped = false) {
  const digits = String(value);
  const text = isCramped ? digits.replace(/^(\d{3})\d{3,}(\d{3})$/, "$1…$2") : SENTENCES.fitted(digits);
  const onclick = async () => {
    const copied = await copyText(digits);
    showContents("copied", copied ? say("Copied.") : say("Copying is blocked."));
    setTimeout(() => showContents("copied", ""), 2000);
  };
  return makeElement("button", text, { className: "number", title: say("Copy"), onclick });
}

/**
 * A sentence's parts, with its numbers made copyable.
 * @param {(string | bigint)[]} parts
 */
export const makeNumbersCopyable = (parts) =>
  parts.map((part) => (typeof part === "bigint" ? makeCopyButton(part) : part));
