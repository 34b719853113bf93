// The labels and pictures for the chosen language and suits.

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
  faces = new Map(look.cards.map(([code, { name, svg }]) => [code, { src: address(svg), alt: name }]));
  for (const element of findAll("[data-label]")) element.textContent = label(element.dataset.label);
  for (const element of findAll("[data-aria-label]")) element.ariaLabel = label(element.dataset.ariaLabel);
}

/** @param {string | undefined} key */
export function label(key) {
  const text = look.labels[key ?? ""];
  if (text === undefined) throw new Error(`there is no label ${key}`);
  return text;
}

/** @param {string} code */
export const face = (code) => make("img", { className: "card", draggable: false, ...faces.get(code) });

export const back = () => make("img", { className: "card", draggable: false, src: address(look.back), alt: "" });

/** @param {string} contract */
export const sign = (contract) => make("img", { className: "sign", src: address(look.signs[contract] ?? ""), alt: "" });

/** @param {string} svg The library's drawing, in which the players' names are escaped. */
export const slate = (svg) => make("div", { className: "slate", innerHTML: svg });
