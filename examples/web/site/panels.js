// What lies on the felt for a while: the calls to choose from, the prediction, and Weis and Stöck as they are shown.

import { find, make } from "./dom.js";
import { face, label, sign } from "./look.js";
import { pause } from "./motion.js";

/** @import { Action, Card, Choice, Scene } from "./types.js" */
/** @typedef {(action: string) => void} Act */

const panel = find("#choice");

/** @param {HTMLElement[]} parts */
function fill(...parts) {
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren(...parts);
  panel.hidden = parts.length === 0;
  if (hadFocus) panel.querySelector("button")?.focus();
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
 * @param {string} [advised] An action to point out.
 */
export function offer(scene, act, advised) {
  const predictions = scene.snapshot.actions.filter(({ type }) => type === "predict");
  if (scene.choices.length > 0) offerCalls(scene.choices, act, advised);
  else if (predictions.length > 0) offerPredictions(predictions, act, advised);
  else fill();
}

/** @param {() => void} start */
export function offerNewGame(start) {
  fill(make("button", { type: "button", id: "again", className: "primary", onclick: start }, label("NewGame")));
}

/**
 * @param {Choice[]} choices
 * @param {Act} act
 * @param {string | undefined} advised
 * @param {() => void} [goBack]
 */
function offerCalls(choices, act, advised, goBack) {
  const buttons = choices.map((choice) => {
    const { action, note } = choice;
    const openFurther = () => offerCalls(choice.choices, act, advised, () => offerCalls(choices, act, advised));
    const button = make(
      "button",
      { type: "button", value: action ?? "", onclick: action === null ? openFurther : () => act(action) },
      choice.sign === null ? null : sign(choice.sign),
      make("span", {}, action === null ? `${choice.label} …` : choice.label),
      note ? make("small", {}, note) : null,
    );
    button.classList.toggle("plain", action === "push");
    button.classList.toggle(
      "advised",
      [choice, ...choice.choices].some((one) => one.action === advised),
    );
    return button;
  });
  if (goBack) buttons.push(make("button", { type: "button", className: "plain", onclick: goBack }, label("Back")));
  fill(make("div", { className: "calls" }, ...buttons));
}

/**
 * @param {Action[]} predictions In order from 0.
 * @param {Act} act
 * @param {string | undefined} advised
 */
function offerPredictions(predictions, act, advised) {
  const most = predictions.length - 1;
  const fairShare = Math.round(most / 4);
  const slider = make("input", { type: "range", max: String(most), ariaLabel: label("Prediction") });
  const number = make("output", {});
  const show = (/** @type {number} */ points) => {
    slider.valueAsNumber = points;
    number.value = slider.value;
  };
  slider.oninput = () => show(slider.valueAsNumber);
  show(predictions.find(({ text }) => text === advised)?.points ?? fairShare);

  const step = (/** @type {string} */ text, /** @type {number} */ by) =>
    make("button", { type: "button", ariaLabel: `${text}1`, onclick: () => show(slider.valueAsNumber + by) }, text);
  const predict = () => act(predictions[slider.valueAsNumber]?.text ?? "");
  fill(
    make("div", { className: "stepper" }, step("−", -1), number, step("+", 1)),
    slider,
    make("button", { type: "button", id: "predict", className: "primary", onclick: predict }, label("Predict")),
  );
}

/**
 * Shows sentences with their cards, until they can have been read or are tapped away.
 *
 * @param {{ sentence: string, cards: Card[] }[]} items
 */
export async function notice(items) {
  const button = find("#notice");
  const parts = items.flatMap(({ sentence, cards }) => [
    make("span", { className: "spread", hidden: cards.length === 0 }, ...cards.map(({ code }) => face(code))),
    make("span", {}, sentence),
  ]);
  button.replaceChildren(...parts);
  button.hidden = false;
  const tapped = new Promise((resolve) => {
    button.onclick = resolve;
  });
  await Promise.race([tapped, pause(1200 + 1600 * items.length)]);
  button.hidden = true;
}
