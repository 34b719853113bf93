// Draws the slate, and the dialogs about it: the turns, the evening and the players.

import { find, make } from "../dom.js";
import { slate as chalkOf, term } from "../look.js";
import { drawScores, signed } from "../scores.js";
import { sheet, showSheet } from "../sheet.js";
import { text } from "../texts.js";

/** @import { Slate } from "../types.js" */
/** @import { ScoreKeeper } from "./keeper.js" */

/** The library takes 200 characters. So many can still be read on the slate. */
const LONGEST_NAME = 30;

/** @param {Slate} slate */
export const progressOf = ({ earlier, turn }) => [text("GameNumber", { game: earlier.length + 1 }), turn];

/**
 * @param {Slate} slate
 * @param {ScoreKeeper} keeper
 */
export function draw(slate, keeper) {
  find("#room").hidden = false;
  find("#title").textContent = slate.title;
  drawScores(slate);
  find("#standing").textContent = slate.outcome ?? progressOf(slate).join(" · ");
  find("#standing").className = slate.outcome ? "outcome" : "";
  find("#chalk").replaceChildren(...chalkOf(slate.chalk).children);
  // The style sheet keeps a long sheet from shrinking too far.
  find("#chalk").style.setProperty("--chalk-height", `${find("#chalk").querySelector("svg")?.viewBox.baseVal.height}`);
  find("#ledger").replaceChildren(eveningTable(slate), ...turnButtons(slate, keeper));
  find("#write").textContent = slate.outcome ? text("NextGame") : term("WriteTurn");
  find("#open-turns", HTMLButtonElement).disabled = slate.turns.length + slate.earlier.length === 0;
  find("#start-next").hidden = slate.outcome === null;
}

/**
 * A button for each turn, latest first, which opens it for correcting.
 *
 * @param {Slate} slate
 * @param {ScoreKeeper} keeper
 */
function turnButtons({ turns, earlier }, keeper) {
  /** @type {(act: () => void, ...parts: (Node | string)[]) => HTMLElement} */
  const button = (act, ...parts) => {
    const onclick = () => {
      sheet.close();
      act();
    };
    return make("button", { type: "button", className: "turn", onclick }, ...parts);
  };
  if (turns.length === 0) return earlier.length > 0 ? [button(() => keeper.backToLastGame(), text("LastGame"))] : [];
  const buttons = turns.map(({ title, points }, turn) =>
    button(
      () => keeper.correct(turn),
      make("span", {}, title ? `${turn + 1}. ${title}` : `${term("Turn")} ${turn + 1}`),
      make("b", {}, points.map(signed).join(" : ")),
    ),
  );
  return buttons.reverse();
}

/**
 * @param {Slate} slate
 * @param {ScoreKeeper} keeper
 */
export const showTurns = (slate, keeper) => showSheet(term("CorrectTurn"), ...turnButtons(slate, keeper));

/** @param {Slate} slate */
function eveningTable({ seats }) {
  const heads = ["Evening", "Wins", "Strokes"].map((key) => make("th", { scope: "col" }, term(key)));
  const rows = seats.map(({ name, wins, strokes }) =>
    make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, `${wins}`), make("td", {}, `${strokes}`)),
  );
  return make(
    "table",
    { className: "evening" },
    make("thead", {}, make("tr", {}, ...heads)),
    make("tbody", {}, ...rows),
  );
}

/** @param {Slate} slate */
export function showEvening(slate) {
  const outcomes = [...slate.earlier, slate.outcome].filter((outcome) => outcome !== null);
  const games = outcomes.map((outcome, game) => make("li", {}, `${game + 1}. ${outcome}`));
  showSheet(term("Evening"), eveningTable(slate), make("ol", { className: "story" }, ...games));
}

/**
 * The names hold once the dialog is closed, in whichever way.
 *
 * @param {Slate} slate
 * @param {ScoreKeeper} keeper
 */
export function showPlayers({ seats, has_teams, record }, keeper) {
  const fields = seats.map(({ given_name, name }) =>
    make("input", { value: given_name, placeholder: name, maxLength: LONGEST_NAME, autocomplete: "off" }),
  );
  const labels = fields.map((field, seat) => make("label", {}, `${seat + 1}`, field));
  const done = make("button", { className: "primary" }, text("Done"));
  const form = make("form", { id: "names", method: "dialog" }, ...labels, done);
  showSheet(term("Players"), make("p", {}, text(has_teams ? "SeatsOfTeams" : "Seats")), form);
  fields[0]?.focus();
  // Another tab may have closed it, and brought another slate.
  const rename = () => keeper.scene?.record === record && keeper.rename(fields.map(({ value }) => value.trim()));
  form.addEventListener("submit", rename);
  sheet.addEventListener("close", rename, { once: true });
}
