// Draws a scene: the bar, the seats, the trick and the hand.

import { fanned, find, findAll, make } from "./dom.js";
import { face, look, sign, slate } from "./look.js";
import { drawScores } from "./scores.js";
import { drawSeats, PERSON, placeOf } from "./seats.js";
import { text } from "./texts.js";

/** @import { Snapshot, Trick } from "./snapshot.js" */
/** @import { Scene } from "./types.js" */

/** A phone shows more cards than these in two rows. */
const MOST_IN_A_ROW = 12;

/** @param {Snapshot} snapshot */
export const mustChoose = (snapshot) => snapshot.next_player === PERSON && snapshot.phase !== "collecting";

/** @param {Scene} scene */
export function draw(scene) {
  const { snapshot } = scene;
  find("#room").hidden = false;
  find("#room").dataset.revision = String(snapshot.revision);
  find("#title").textContent = scene.title;
  drawScores(scene);
  drawCorners(scene);
  drawSeats(scene);
  find("#trick").replaceChildren(...(snapshot.trick ? cardsOf(snapshot.trick, scene) : []));
  find("#trick").append(faceUpCards(snapshot) ?? "");
  drawHand(snapshot);
  find("#request").textContent = scene.request;
  find("#weis").hidden = scene.weis === null;
  find("#weis-names").textContent = text("Declare", { weis: scene.weis ?? "" });
  find("#hint", HTMLButtonElement).disabled = !mustChoose(snapshot);
  find("#undo", HTMLButtonElement).disabled = !scene.may_undo;
  find("#last-trick", HTMLButtonElement).disabled = snapshot.last_trick === null;
  find("#side-slate").replaceChildren(...slate(scene.slate).children);
  find("#story").replaceChildren(...scene.story.map((sentence) => make("li", {}, sentence)));
}

/**
 * Shows a sentence above the hand.
 *
 * @param {string} sentence
 * @param {"" | "notice" | "advice" | "refusal"} kind
 */
export function tell(sentence, kind = "") {
  Object.assign(find("#news"), { textContent: sentence, className: sentence && kind });
  if (sentence && kind) speak(sentence);
}

/**
 * Gives a sentence to screen readers.
 *
 * @param {string} sentence
 */
export function speak(sentence) {
  const log = find("#spoken");
  log.append(make("p", {}, sentence));
  if (log.childElementCount > 12) log.firstElementChild?.remove();
}

/**
 * @param {Trick} trick
 * @param {Scene} scene
 */
export function cardsOf(trick, scene) {
  return trick.plays.map(({ player, card }) => {
    const picture = face(card.code);
    picture.alt = `${scene.names[player]}: ${picture.alt}`;
    picture.dataset.place = placeOf(player);
    picture.classList.toggle("winning", trick.plays.length === scene.names.length && player === trick.winner);
    return picture;
  });
}

/** @param {Snapshot} snapshot */
export function faceUpCards({ phase, table_cards }) {
  if (phase !== "bidding" || table_cards.length === 0) return null;
  const cards = table_cards.map(({ code }) => face(code));
  return make("div", { className: "spread face-up", role: "group", ariaLabel: text("FaceUp") }, ...cards);
}

/** @param {Scene} scene */
function drawCorners({ contract, progress }) {
  find("#contract").replaceChildren();
  if (contract?.sign) find("#contract").append(sign(contract.sign));
  if (contract)
    find("#contract").append(make("span", {}, make("b", {}, contract.name), make("small", {}, contract.note)));
  find("#progress-lines").replaceChildren(...progress.map((line) => make("span", {}, line)));
}

/**
 * Cards that stay keep their buttons, so that they slide together and keep the focus.
 *
 * @param {Snapshot} snapshot
 */
function drawHand({ hand, actions }) {
  const holder = find("#hand");
  const codes = look.cards.map(({ code }) => code).filter((code) => hand.some((card) => card.code === code));
  const playable = actions.flatMap(({ card }) => (card ? [card.code] : []));
  for (const button of findAll("#hand > button")) {
    if (!codes.includes(button.dataset.card ?? "")) button.remove();
  }
  codes.forEach((code, place) => {
    const button = cardInHand(code) ?? make("button", { type: "button" }, face(code));
    button.dataset.card = code;
    button.className = playable.includes(code) ? "playable" : playable.length > 0 ? "barred" : "";
    button.ariaLabel = null;
    button.ariaPressed = null;
    button.ariaDisabled = String(!playable.includes(code));
    if (holder.children[place] !== button) holder.insertBefore(button, holder.children[place] ?? null);
  });
  arrangeHand();
}

const narrow = matchMedia("(max-width: 520px)");
narrow.onchange = arrangeHand;

function arrangeHand() {
  const cards = findAll("#hand > button");
  const behind = narrow.matches && cards.length > MOST_IN_A_ROW ? Math.floor(cards.length / 2) : 0;
  for (const [place, card] of cards.entries()) card.classList.toggle("behind", place < behind);
  find("#hand").style.setProperty("--count", String(cards.length - behind));
  fanned(cards.slice(0, behind));
  fanned(cards.slice(behind));
}

/** @param {string} code */
export const cardInHand = (code) => findAll(`#hand > [data-card="${code}"]`)[0];
