// Draws a scene: the bar, the seats, the trick and the hand.

import { fanned, find, findAll, make } from "./dom.js";
import { back, face, label, look, sign, slate } from "./look.js";
import { seatOf } from "./motion.js";

/** @import { Scene, Snapshot, Trick } from "./types.js" */

/** The person's seat. The others follow anticlockwise: right, top, left. */
export const PERSON = 0;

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
  for (const player of scene.names.keys()) drawSeat(scene, player);
  find("#trick").replaceChildren(...(snapshot.trick ? cardsOf(snapshot.trick, scene) : []));
  drawHand(snapshot);
  find("#request").textContent = scene.request;
  find("#weis").hidden = scene.weis === null;
  find("#weis-names").textContent = scene.weis;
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
 * @param {"" | "advice" | "refusal"} kind
 */
export function tell(sentence, kind = "") {
  Object.assign(find("#news"), { textContent: sentence, className: kind });
  if (kind !== "") speak(sentence);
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
    picture.dataset.seat = String(player);
    picture.classList.toggle("winning", trick.plays.length === 4 && player === trick.winner);
    return picture;
  });
}

/** @param {Scene} scene */
export function drawScores({ sides, snapshot }) {
  const scores = sides.map(({ name, note }, side) => {
    const total = String(snapshot.sides[side]?.total).replace("-", "−");
    return make("div", {}, make("dt", {}, name), make("dd", {}, total, note ? make("small", {}, note) : null));
  });
  find("#scores").replaceChildren(...scores);
}

/** @param {Scene} scene */
function drawCorners({ contract, progress }) {
  const parts = contract
    ? [sign(contract.sign), make("span", {}, make("b", {}, contract.name), make("small", {}, contract.note))]
    : [];
  find("#contract").replaceChildren(...parts);
  find("#progress").replaceChildren(...progress.map((line) => make("span", {}, line)));
}

/**
 * @param {Scene} scene
 * @param {number} player
 */
function drawSeat({ names, says, snapshot }, player) {
  const [name = "", said, known] = [names[player], says[player], snapshot.players[player]];
  if (!known) return;
  const title = `${label("Taken")} / ${label("Prediction")}`;
  const aim =
    snapshot.game === "differenzler"
      ? make("div", { title }, `${known.card_points} / ${known.prediction ?? "?"}`)
      : null;
  const backs = fanned(Array.from({ length: known.hand_size }, back));
  const seat = seatOf(player);
  for (const part of seat.querySelectorAll(":scope > div")) part.remove();
  const plate = make("div", { className: "plate" }, make("div", { className: "name" }, name), aim);
  if (player !== PERSON) seat.append(make("div", { className: "backs" }, ...backs), plate);
  else if (aim) seat.append(plate);
  if (said) seat.append(make("div", { className: "says" }, said));
  seat.classList.toggle("due", snapshot.next_player === player);
}

/**
 * Cards that stay keep their buttons, so that they slide together and keep the focus.
 *
 * @param {Snapshot} snapshot
 */
function drawHand({ hand, actions }) {
  const holder = find("#hand");
  const codes = look.cards.map(([code]) => code).filter((code) => hand.some((card) => card.code === code));
  const playable = actions.flatMap(({ card }) => (card ? [card.code] : []));
  for (const button of findAll("#hand > button")) {
    if (!codes.includes(button.dataset.card ?? "")) button.remove();
  }
  codes.forEach((code, place) => {
    const button = cardInHand(code) ?? make("button", { type: "button" }, face(code));
    button.dataset.card = code;
    button.className = playable.includes(code) ? "playable" : playable.length > 0 ? "barred" : "";
    button.ariaDisabled = String(!playable.includes(code));
    if (holder.children[place] !== button) holder.insertBefore(button, holder.children[place] ?? null);
  });
  holder.style.setProperty("--count", String(codes.length));
  fanned(findAll("#hand > button"));
}

/** @param {string} code */
export const cardInHand = (code) => findAll(`#hand > [data-card="${code}"]`)[0];
