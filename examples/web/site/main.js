// Sets up the table, and connects its buttons and keys.

import { showLastTrick, showSlate, showStory } from "./dialogs.js";
import { find, findAll } from "./dom.js";
import { startEngine } from "./engine.js";
import { Game } from "./game.js";
import { keepForOffline, setUp } from "./page.js";
import { showRules } from "./sheet.js";
import { loadBots } from "./thinker.js";

/** @import { Ask } from "./engine.js" */

/** @param {WebAssembly.Module} module */
export async function start(module) {
  const ask = await startEngine(module);
  const game = new Game(ask);
  setUp(ask, game);
  connectButtons(ask, game);
  addEventListener("keydown", pressKey);

  const offline = keepForOffline();
  loadBots().then(async () => (await offline)?.active?.postMessage("keep the bots"));
}

/**
 * @param {Ask} ask
 * @param {Game} game
 */
function connectButtons(ask, game) {
  find("#hint").onclick = () => game.hint();
  find("#undo").onclick = () => game.undo();
  find("#last-trick").onclick = () => game.scene && showLastTrick(game.scene);
  find("#open-slate").onclick = () => game.scene && showSlate(game.scene);
  find("#open-rules").onclick = () => game.scene && showRules(game.scene.title, ask("rules", {}));
  find("#progress").onclick = () => game.scene && showStory(game.scene, ask);
  find("#concede").onclick = () => {
    find("#menu", HTMLDialogElement).close();
    game.concede();
  };
  const declare = find("#declare", HTMLInputElement);
  declare.onchange = () => game.chooseWeis(declare.checked);
  find("#hand").onclick = ({ target }) => {
    const code = target instanceof Element && target.closest("button")?.dataset.card;
    if (code) game.playCard(code);
  };
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const tool = { h: "#hint", u: "#undo" }[event.key.toLowerCase()];
  if (tool) find(tool).click();
  if (step && !(event.target instanceof HTMLInputElement && event.target.type === "range")) {
    const row = findAll("#choice button:enabled, #room:has(#choice[hidden], #lay-away) #hand > button");
    const place = row.findIndex((button) => button.matches(":focus"));
    row.at((place + step) % row.length)?.focus();
  }
}
