// Pauses and travelling cards, at the player's pace.

import { find, findAll, make } from "./dom.js";
import { settings } from "./settings.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} milliseconds At the normal pace. */
const paced = (milliseconds) => milliseconds * Number(settings.pace);

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, paced(milliseconds)));

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} milliseconds
 * @param {KeyframeAnimationOptions} [options]
 */
async function animate(element, frames, milliseconds, options) {
  if (stillness.matches || paced(milliseconds) === 0) return;
  element.animate(frames, { duration: paced(milliseconds), easing: "ease-out", ...options });
  await pause(milliseconds);
}

/**
 * The transform that puts an element's middle on that of `place`.
 *
 * @param {Element} element
 * @param {DOMRect} place
 */
function shiftTo(element, place) {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px)`;
}

/**
 * @param {Element} card It already lies in the trick.
 * @param {DOMRect} origin
 */
export function arrive(card, origin) {
  const scale = Math.min(origin.height / card.getBoundingClientRect().height, 1.1);
  return animate(card, [{ transform: `${shiftTo(card, origin)} scale(${scale})` }, { transform: "none" }], 320);
}

/** @param {Element} winner The seat. */
export async function gather(winner) {
  const seat = winner.getBoundingClientRect();
  const slide = (/** @type {Element} */ card) => {
    const away = { transform: `${shiftTo(card, seat)} scale(0.35)`, opacity: 0 };
    return animate(card, [{ opacity: 1, offset: 0.7 }, away], 420, { easing: "ease-in", fill: "forwards" });
  };
  await Promise.all(findAll("#trick > .card").map(slide));
}

/**
 * Lets the points of a trick rise from a seat.
 *
 * @param {Element} seat
 * @param {number} points
 */
export async function gain(seat, points) {
  const number = make("span", { className: "gain", ariaHidden: "true" }, `+${points}`);
  seat.append(number);
  await animate(
    number,
    [
      { opacity: 1, offset: 0.7 },
      { transform: "translateY(-22px)", opacity: 0 },
    ],
    1100,
  );
  number.remove();
}

export function deal() {
  const pack = find("#trick").getBoundingClientRect();
  findAll("#hand > button").forEach((card, place) => {
    const start = { transform: `${shiftTo(card, pack)} scale(0.6)`, opacity: 0 };
    // Jass is dealt three cards at a time.
    const delay = paced(Math.floor(place / 3) * 170);
    animate(card, [start, { transform: "none" }], 340, { delay, fill: "backwards" });
  });
}

/** @param {Element} card */
export function shake(card) {
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  return animate(card, frames, 280);
}
