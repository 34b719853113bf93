// Starts the page, and connects its buttons and keys.

import { showLastTrick, showRules, showSlate } from "./dialogs.js";
import { find, findAll } from "./dom.js";
import { loadEngine, Refusal } from "./engine.js";
import { Game } from "./game.js";
import { label, wear } from "./look.js";
import { Menu } from "./menu.js";
import { loadGame, settings } from "./storage.js";

/** @param {unknown} cause */
function fail(cause) {
  Object.assign(find("#failure"), { hidden: false, textContent: String(cause) });
}
addEventListener("error", ({ message }) => fail(message));
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

const ask = await loadEngine();
const game = new Game(ask);
const menu = new Menu(ask, game, applySettings);

function applySettings() {
  document.documentElement.lang = settings.language;
  document.documentElement.style.setProperty("--pace", settings.pace);
  ask("speak", { language: settings.language, suits: settings.suits });
  wear(ask("look", {}));
  game.redraw();
}

/** Goes on with the game that was kept. */
function restore() {
  const saved = loadGame();
  if (!saved || saved.record === game.scene?.record) return;
  try {
    game.resume(ask("open", { record: saved.record }), saved.unread);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (game.scene) return;
    menu.show();
    menu.complain(label("BadFile"), error.message);
  }
}

find("#open-menu").onclick = () => menu.show();
find("#hint").onclick = () => game.hint();
find("#undo").onclick = () => game.undo();
find("#last-trick").onclick = () => game.scene && showLastTrick(game.scene);
find("#open-slate").onclick = () => game.scene && showSlate(game.scene);
find("#open-rules").onclick = () => game.scene && showRules(game.scene.title, ask("rules", {}));
find("#hand").onclick = ({ target }) => {
  const code = target instanceof Element && target.closest("button")?.dataset.card;
  if (code) game.playCard(code);
};

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const tool = { h: "#hint", u: "#undo" }[event.key.toLowerCase()];
  if (tool) find(tool).click();
  if (step && !(event.target instanceof HTMLInputElement && event.target.type === "range")) {
    const row = findAll("#choice:not([hidden]) button, #room:has(#choice[hidden]) #hand > button");
    const place = row.findIndex((button) => button.matches(":focus"));
    row.at((place + step) % row.length)?.focus();
  }
});
// Another tab has played on. This one follows when the person comes back to it.
addEventListener("storage", () => addEventListener("focus", restore, { once: true }));

applySettings();
restore();
if (!game.scene && !document.querySelector("dialog[open]")) menu.show();
// Browsers have service workers only on HTTPS and on loopback.
navigator.serviceWorker?.register("offline.js");
