// The library's terms and pictures for the chosen language and suits.

import { findAll, make } from "./dom.js";

/** @import { Look } from "./types.js" */

/** @type {Look} */
export let look;

/** @type {Map<string, { src: string, alt: string }>} */
let faces;

/** @param {string} svg */
const address = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {Look} next */
export function wear(next) {
  look = next;
  faces = new Map(look.cards.map(({ code, name, svg }) => [code, { src: address(svg), alt: name }]));
  for (const element of findAll("[data-term]")) element.textContent = term(element.dataset.term);
  for (const element of findAll("[data-aria-term]")) element.ariaLabel = term(element.dataset.ariaTerm);
}

/**
 * @param {[string, string][]} pairs
 * @param {string | undefined} key
 */
function lookUp(pairs, key) {
  const pair = pairs.find(([known]) => known === key);
  if (!pair) throw new Error(`the library has no ${key}`);
  return pair[1];
}

/** @param {string | undefined} key A variant of the library's `Term`. */
export const term = (key) => lookUp(look.terms, key);

/** @param {string} code */
export const face = (code) => make("img", { className: "card", draggable: false, ...faces.get(code) });

export const back = () => make("img", { className: "card", draggable: false, src: address(look.back), alt: "" });

/** @param {string} contract */
export const sign = (contract) =>
  make("img", { className: "sign", src: address(lookUp(look.signs, contract)), alt: "" });

/** @param {string} svg The library's drawing, in which the players' names are escaped. */
export const slate = (svg) => make("div", { className: "slate", innerHTML: svg });
