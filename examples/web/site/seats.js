// Where the players sit, and what stands beside their names.

import { fanned, find, findAll, make } from "./dom.js";
import { back, term } from "./look.js";
import { text } from "./texts.js";

/** @import { Scene } from "./types.js" */

/** The person's seat. The others follow anticlockwise. */
export const PERSON = 0;

let places = ["bottom", "right", "top", "left"];

/** @param {number} player */
export const placeOf = (player) => places[player] ?? "";

/** @param {number} player */
export const seatOf = (player) => find(`.seat[data-place="${placeOf(player)}"]`);

/** @param {number | undefined} player */
export const cardInTrick = (player) => findAll(`#trick > [data-place="${placeOf(player ?? -1)}"]`)[0];

const note = (/** @type {string} */ words, title = "") => make("div", { className: "note", title }, words);

/** @param {Scene} scene */
export function drawSeats(scene) {
  const { players, next_player, king } = scene.snapshot;
  places = players.length === 3 ? ["bottom", "right", "left"] : ["bottom", "right", "top", "left"];
  for (const part of findAll(".seat > div")) part.remove();
  players.forEach(({ hand_size }, player) => {
    const [seat, notes] = [seatOf(player), notesOn(scene, player)];
    if (player === king) notes.unshift(note(term("King")));
    const name = make("div", { className: "name" }, scene.names[player] ?? "");
    const backs = make("div", { className: "backs" }, ...fanned(Array.from({ length: Math.min(hand_size, 9) }, back)));
    if (player !== PERSON) seat.append(backs);
    if (player !== PERSON || notes.length > 0) seat.append(make("div", { className: "plate" }, name, ...notes));
    seat.classList.toggle("due", next_player === player);
  });
}

/**
 * What a player has said or shown in this turn, a line each.
 *
 * @param {Scene} scene
 * @param {number} player
 */
function notesOn({ snapshot, contract, bids }, player) {
  const { trick, sheet, turn, players, chooser, pushes, phase } = snapshot;
  const { card_points, prediction, declared_weis } = players[player] ?? {};
  const bid = bids[player];
  if (phase === "bidding") return bid ? [note(bid)] : [];
  if (phase === "predicting" || players.some(({ has_predicted }) => has_predicted)) {
    return [note(`${card_points} / ${prediction ?? "?"}`, `${term("Taken")} / ${term("Prediction")}`)];
  }
  if (!trick || trick.index === 0) {
    if (declared_weis) return [note(`${term("Weis")} ${declared_weis}`)];
    if (chooser === player && contract) return player === PERSON ? [] : [note(contract.call)];
    return pushes.includes(player) ? [note(text("Pushes"))] : [];
  }
  const shown = sheet.filter((line) => line.turn === turn && line.player === player);
  return Object.entries({ weis: term("Weis"), stoeck: term("Stoeck") }).flatMap(([kind, name]) => {
    // In Molotow they are taken off.
    const points = shown.filter(({ item }) => item === kind).reduce((sum, line) => sum + Math.abs(line.points), 0);
    return points > 0 ? [note(`${name} ${points}`)] : [];
  });
}
