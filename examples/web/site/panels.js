// What lies on the felt for a while: calls, bids, predictions, laying away, and cards that are shown.

import { choiceButtons } from "./choices.js";
import { find, findAll, make } from "./dom.js";
import { face, term } from "./look.js";
import { pause } from "./motion.js";
import { cardInHand, faceUpCards } from "./table.js";
import { text } from "./texts.js";

/** @import { Hint, Scene, Shown } from "./types.js" */
/** @typedef {(action: string) => void} Act */

/** So many Weis fit on the smallest screen. Further ones follow. */
const MOST_IN_A_NOTICE = 2;
const MILLISECONDS_A_LETTER = 40;

/**
 * The number that is being set or the cards that are being laid away, and the game that they are for. They outlast a
 * change of language or suits.
 *
 * @type {{ record: string, points?: number, cards: string[] }}
 */
let draft = { record: "", cards: [] };

const panel = find("#choice");

/** @param {HTMLElement[]} parts */
function fill(...parts) {
  panel.replaceChildren(...parts);
  panel.hidden = parts.length === 0;
}

export function clearPanels() {
  fill();
  find("#notice").hidden = true;
}

/**
 * Offers what the person may do, other than play a card.
 *
 * @param {Scene} scene
 * @param {Act} act
 * @param {string | null} advised An action to point out.
 */
export function offer(scene, act, advised = null) {
  const { record, choices, snapshot } = scene;
  if (draft.record !== record) draft = { record, cards: [] };
  if (snapshot.actions[0]?.type === "discard") offerLayingAway(scene, act);
  else if (choices.some(({ points }) => points !== null)) offerNumbers(scene, act, advised);
  else if (choices.length > 0) fill(choiceButtons(choices, act, advised));
  else fill();
}

/**
 * Marks the control that follows a hint and gives it the focus, so that Enter takes the advice.
 *
 * @param {Scene} scene
 * @param {Hint} hint
 * @param {Act} act
 */
export function pointOut(scene, { action, name, cards }, act) {
  draft.cards = cards;
  offer(scene, act, action);
  const control = findAll("#choice .advised, #lay-away")[0] ?? cardInHand(cards[0] ?? "");
  if (!control) return;
  control.classList.add("advised");
  control.ariaLabel = text("Advised", { action: name });
  control.focus();
}

/** @param {() => void} start */
export function offerNewGame(start) {
  fill(make("button", { type: "button", id: "again", className: "primary", onclick: start }, text("NewGame")));
}

/**
 * A bid or a prediction: a number is set, and the buttons below are those for that number.
 *
 * @param {Scene} scene
 * @param {Act} act
 * @param {string | null} advised
 */
function offerNumbers({ choices, names, snapshot }, act, advised) {
  const numbers = [...new Set(choices.flatMap(({ points }) => points ?? []))];
  const isBid = snapshot.phase === "bidding";
  const most = numbers.length - 1;
  const slider = make("input", { type: "range", max: String(most), ariaLabel: term(isBid ? "Bid" : "Prediction") });
  const [number, buttons] = [make("output", {}), make("div", {})];
  /** @param {number} place */
  const show = (place) => {
    slider.valueAsNumber = place;
    draft.points = numbers[slider.valueAsNumber];
    number.value = String(draft.points);
    slider.ariaValueText = number.value;
    const label = text(isBid ? "MakeBid" : "Predict");
    const fitting = choices
      .filter(({ points }) => points === null || points === draft.points)
      .map((choice) => (choice.points !== null && choice.sign === null ? { ...choice, label } : choice));
    buttons.replaceChildren(choiceButtons(fitting, act, advised));
  };
  slider.oninput = () => show(slider.valueAsNumber);
  // A prediction begins at an equal share of the points, and a bid as low as it may.
  const usual = isBid ? 0 : Math.round(most / names.length);
  const points = choices.find(({ action }) => action === advised)?.points ?? draft.points;
  show(points === undefined ? usual : numbers.indexOf(points));

  /** @type {(symbol: string, ariaLabel: string, by: number) => HTMLElement} */
  const step = (symbol, ariaLabel, by) =>
    make("button", { type: "button", ariaLabel, onclick: () => show(slider.valueAsNumber + by) }, symbol);
  const stepper = [faceUpCards(snapshot), step("−", text("Less"), -1), number, step("+", text("More"), 1)];
  fill(make("div", { className: "stepper" }, ...stepper), slider, buttons);
}

/**
 * @param {Scene} scene
 * @param {Act} act
 */
function offerLayingAway({ snapshot }, act) {
  const [count, needed] = [draft.cards.length, snapshot.actions[0]?.cards?.length];
  for (const card of findAll("#hand > button")) {
    const isChosen = draft.cards.includes(card.dataset.card ?? "");
    card.classList.add("choosable");
    Object.assign(card, { ariaDisabled: "false", ariaPressed: String(isChosen) });
  }
  const onclick = () => act(`discard ${draft.cards.join(" ")}`);
  const button = { id: "lay-away", className: "primary", disabled: count !== needed, onclick };
  fill(make("button", { type: "button", ...button }, `${term("LayAway")} (${count}/${needed})`));
}

/**
 * Chooses a card to lay away, or puts it back.
 *
 * @param {Scene} scene
 * @param {string} code
 * @param {Act} act
 */
export function toggleLaidAway(scene, code, act) {
  draft.cards = draft.cards.includes(code) ? draft.cards.filter((card) => card !== code) : [...draft.cards, code];
  offer(scene, act);
}

/**
 * Shows sentences with their cards, until they can have been read or are tapped away.
 *
 * @param {Shown[]} items
 * @param {(promise: Promise<unknown>) => Promise<unknown>} wait
 */
export async function notice(items, wait) {
  const button = find("#notice");
  for (let first = 0; first < items.length; first += MOST_IN_A_NOTICE) {
    const rows = items.slice(first, first + MOST_IN_A_NOTICE).map(({ sentence, cards }) => {
      const spread = make("span", { className: "spread", hidden: cards.length === 0 }, ...cards.map(face));
      return make("span", {}, spread, make("span", {}, sentence));
    });
    button.replaceChildren(...rows);
    button.hidden = false;
    const tapped = new Promise((resolve) => {
      button.onclick = resolve;
    });
    await wait(Promise.race([tapped, pause(1200 + MILLISECONDS_A_LETTER * button.textContent.length)]));
  }
  button.hidden = true;
}
