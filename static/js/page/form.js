/** @import { Refusal } from "../lib/api.js" */
import { all, byId, isTyping, make, onClick, onSubmit } from "../lib/dom.js";
import { acceptFiles } from "./files.js";

const LINE_END = /(?<=[\n\v\f\x85\u2028\u2029])/;
const MOST_ROWS = 8;

/** The text box, with its examples, files and error message. */
export class PuzzleForm {
  #box = byId("input", HTMLTextAreaElement);
  #error = byId("error");
  /** The last text that the page put in the box or took from it; anything else is the user's own work. */
  #accepted = this.#box.defaultValue;
  #draft = "";

  /** @param {(text: string, how: "solve" | "load") => void} onText Solve was pressed, or an example or file came. */
  constructor(onText) {
    /** @param {string} text */
    const load = (text) => {
      this.show(text);
      onText(text, "load");
    };
    onSubmit("form", () => onText(this.text, "solve"));
    this.#box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onText(this.text, "solve");
    });
    this.#box.addEventListener("input", () => this.#fit());
    // Chromium keeps measuring a cursor left in the box, which in a long maze's line costs milliseconds a frame.
    document.addEventListener("focusin", (event) => {
      if (event.relatedTarget === this.#box && !isTyping(event)) getSelection()?.removeAllRanges();
    });
    for (const button of all("[data-example]"))
      button.addEventListener("click", () => load(button.dataset.example ?? ""));
    acceptFiles(load, (message) => this.complain(message));
    onClick("restore", () => {
      this.#box.value = this.#draft;
      byId("restore").hidden = true;
      this.#fit();
      this.#box.focus();
    });
  }

  get text() {
    return this.#box.value;
  }

  /** @param {(text: string) => void} listener */
  onInput(listener) {
    this.#box.addEventListener("input", () => listener(this.text));
  }

  /** Put text in the box. Typing that was never used is kept, to be brought back. @param {string} text */
  show(text) {
    if (this.text.trim() && this.text !== this.#accepted && this.text !== text) {
      this.#draft = this.text;
      byId("restore").hidden = false;
    }
    this.#box.value = text;
    this.#fit();
    this.accept(this.text);
  }

  /** Note that a text was read without error. @param {string} text */
  accept(text) {
    this.#accepted = text;
    this.#error.hidden = true;
    this.#error.replaceChildren();
    this.#box.ariaInvalid = null;
  }

  /** Show why the text was refused, and put the cursor on the place. @param {Refusal} refusal */
  refuse({ message, line, column, instead }) {
    this.complain(line ? `Line ${line}, column ${column}: ${message}` : message);
    if (instead)
      this.#error.append(" ", make("a", { href: instead.link }, `This looks like a ${instead.puzzle}: open it there.`));
    this.#box.ariaInvalid = "true";
    if (line && column) this.#select(line, column);
  }

  /** @param {string} message */
  complain(message, { scrolls = true } = {}) {
    this.#error.hidden = false;
    this.#error.textContent = message;
    if (scrolls) this.#error.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} line @param {number} column */
  #select(line, column) {
    const lines = this.text.split(LINE_END);
    // The server counts characters where JavaScript counts UTF-16 units, and leaves out a byte-order mark.
    const skipped = line === 1 && this.text.startsWith("\ufeff") ? 1 : 0;
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1 + skipped);
    const at = lines.slice(0, line - 1).join("").length + before.join("").length;
    // A cursor, not a selection, so that the next key press can't type over anything; focusing scrolls to it.
    this.#box.blur();
    this.#box.setSelectionRange(at, at);
    this.#box.focus();
  }

  #fit() {
    this.#box.rows = Math.max(2, this.text.split("\n", MOST_ROWS).length);
  }
}
