// The player's choices in the menu.

import { Kept } from "./storage.js";

/** @typedef {"language" | "suits" | "level" | "pace" | "game" | "players"} Name */
/** @typedef {Record<Name, string> & { houseRules: Record<string, string> }} Settings */

const spoken = navigator.languages.map((tag) => tag.replace("gsw", "de").slice(0, 2).toLowerCase());
const LANGUAGES = ["de", "fr", "it", "en"];
const language = spoken.find((code) => LANGUAGES.includes(code)) ?? "en";

/** @type {Settings} */
export const settings = {
  language,
  // Romandy and Ticino play with French suits.
  suits: language === "fr" || language === "it" ? "french" : "swiss-swisslos",
  level: "medium",
  // The factor on every pause and movement.
  pace: "1",
  game: "schieber",
  // In the games that are for three or for four.
  players: "4",
  houseRules: {},
};

/** @type {[Name, string[]][]} Another release may have stored other values, which the crate would refuse. */
const KNOWN = [
  ["language", LANGUAGES],
  ["suits", ["french", "swiss-swisslos"]],
  ["level", ["easy", "medium", "hard"]],
  ["players", ["4", "3"]],
  ["pace", ["1.7", "1", "0.5", "0"]],
];

/** @type {Kept<Partial<Settings>>} */
export const keptSettings = new Kept("settings", 0);

/** @type {Partial<Settings>} What is stored. A change is written into it, so what this release does not know stays. */
let stored = {};

let onChange = () => {};

/** @param {() => void} listener */
export function whenSettingsChange(listener) {
  onChange = listener;
}

function takeStored() {
  for (const [name, known] of KNOWN) settings[name] = known.find((value) => value === stored[name]) ?? settings[name];
  settings.game = String(stored.game ?? settings.game);
  settings.houseRules = { ...stored.houseRules };
  onChange();
}

keptSettings.follow = (value) => {
  stored = { ...stored, ...value };
  takeStored();
  return true;
};
keptSettings.catchUp();

/**
 * Changes only what is named, so the choices made in another tab stay.
 *
 * @param {Partial<Settings>} change
 */
export function changeSettings(change) {
  do {
    stored = { ...stored, ...change, houseRules: { ...stored.houseRules, ...change.houseRules } };
  } while (!keptSettings.keep(stored));
  takeStored();
}
