// The dialogs about the game: a turn's story, result and review, the slate and the last trick.

import { find, make } from "./dom.js";
import { face, slate, term } from "./look.js";
import { placeOf } from "./seats.js";
import { settings } from "./settings.js";
import { sheet, showSheet } from "./sheet.js";
import { cardsOf } from "./table.js";
import { text } from "./texts.js";
import { Thinker } from "./thinker.js";

/** @import { Ask } from "./engine.js" */
/** @import { Judged, Scene, TurnResult } from "./types.js" */

/** @param {Scene} scene */
export const showSlate = (scene) => showSheet(term("Slate"), slate(scene.slate));

/** @param {Scene} scene */
export function showLastTrick(scene) {
  const trick = scene.snapshot.last_trick;
  if (trick === null) return;
  const names = scene.names.map((name, player) => {
    const element = make("span", { className: "name", ariaHidden: "true" }, name);
    element.dataset.place = placeOf(player);
    return element;
  });
  const cross = make("div", { className: "cross recalled" }, ...cardsOf(trick, scene), ...names);
  showSheet(term("LastTrick"), cross, make("p", {}, scene.last_trick));
}

/**
 * Tells the turn so far, and leads to the review of each turn that is over.
 *
 * @param {Scene} scene
 * @param {Ask} ask
 */
export function showStory(scene, ask) {
  const finished = scene.snapshot.turn + Number(scene.outcome !== null);
  const reviews = Array.from({ length: finished }, (_, back) => finished - 1 - back)
    .filter((turn) => ask("result", { turn }).has_cards)
    .map((turn) =>
      make(
        "button",
        { type: "button", onclick: () => showReview(scene, turn) },
        text("ReviewOfTurn", { turn: turn + 1 }),
      ),
    );
  const story = make("ol", { className: "story" }, ...scene.story.map((sentence) => make("li", {}, sentence)));
  showSheet(text("Story"), ...reviews.slice(0, 1), story, ...reviews.slice(1));
}

/**
 * @param {Scene} scene
 * @param {number} turn
 * @param {TurnResult} result
 */
export function showResult(scene, turn, { title, sides, lines, remarks, has_cards }) {
  const heads = sides.map((side) => make("th", { scope: "col" }, side));
  const rows = lines.map(([what, cells]) =>
    make("tr", {}, make("th", { scope: "row" }, what), ...cells.map((cell) => make("td", {}, cell))),
  );
  find("#result-title").textContent = title;
  find("#result-content").replaceChildren(
    ...(scene.outcome === null ? [] : [make("p", { className: "outcome" }, scene.outcome)]),
    make("table", {}, make("thead", {}, make("tr", {}, make("td", {}), ...heads)), make("tbody", {}, ...rows)),
    ...remarks.map((sentence) => make("p", {}, sentence)),
    slate(scene.slate),
  );
  find("#review").hidden = !has_cards;
  find("#review").onclick = () => showReview(scene, turn);
  find("#result", HTMLDialogElement).showModal();
  find("#result-content").scrollTop = 0;
}

/** @type {{ question: string, cards: Judged[] } | null} */
let lastReview = null;

/**
 * A review has a thread of its own, which ends with the dialog, so the bots never wait for it.
 *
 * @param {Scene} scene
 * @param {number} turn
 */
async function showReview({ record }, turn) {
  const waiting = make("p", { role: "status" }, text("Thinking"));
  showSheet(text("ReviewOfTurn", { turn: turn + 1 }), waiting);
  const question = JSON.stringify([record, turn, settings.language, settings.suits]);
  if (lastReview?.question !== question) {
    const thinker = new Thinker();
    sheet.addEventListener("close", () => thinker.stop(), { once: true });
    lastReview = { question, cards: await thinker.think(record, "review", { turn }) };
  }
  waiting.replaceWith(...lastReview.cards.map(judgedCard));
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
