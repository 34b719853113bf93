// The buttons for calls and bids.

import { make } from "./dom.js";
import { sign } from "./look.js";
import { text } from "./texts.js";

/** @import { Choice } from "./types.js" */

/**
 * A Coiffeur row with several contracts opens them in place of the rows.
 *
 * @param {Choice[]} choices
 * @param {(action: string) => void} act
 * @param {string | null} marked The action that is advised, or that was chosen before.
 */
export function choiceButtons(choices, act, marked) {
  const holder = make("div", { className: "calls" });

  /** @param {Choice} choice */
  const buttonOf = (choice) => {
    const { action, note } = choice;
    const button = make(
      "button",
      { type: "button", value: action ?? "", onclick: () => (action === null ? show(choice.choices) : act(action)) },
      choice.sign === null ? null : sign(choice.sign),
      make("span", {}, action === null ? `${choice.label} …` : choice.label),
      note ? make("small", {}, note) : null,
    );
    const isMarked = marked !== null && [choice, ...choice.choices].some((one) => one.action === marked);
    button.classList.toggle("plain", action !== null && choice.sign === null && choice.points === null);
    button.classList.toggle("primary", choice.sign === null && choice.points !== null);
    button.classList.toggle("advised", isMarked);
    return button;
  };

  /** @param {Choice[]} shown */
  const show = (shown) => {
    const hadFocus = holder.contains(document.activeElement);
    const buttons = shown.map(buttonOf);
    const back = make("button", { type: "button", className: "plain", onclick: () => show(choices) }, text("Back"));
    if (shown !== choices) buttons.push(back);
    holder.replaceChildren(...buttons);
    holder.classList.toggle("many", buttons.length > 8);
    if (hadFocus) (buttons.find((button) => button.matches(".advised")) ?? buttons[0])?.focus();
  };
  show(choices);
  return holder;
}
