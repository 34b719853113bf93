// Sets up the table, and connects its buttons and keys.

import { showLastTrick, showSlate, showStory } from "./dialogs.js";
import { find, findAll } from "./dom.js";
import { startEngine } from "./engine.js";
import { Game } from "./game.js";
import { wear } from "./look.js";
import { Menu } from "./menu.js";
import { keptGame, saveAsFile } from "./saving.js";
import { keptSettings, settings, whenSettingsChange } from "./settings.js";
import { showRules } from "./sheet.js";
import { ignoreDoubleTaps } from "./taps.js";
import { text, translate } from "./texts.js";
import { loadBots } from "./thinker.js";

/** @import { Ask } from "./engine.js" */

/** @param {WebAssembly.Module} module */
export async function start(module) {
  const ask = await startEngine(module);
  const game = new Game(ask);
  const menu = new Menu(ask, game);

  let worn = "";
  const applySettings = () => {
    const { language, suits, pace } = settings;
    document.documentElement.style.setProperty("--pace", pace);
    if (worn !== `${language} ${suits}`) {
      worn = `${language} ${suits}`;
      translate();
      wear(ask("speak", { language, suits }));
      game.redraw();
    }
    menu.draw();
  };
  whenSettingsChange(applySettings);
  applySettings();

  ignoreDoubleTaps();
  connectButtons(ask, game, menu);
  addEventListener("keydown", pressKey);
  warnWhileUnsaved();
  followKeptGame(game, menu);
  if (!game.scene) menu.show();

  // Browsers have service workers only on HTTPS and on loopback, and refuse them where they refuse storage.
  const offline = (async () => {
    await navigator.serviceWorker.register("offline.js");
    return navigator.serviceWorker.ready;
  })().catch(() => null);
  loadBots().then(async () => (await offline)?.active?.postMessage("keep the bots"));
}

/**
 * @param {Game} game
 * @param {Menu} menu
 */
function followKeptGame(game, menu) {
  let isFirst = true;
  keptGame.follow = (saved, isLive) => {
    const isOpen = game.follow(saved, isFirst ? null : isLive ? "PlayingElsewhere" : "PlayedElsewhere");
    // What cannot be opened is set aside after this returns.
    queueMicrotask(() => (isOpen ? menu.draw() : menu.complain(text("KeptSetAside"))));
    return isOpen;
  };
  keptGame.catchUp();
  isFirst = false;
}

function warnWhileUnsaved() {
  const warn = () => {
    for (const warning of findAll(".unsaved")) warning.hidden = keptGame.isSaved;
    find("#settings-unsaved").hidden = keptSettings.isSaved || !keptGame.isSaved;
    window.onbeforeunload = keptGame.isSaved ? null : (event) => event.preventDefault();
  };
  keptGame.onSaving = warn;
  keptSettings.onSaving = warn;
}

/**
 * @param {Ask} ask
 * @param {Game} game
 * @param {Menu} menu
 */
function connectButtons(ask, game, menu) {
  find("#open-menu").onclick = () => menu.show();
  find("#hint").onclick = () => game.hint();
  find("#undo").onclick = () => game.undo();
  find("#last-trick").onclick = () => game.scene && showLastTrick(game.scene);
  find("#open-slate").onclick = () => game.scene && showSlate(game.scene);
  find("#open-rules").onclick = () => game.scene && showRules(game.scene.title, ask("rules", {}));
  find("#progress").onclick = () => game.scene && showStory(game.scene, ask);
  for (const button of findAll("#save, #rescue")) {
    button.onclick = () => game.scene && saveAsFile(game.scene.snapshot.game, game.scene.record);
  }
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
