// The page's own words, in the chosen language.

import { findAll } from "./dom.js";
import { settings } from "./settings.js";
import de from "./texts/de.js";
import en from "./texts/en.js";
import fr from "./texts/fr.js";
import it from "./texts/it.js";

/** @typedef {keyof typeof en} Key */

/** @type {Record<string, typeof en>} */
const LANGUAGES = { de, en, fr, it };

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [gaps]
 */
export function text(key, gaps = {}) {
  return (LANGUAGES[settings.language] ?? en)[key].replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));
}

/** Fills in the elements that name their text. */
export function translate() {
  document.documentElement.lang = settings.language;
  const named = (/** @type {string | undefined} */ key) => text(/** @type {Key} */ (key));
  for (const element of findAll("[data-text]")) element.textContent = named(element.dataset.text);
  for (const element of findAll("[data-aria-text]")) element.ariaLabel = named(element.dataset.ariaText);
}
