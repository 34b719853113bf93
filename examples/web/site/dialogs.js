// The dialogs about the game: a turn's result, its review, the slate, the last trick and the rules.

import { find, findAll, make } from "./dom.js";
import { face, label, slate } from "./look.js";
import { cardsOf } from "./table.js";
import { think } from "./thinker.js";

/** @import { Judged, Requests, Scene } from "./types.js" */

for (const button of findAll("dialog .close")) button.onclick = () => button.closest("dialog")?.close();

const sheet = find("#sheet", HTMLDialogElement);
// Only a click beside the dialog has the dialog itself as its target.
sheet.onclick = ({ target }) => target === sheet && sheet.close();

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
function showSheet(title, ...parts) {
  find("#sheet-title").textContent = title;
  find("#sheet-content").replaceChildren(...parts);
  sheet.showModal();
  find("#sheet-content").scrollTop = 0;
}

/** @param {Scene} scene */
export const showSlate = (scene) => showSheet(label("Slate"), slate(scene.slate));

/** @param {Scene} scene */
export function showLastTrick(scene) {
  const trick = scene.snapshot.last_trick;
  if (trick === null) return;
  const names = scene.names.map((name, player) => {
    const element = make("span", { className: "name", ariaHidden: "true" }, name);
    element.dataset.seat = String(player);
    return element;
  });
  const cross = make("div", { className: "cross recalled" }, ...cardsOf(trick, scene), ...names);
  showSheet(label("LastTrick"), cross, make("p", {}, scene.last_trick));
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 */
export function showRules(title, paragraphs) {
  showSheet(title, ...paragraphs.map((paragraph) => make("p", {}, paragraph)));
}

/**
 * @param {Scene} scene
 * @param {number} turn
 * @param {Requests["result"][1]} result
 */
export function showResult(scene, turn, { table: [[title = "", ...sides] = [], ...rows], has_cards }) {
  const heads = sides.map((side) => make("th", { scope: "col" }, side));
  const lines = rows.map(([what = "", ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, what), ...cells.map((cell) => make("td", {}, cell))),
  );
  find("#result-title").textContent = title;
  find("#result-content").replaceChildren(
    ...(scene.outcome === null ? [] : [make("p", { className: "outcome" }, scene.outcome)]),
    make("table", {}, make("thead", {}, make("tr", {}, make("td", {}), ...heads)), make("tbody", {}, ...lines)),
    slate(scene.slate),
  );
  find("#review").hidden = !has_cards;
  find("#review").onclick = () => showReview(scene, turn);
  find("#result", HTMLDialogElement).showModal();
  find("#result-content").scrollTop = 0;
}

/**
 * @param {Scene} scene
 * @param {number} turn
 */
async function showReview(scene, turn) {
  const waiting = make("p", { role: "status" }, label("Thinking"));
  showSheet(label("Review"), waiting);
  const cards = await think(scene.record, "review", { turn });
  waiting.replaceWith(...cards.map(judgedCard));
}

/** @param {Judged} judged */
function judgedCard({ title, cards, own, verdict, judgement, sentence }) {
  const pictures = cards.map((code) => {
    const picture = face(code);
    picture.classList.toggle("own", code === own);
    return picture;
  });
  return make(
    "div",
    { className: `judged ${verdict}` },
    make("div", { className: "spread" }, ...pictures),
    make("div", {}, make("h3", {}, title), make("p", { className: "verdict" }, judgement), make("p", {}, sentence)),
  );
}
