// The games and house rules in the menu.

import { term } from "./look.js";
import { settings } from "./settings.js";
import { text } from "./texts.js";

/** @import { Field } from "./fields.js" */

// For a house rule, each value is some rule lines of a record, and the first is the usual.

/** @type {(key: string, ...options: Field["options"]) => Field} */
const rule = (key, ...options) => ({ key, label: term(key), options });

/** @type {(key: string, line: string) => Field} */
const toggle = (key, line) => rule(key, ["", text("Off")], [line, text("On")]);

const SLALOM = "contracts S H D C O U slalom-top slalom-bottom";

/** @type {(preset: string, ...counts: number[]) => Field} */
const turns = (preset, ...counts) =>
  rule(
    "Turns",
    ...counts.map((count) => /** @type {[string, string]} */ ([`rules ${preset}\nturns ${count}`, `${count}`])),
  );

const stoeckAndMatch = () => [
  rule("Stoeck", ["", "20"], ["stoeck 0", text("Off")]),
  rule("MatchBonus", ["", "100"], ["match-bonus 0", text("Off")]),
];

const coiffeurRules = () => [
  rule(
    "Points",
    ["", term("ExactPoints")],
    ["coiffeur-points tens", term("TensPoints")],
    ["coiffeur-points rounded", term("RoundedPoints")],
  ),
  toggle("UndertrumpWhenVoid", "undertrump void"),
  toggle("UndenufeAce", "undenufe ace"),
];

const differenzlerRules = () => [
  toggle("OpenPredictions", "predictions open"),
  rule("ExactBonus", ["", text("Off")], ["exact-bonus 10", "10"]),
];

/**
 * The first house rule of each game names its preset. Some games can also be played by `three`.
 *
 * @type {Record<string, { name: string, rules: () => Field[], three?: () => Field[] }>}
 */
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
      ...stoeckAndMatch(),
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
      ...coiffeurRules(),
    ],
    three: () => [{ key: "Rows", label: text("Rows"), options: [["rules coiffeur-three", "10"]] }, ...coiffeurRules()],
  },
  differenzler: {
    name: "Differenzler",
    rules: () => [turns("differenzler", 4, 8, 12), ...differenzlerRules()],
    three: () => [turns("differenzler-three", 6, 3, 12), ...differenzlerRules()],
  },
  bieter: {
    name: "Bieter",
    rules: () => [
      rule("Farmers", ["rules bieter", "1000"], ["rules bieter\ntarget 1500", "1500"]),
      rule("LowestBid", ["", "600"], ["lowest-bid 500", "500"], ["lowest-bid 400", "400"]),
      rule("Weis", ["", term("SmallWeis")], ["weis large", term("LargeWeis")], ["weis off", text("Off")]),
      ...stoeckAndMatch(),
    ],
  },
  "sidi-barrani": {
    name: "SidiBarrani",
    rules: () => [
      rule(
        "Target",
        ["rules sidi-barrani", "2000"],
        ["rules sidi-barrani\ntarget 1000", "1000"],
        ["rules sidi-barrani\nturns 4", `4 ${term("Turns")}`],
      ),
      toggle("UndertrumpWhenVoid", "undertrump void"),
    ],
  },
  molotow: {
    name: "Molotow",
    rules: () => [turns("molotow", 8, 4, 12)],
    three: () => [turns("molotow-three", 9, 3, 6)],
  },
};

/** @returns {Field} */
export function games() {
  return { key: "game", label: term("Game"), options: Object.entries(GAMES).map(([id, { name }]) => [id, term(name)]) };
}

export const chosenGame = () => (Object.hasOwn(GAMES, settings.game) ? settings.game : "schieber");

/** @returns {Field | null} Nothing, if the chosen game has only one number of players. */
export function playerCounts() {
  if (!GAMES[chosenGame()]?.three) return null;
  return { key: "players", label: term("Players"), options: ["4", "3"].map((count) => [count, count]) };
}

/** The house rules of the chosen game, each with its name in the settings and the lines that are chosen. */
export function houseRules() {
  const { rules, three } = GAMES[chosenGame()] ?? {};
  const forThree = settings.players === "3" ? three : undefined;
  return ((forThree ?? rules)?.() ?? []).map((field) => {
    const setting = `${chosenGame()}${forThree ? "-three" : ""} ${field.key}`;
    const values = field.options.map(([value]) => value);
    return { field, setting, lines: values.find((value) => value === settings.houseRules[setting]) ?? values[0] ?? "" };
  });
}

export const chosenRules = () =>
  houseRules()
    .map(({ lines }) => lines)
    .join("\n");
