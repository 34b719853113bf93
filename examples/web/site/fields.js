// Controls with which one of several values is chosen.

import { make } from "./dom.js";

/**
 * @typedef {object} Field
 * @property {string} key The stored settings know it by this, so it never changes.
 * @property {string} label
 * @property {[value: string, label: string][]} options
 */
/** @typedef {(field: Field, chosen: string, choose: (value: string) => void) => HTMLElement} Control */

/** @type {Control} */
export function segments({ key, label, options }, chosen, choose) {
  const radios = options.map(([value, name]) => {
    const onchange = () => choose(value);
    const radio = make("input", { type: "radio", name: key, value, checked: value === chosen, onchange });
    return make("label", {}, radio, make("span", {}, name));
  });
  return make("div", { className: "segments", role: "radiogroup", ariaLabel: label }, ...radios);
}

/** @type {Control} */
export function list({ key, label, options }, chosen, choose) {
  const entries = options.map(([value, name]) => make("option", { value, selected: value === chosen }, name));
  const select = make("select", { name: key, onchange: () => choose(select.value) }, ...entries);
  return make("label", { className: "field" }, make("span", {}, label), select);
}

/** @type {Control} */
export function titledSegments(field, chosen, choose) {
  const title = make("span", { ariaHidden: "true" }, field.label);
  return make("div", { className: "field" }, title, segments(field, chosen, choose));
}
