// What is saved of a game, and files.

import { make } from "./dom.js";

/**
 * @typedef {object} SavedGame
 * @property {string} record
 * @property {number | null} unread A finished turn whose result the person has yet to put away.
 * @property {number | null} withheld The turn in which the person has chosen not to declare their Weis.
 */

/**
 * @param {string} name
 * @param {string} record
 */
export function saveAsFile(name, record) {
  make("a", { href: `data:application/octet-stream,${encodeURIComponent(record)}`, download: `${name}.jass` }).click();
}

/**
 * The text at a file's start, or null if the browser cannot read it.
 *
 * @param {File} file
 * @param {number} letters More than so many are read, if the file has them.
 * @returns {Promise<string | null>}
 */
export function readFile(file, letters) {
  // Unlike `file.text()`, a FileReader knows UTF-16 by its byte-order mark.
  const reader = new FileReader();
  reader.readAsText(file.slice(0, 2 * letters + 4));
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.error ? null : String(reader.result));
  });
}
