// The totals in the bar at the top.

import { find, make } from "./dom.js";

/** @param {number} points */
export const signed = (points) => String(points).replace("-", "−");

/** @param {{ scores: import("./types.js").Score[] }} game */
export function drawScores({ scores }) {
  const boxes = scores.map(({ name, total, note }) => {
    const points = make("dd", {}, signed(total), note ? make("small", {}, note) : null);
    return make("div", {}, make("dt", {}, name), points);
  });
  find("#scores").replaceChildren(...boxes);
}
