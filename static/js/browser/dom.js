/**
 * The element with an id, which must be there and of the given class.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id} of that kind.`);
  return /** @type {T} */ (/** @type {unknown} */ (found));
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const findAll = (selector) =>
  [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/**
 * What goes into an element. Strings stay text, lists are opened, and what is falsy is left out, as in `cond && part`.
 * @typedef {Node | string | false | 0 | null | undefined} Part
 * @typedef {Part | (Part | Part[])[]} Contents
 */

/** @param {Contents} contents */
const listParts = (contents) => /** @type {(Node | string)[]} */ ([contents].flat(2).filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Contents} [contents]
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @returns {HTMLElementTagNameMap[K]}
 */
export function makeElement(tag, contents, properties) {
  const element = document.createElement(tag);
  element.append(...listParts(contents));
  return Object.assign(element, properties);
}

/**
 * A table's row.
 * @param {"th" | "td"} tag
 * @param {string[]} texts
 */
export const makeRow = (tag, texts) =>
  makeElement(
    "tr",
    texts.map((text) => makeElement(tag, text)),
  );

/**
 * Replace all that is in an element.
 * @param {string} id
 * @param {Contents} contents
 */
export const showContents = (id, contents) => byId(id).replaceChildren(...listParts(contents));

/**
 * Give the body a class or take it away, for the stylesheets to go by.
 * @param {string} name
 * @param {unknown} isOn
 */
export const markPage = (name, isOn) => document.body.classList.toggle(name, Boolean(isOn));

/**
 * Mark one of an element's children as the current one.
 * @param {Element} list
 * @param {number | null} index
 * @param {"true" | "step"} kind
 */
export function markCurrent(list, index, kind) {
  for (const [at, item] of [...list.children].entries()) item.ariaCurrent = at === index ? kind : null;
}

/**
 * Scroll an element, and not the page, until its current item is in its middle.
 * @param {HTMLElement} scroller
 */
export function scrollToCurrent(scroller) {
  const item = scroller.querySelector("[aria-current]");
  if (item instanceof HTMLElement) scroller.scrollTop = item.offsetTop - scroller.clientHeight / 2;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export const onClick = (id, action) => byId(id).addEventListener("click", () => action());

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @param {string} id
 * @param {(field: HTMLInputElement) => unknown} action
 */
export function onChange(id, action) {
  byId(id).addEventListener("change", ({ target }) => action(/** @type {HTMLInputElement} */ (target)));
}

/**
 * Check one of a group of radio buttons.
 * @param {string} id
 * @param {string} value
 */
export function showChoice(id, value) {
  for (const input of byId(id).querySelectorAll("input")) input.checked = input.value === value;
}

/**
 * Set a field, without moving its cursor if it holds that text already.
 * @param {string} id
 * @param {string} text
 */
export function showValue(id, text) {
  const field = /** @type {HTMLInputElement} */ (byId(id));
  if (field.value !== text) field.value = text;
}

/**
 * Set an element's text, and hide it if there is none.
 * @param {string} id
 * @param {string} [text]
 */
export function showText(id, text = "") {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
  showIf(id, text);
}

/**
 * @param {string} id
 * @param {unknown} isShown
 */
export function showIf(id, isShown) {
  byId(id).toggleAttribute("hidden", !isShown);
}

/**
 * Open or close a modal dialog.
 * @param {HTMLDialogElement} dialog
 * @param {boolean} isOpen
 */
export function showDialog(dialog, isOpen) {
  if (isOpen && !dialog.open) dialog.showModal();
  if (!isOpen && dialog.open) dialog.close();
}

/**
 * For Escape, the dialog's Close button and a click beside it.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} action
 */
export function onDismiss(dialog, action) {
  dialog.addEventListener("cancel", () => action());
  dialog.querySelector("[id$=-close]")?.addEventListener("click", () => action());
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) action();
  });
}

/**
 * Hand a file to the browser to save.
 * @param {string} name
 * @param {Blob} contents
 */
export function downloadFile(name, contents) {
  const href = URL.createObjectURL(contents);
  makeElement("a", [], { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Scroll the page no further than it takes to show an element.
 * @param {string} id
 */
export const scrollIntoSight = (id) => byId(id).scrollIntoView({ block: "nearest" });

/** Take away what was put in the page for printing. */
export function removeSheets() {
  for (const sheet of findAll(".printout")) sheet.remove();
}
