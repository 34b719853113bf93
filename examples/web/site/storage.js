// What outlasts the tab: the settings and the running game.

/** @import { SavedGame, Settings } from "./types.js" */

/** @param {string} key */
function load(key) {
  try {
    return JSON.parse(localStorage.getItem(`jass.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function keep(key, value) {
  try {
    localStorage.setItem(`jass.${key}`, JSON.stringify(value));
  } catch {
    // The browser allows no storage. The game goes on, and can still be saved as a file.
  }
}

const spoken = navigator.languages.map((tag) => tag.replace("gsw", "de").slice(0, 2).toLowerCase());
const language = spoken.find((code) => ["de", "fr", "it", "en"].includes(code)) ?? "en";

/** @type {Settings} */
export const settings = {
  language,
  // Romandy and Ticino play with French suits.
  suits: language === "fr" || language === "it" ? "french" : "swiss-swisslos",
  level: "medium",
  pace: "1",
  game: "schieber",
  houseRules: {},
  ...load("settings"),
};

export const keepSettings = () => keep("settings", settings);

/** @returns {SavedGame | null} */
export const loadGame = () => load("game");

/** @param {SavedGame} game */
export const keepGame = (game) => keep("game", game);
