// Sets up the slate for real cards, and connects its buttons. It never loads the bots.

import { find } from "../dom.js";
import { startEngine } from "../engine.js";
import { chosenRules } from "../house-rules.js";
import { keepForOffline, setUp } from "../page.js";
import { showRules } from "../sheet.js";
import { showEvening, showPlayers, showTurns } from "./board.js";
import { ScoreKeeper } from "./keeper.js";

/** @param {WebAssembly.Module} module */
export async function start(module) {
  const ask = await startEngine(module);
  const keeper = new ScoreKeeper(ask);
  setUp(ask, keeper);

  find("#write").onclick = () => keeper.goOn();
  find("#take-back").onclick = () => keeper.undo();
  find("#open-turns").onclick = () => keeper.scene && showTurns(keeper.scene, keeper);
  find("#open-evening").onclick = () => keeper.scene && showEvening(keeper.scene);
  find("#open-players").onclick = () => keeper.scene && showPlayers(keeper.scene, keeper);
  find("#open-rules").onclick = () => keeper.scene && showRules(keeper.scene.title, keeper.scene.rules);
  find("#start-next").onclick = () => {
    find("#menu", HTMLDialogElement).close();
    keeper.startNext(chosenRules());
  };
  keepForOffline();
}
