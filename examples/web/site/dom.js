// Finding and making elements.

/** One document serves as the table and, at `?slate`, as the slate for real cards. */
export const IS_SLATE = new URLSearchParams(location.search).has("slate");

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {Kind} */ (element);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const findAll = (selector) => [...document.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);

/**
 * Strings among the children become text, never markup.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string | null)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * Tells each element how far it is from the middle of the row, for the style sheet to fan them out.
 *
 * @param {HTMLElement[]} row
 */
export function fanned(row) {
  row.forEach((element, place) => {
    element.style.setProperty("--offset", String(place - (row.length - 1) / 2));
  });
  return row;
}
