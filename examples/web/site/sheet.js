// What all dialogs share, and the one that shows whatever it is given.

import { find, findAll, make } from "./dom.js";

for (const button of findAll("dialog .close")) button.onclick = () => button.closest("dialog")?.close();

export const sheet = find("#sheet", HTMLDialogElement);
// Only a click beside the dialog has the dialog itself as its target.
sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());

/** Waits until no dialog covers the table. */
export async function tableInSight() {
  for (let open = findAll("dialog[open]")[0]; open; open = findAll("dialog[open]")[0]) {
    const dialog = open;
    await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  }
}

/**
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
export function showSheet(title, ...parts) {
  find("#sheet-title").textContent = title;
  find("#sheet-content").replaceChildren(...parts);
  sheet.showModal();
  find("#sheet-content").scrollTop = 0;
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
export function showRules(title, paragraphs) {
  showSheet(title, ...paragraphs.map((paragraph) => make("p", {}, paragraph)));
}
