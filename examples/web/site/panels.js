// What lies on the felt for a while: the calls to choose from, the prediction, and Weis and Stöck as they are shown.

import { find, findAll, make } from "./dom.js";
import { face, sign, term } from "./look.js";
import { pause } from "./motion.js";
import { cardInHand } from "./table.js";
import { text } from "./texts.js";

/** @import { Action, Card } from "./snapshot.js" */
/** @import { Choice, Hint, Scene } from "./types.js" */
/** @typedef {(action: string) => void} Act */

/** So many Weis fit on the smallest screen. Further ones follow. */
const MOST_IN_A_NOTICE = 2;
const MILLISECONDS_A_LETTER = 40;

/** The prediction that is being set, and the game that it is for. It outlasts a change of language or suits. */
let draft = { record: "", points: 0 };

const panel = find("#choice");

/** @param {HTMLElement[]} parts */
function fill(...parts) {
  const hadFocus = panel.contains(document.activeElement);
  panel.replaceChildren(...parts);
  panel.hidden = parts.length === 0;
  if (hadFocus) (findAll("#choice .advised")[0] ?? findAll("#choice button")[0])?.focus();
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
  else if (predictions.length > 0) offerPredictions(scene, predictions, act, advised);
  else fill();
}

/**
 * Marks the control that follows a hint and gives it the focus, so that Enter takes the advice. Returns its name.
 *
 * @param {Scene} scene
 * @param {Hint} hint
 * @param {Act} act
 */
export function pointOut(scene, { action, card }, act) {
  offer(scene, act, action);
  const control = card === null ? findAll("#choice .advised, #predict")[0] : cardInHand(card);
  const calls = scene.choices.flatMap((choice) => [choice, ...choice.choices]);
  const points = scene.snapshot.actions.find((offered) => offered.text === action)?.points;
  const name = card === null ? (calls.find((call) => call.action === action)?.label ?? String(points)) : face(card).alt;
  if (control) {
    control.classList.add("advised");
    control.ariaLabel = text("Advised", { action: name });
    control.focus();
  }
  return name;
}

/** @param {() => void} start */
export function offerNewGame(start) {
  fill(make("button", { type: "button", id: "again", className: "primary", onclick: start }, text("NewGame")));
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
  if (goBack) buttons.push(make("button", { type: "button", className: "plain", onclick: goBack }, text("Back")));
  fill(make("div", { className: buttons.length > 8 ? "calls many" : "calls" }, ...buttons));
}

/**
 * @param {Scene} scene
 * @param {Action[]} predictions In order from 0.
 * @param {Act} act
 * @param {string | undefined} advised
 */
function offerPredictions({ record, names }, predictions, act, advised) {
  const most = predictions.length - 1;
  if (draft.record !== record) draft = { record, points: Math.round(most / names.length) };
  const slider = make("input", { type: "range", max: String(most), ariaLabel: term("Prediction") });
  const number = make("output", {});
  const show = (/** @type {number} */ points) => {
    slider.valueAsNumber = points;
    number.value = slider.value;
    draft.points = slider.valueAsNumber;
  };
  slider.oninput = () => show(slider.valueAsNumber);
  show(predictions.find((action) => action.text === advised)?.points ?? draft.points);

  const step = (/** @type {string} */ symbol, /** @type {number} */ by) =>
    make("button", { type: "button", ariaLabel: `${symbol}1`, onclick: () => show(slider.valueAsNumber + by) }, symbol);
  const predict = () => act(predictions[slider.valueAsNumber]?.text ?? "");
  fill(
    make("div", { className: "stepper" }, step("−", -1), number, step("+", 1)),
    slider,
    make("button", { type: "button", id: "predict", className: "primary", onclick: predict }, text("Predict")),
  );
}

/**
 * Shows sentences with their cards, until they can have been read or are tapped away.
 *
 * @param {{ sentence: string, cards?: Card[] }[]} items
 * @param {(promise: Promise<unknown>) => Promise<unknown>} wait
 */
export async function notice(items, wait) {
  const button = find("#notice");
  for (let first = 0; first < items.length; first += MOST_IN_A_NOTICE) {
    const rows = items.slice(first, first + MOST_IN_A_NOTICE).map(({ sentence, cards = [] }) => {
      const spread = make(
        "span",
        { className: "spread", hidden: cards.length === 0 },
        ...cards.map(({ code }) => face(code)),
      );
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
