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

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id @param {() => unknown} action */
export const onClick = (id, action) => byId(id).addEventListener("click", () => action());

/** @param {string} id @param {() => unknown} action */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** A group of radio buttons as one value. */
export class Choice {
  /** @param {string} id @param {(value: string) => unknown} onChange */
  constructor(id, onChange) {
    this.inputs = [...byId(id).querySelectorAll("input")];
    byId(id).addEventListener("change", () => onChange(this.value));
  }

  get value() {
    return this.inputs.find((input) => input.checked)?.value ?? "";
  }

  set value(value) {
    for (const input of this.inputs) input.checked = input.value === value;
  }
}

/** Whether an event belongs to a text field or a dialog rather than to the page. @param {Event} event */
export function isTyping({ target }) {
  const fields = "textarea, select, dialog, input:not([type=range], [type=radio], [type=checkbox])";
  return target instanceof Element && target.closest(fields) !== null;
}
