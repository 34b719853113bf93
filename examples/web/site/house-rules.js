// The games and house rules in the menu.

import { term } from "./look.js";
import { settings } from "./settings.js";
import { text } from "./texts.js";

/**
 * A list to choose from. For a house rule, each value is some rule lines of a record, and the first is the usual.
 *
 * @typedef {object} Field
 * @property {string} key The stored settings know it by this, so it never changes.
 * @property {string} label
 * @property {[value: string, label: string][]} options
 */

/** @type {(key: string, ...options: Field["options"]) => Field} */
const rule = (key, ...options) => ({ key, label: term(key), options });

/** @type {(key: string, line: string) => Field} */
const toggle = (key, line) => rule(key, ["", text("Off")], [line, text("On")]);

const SLALOM = "contracts S H D C O U slalom-top slalom-bottom";

/** @type {Record<string, { name: string, rules: () => Field[] }>} */
const GAMES = {
  schieber: {
    name: "Schieber",
    rules: () => [
      rule(
        "Target",
        ["rules schieber-1000", "1000"],
        ["rules schieber-2500", "2500 (×1 ×2 ×3)"],
        ["rules schieber-1000\nturns 12", `12 ${term("Turns")}`],
      ),
      rule(
        "Contracts",
        ["", text("UsualSix")],
        [SLALOM, "+ Slalom"],
        [`${SLALOM} guschti-top guschti-bottom misere`, text("All")],
        ["contracts S H D C", text("OnlySuits")],
      ),
      rule("Weis", ["", term("LargeWeis")], ["weis small", term("SmallWeis")], ["weis off", text("Off")]),
      rule("Stoeck", ["", "20"], ["stoeck 0", text("Off")]),
      rule("MatchBonus", ["", "100"], ["match-bonus 0", text("Off")]),
      toggle("PushBack", "push-back on"),
      rule("ChooserLeads", ["", text("InSlalom")], ["lead chooser", text("Always")]),
      toggle("WeisNeedsTrick", "weis-lapse without-trick"),
      toggle("UndertrumpWhenVoid", "undertrump void"),
      toggle("UndenufeAce", "undenufe ace"),
    ],
  },
  coiffeur: {
    name: "Coiffeur",
    rules: () => [
      { key: "Rows", label: text("Rows"), options: [8, 10].map((rows) => [`rules coiffeur-${rows}`, `${rows}`]) },
      rule(
        "Points",
        ["", term("ExactPoints")],
        ["coiffeur-points tens", term("TensPoints")],
        ["coiffeur-points rounded", term("RoundedPoints")],
      ),
      toggle("UndertrumpWhenVoid", "undertrump void"),
      toggle("UndenufeAce", "undenufe ace"),
    ],
  },
  differenzler: {
    name: "Differenzler",
    rules: () => [
      {
        key: "Turns",
        label: term("Turns"),
        options: [4, 8, 12].map((turns) => [`rules differenzler\nturns ${turns}`, `${turns}`]),
      },
      toggle("OpenPredictions", "predictions open"),
      rule("ExactBonus", ["", text("Off")], ["exact-bonus 10", "10"]),
    ],
  },
};

/** @returns {Field} */
export function games() {
  return { key: "game", label: term("Game"), options: Object.entries(GAMES).map(([id, { name }]) => [id, term(name)]) };
}

export const chosenGame = () => (Object.hasOwn(GAMES, settings.game) ? settings.game : "schieber");

/** The house rules of the chosen game, each with its name in the settings and the lines that are chosen. */
export function houseRules() {
  return (GAMES[chosenGame()]?.rules() ?? []).map((field) => {
    const setting = `${chosenGame()} ${field.key}`;
    const values = field.options.map(([value]) => value);
    return { field, setting, lines: values.find((value) => value === settings.houseRules[setting]) ?? values[0] ?? "" };
  });
}
