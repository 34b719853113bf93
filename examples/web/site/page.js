// What the table and the slate share: the settings, the menu, what is kept, and working offline.

import { find, findAll } from "./dom.js";
import { wear } from "./look.js";
import { Menu } from "./menu.js";
import { saveAsFile } from "./saving.js";
import { keptSettings, settings, whenSettingsChange } from "./settings.js";
import { ignoreDoubleTaps } from "./taps.js";
import { text, translate } from "./texts.js";

/** @import { Ask } from "./engine.js" */
/** @import { SavedGame } from "./saving.js" */
/** @import { Earlier, Kept } from "./storage.js" */
/** @import { Description } from "./types.js" */
/** @typedef {"PlayingElsewhere" | "PlayedElsewhere" | null} Why */

/**
 * The table with its game, or the slate with its evening.
 *
 * @typedef {object} Keeper
 * @property {Kept<any>} kept
 * @property {{ record: string, outcome: string | null } | null} scene
 * @property {string} fileName
 * @property {(rules: string) => void} start
 * @property {(record: string, saved?: Partial<SavedGame>, from?: Earlier) => void} open Throws a `Refusal` at a bad record.
 * @property {(record: string) => Description} describe Throws one too.
 * @property {(saved: Partial<SavedGame> | null, why: Why) => boolean} follow Shows what is stored, if it can.
 * @property {() => void} redraw Shows the same in another language or with other suits.
 */

/**
 * @param {Ask} ask
 * @param {Keeper} keeper
 */
export function setUp(ask, keeper) {
  const menu = new Menu(keeper);
  let worn = "";
  const applySettings = () => {
    const { language, suits, pace } = settings;
    document.documentElement.style.setProperty("--pace", pace);
    if (worn !== `${language} ${suits}`) {
      worn = `${language} ${suits}`;
      translate();
      wear(ask("speak", { language, suits }));
      keeper.redraw();
    }
    menu.draw();
  };
  whenSettingsChange(applySettings);
  applySettings();

  ignoreDoubleTaps();
  find("#open-menu").onclick = () => menu.show();
  for (const button of findAll("#save, #rescue")) {
    button.onclick = () => keeper.scene && saveAsFile(keeper.fileName, keeper.scene.record);
  }
  warnWhileUnsaved(keeper);
  followWhatIsKept(keeper, menu);
  if (!keeper.scene) menu.show();
}

/** Browsers have service workers only on HTTPS and on loopback, and refuse them where they refuse storage. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("offline.js");
    return await navigator.serviceWorker.ready;
  } catch {
    return null;
  }
}

/**
 * @param {Keeper} keeper
 * @param {Menu} menu
 */
function followWhatIsKept(keeper, menu) {
  let isFirst = true;
  keeper.kept.follow = (saved, isLive) => {
    const isOpen = keeper.follow(saved, isFirst ? null : isLive ? "PlayingElsewhere" : "PlayedElsewhere");
    // What cannot be opened is set aside after this returns.
    queueMicrotask(() => (isOpen ? menu.draw() : menu.complain(text("KeptSetAside"))));
    return isOpen;
  };
  keeper.kept.catchUp();
  isFirst = false;
}

/** @param {Keeper} keeper */
function warnWhileUnsaved({ kept }) {
  const warn = () => {
    for (const warning of findAll(".unsaved")) warning.hidden = kept.isSaved;
    find("#settings-unsaved").hidden = keptSettings.isSaved || !kept.isSaved;
    window.onbeforeunload = kept.isSaved ? null : (event) => event.preventDefault();
  };
  kept.onSaving = warn;
  keptSettings.onSaving = warn;
}
