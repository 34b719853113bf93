// The menu: a new game with its house rules, the preferences, and saved and earlier games.

import { fanned, find, findAll, IS_SLATE, make } from "./dom.js";
import { orRefusal, Refusal } from "./engine.js";
import { list, segments, titledSegments } from "./fields.js";
import { chosenGame, chosenRules, games, houseRules, playerCounts } from "./house-rules.js";
import { face, look, term } from "./look.js";
import { readFile, saveAsFile } from "./saving.js";
import { changeSettings, settings } from "./settings.js";
import { parse } from "./storage.js";
import { text } from "./texts.js";

/** @import { Control, Field } from "./fields.js" */
/** @import { Keeper } from "./page.js" */
/** @import { Earlier } from "./storage.js" */
/** @import { Key } from "./texts.js" */

const dialog = find("#menu", HTMLDialogElement);
const earlier = find("#earlier", HTMLDetailsElement);

function preferences() {
  /** @type {(control: Control, key: import("./settings.js").Name, label: string, ...options: Field["options"]) => Node} */
  const preference = (control, key, label, ...options) =>
    control({ key, label, options }, settings[key], (value) => changeSettings({ [key]: value }));
  const looks = [
    preference(list, "suits", term("Suits"), ["swiss-swisslos", term("SwissSuits")], ["french", term("FrenchSuits")]),
    preference(list, "language", text("Language"), ...look.languages),
  ];
  if (IS_SLATE) return looks;
  const paces = /** @type {const} */ ([
    ["1.7", "Slow"],
    ["1", "Normal"],
    ["0.5", "Fast"],
    ["0", "Instant"],
  ]);
  return [
    preference(titledSegments, "level", term("Level"), ...look.levels),
    ...looks,
    preference(
      list,
      "pace",
      text("Pace"),
      ...paces.map(([pace, key]) => /** @type {[string, string]} */ ([pace, text(key)])),
    ),
  ];
}

export class Menu {
  #keeper;

  /** @param {Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;

    find("#start").onclick = () => this.#start();
    const file = find("#file", HTMLInputElement);
    find("#open").onclick = () => file.click();
    file.onchange = () => {
      if (file.files?.[0]) this.#open(file.files[0]);
      file.value = "";
    };
    earlier.ontoggle = () => {
      this.#drawEarlier();
      if (earlier.open) earlier.scrollIntoView({ block: "nearest" });
    };
    // Before the first game there is nothing behind the menu.
    dialog.onclose = () => keeper.scene ?? this.show();
  }

  show() {
    this.complain("");
    earlier.open = false;
    dialog.showModal();
    findAll("#menu .primary:not([hidden])")[0]?.focus();
  }

  /** @param {string} sentence */
  complain(sentence) {
    this.draw();
    find("#problem").textContent = sentence;
  }

  draw() {
    const { scene } = this.#keeper;
    const isRunning = scene?.outcome === null;
    const focused = dialog.querySelector("[name]:focus")?.getAttribute("name");
    Object.assign(find("#start"), {
      textContent: text(IS_SLATE ? "NewSlate" : scene ? "NewGame" : "Play"),
      className: isRunning || (IS_SLATE && scene) ? "" : "primary",
    });
    find("#resume").hidden = !isRunning;
    find("#resume").classList.toggle("primary", isRunning);
    find("#next-game").hidden = !isRunning;
    find("#close-menu").hidden = !scene;
    find("#save", HTMLButtonElement).disabled = !scene;
    find("#fan").replaceChildren(...fanned(["SA", "DK", "CQ", "HJ"].map(face)));

    const [game, players] = [games(), playerCounts()];
    find("#games").replaceChildren(
      segments(game, chosenGame(), (game) => changeSettings({ game })),
      players ? titledSegments(players, settings.players, (players) => changeSettings({ players })) : "",
    );
    const rules = houseRules().map(({ field, setting, lines }) =>
      list(field, lines, (value) => changeSettings({ houseRules: { [setting]: value } })),
    );
    find("#house-rules").replaceChildren(...rules);
    find("#preferences").replaceChildren(...preferences());
    this.#drawEarlier();
    if (focused) find(`#menu select[name="${focused}"], #menu [name="${focused}"]:checked`).focus();
  }

  #drawEarlier() {
    const all = this.#keeper.kept.earlier();
    earlier.hidden = all.length === 0;
    // Each is replayed for its description, so only when they are asked for.
    find("#earlier-games").replaceChildren(...(earlier.open ? all.map((one) => this.#earlierButton(one)) : []));
  }

  /** @param {Earlier} from */
  #earlierButton(from) {
    const saved = parse(from.text);
    const record = String(saved?.record ?? from.text);
    const about = orRefusal(() => this.#keeper.describe(record));
    const time = new Date(from.time).toLocaleString(`${settings.language}-CH`, {
      dateStyle: "short",
      timeStyle: "short",
    });
    /** @type {(title: string, notes: string[], onclick: () => void) => Node} */
    const button = (title, notes, onclick) =>
      make("button", { type: "button", onclick }, title, make("small", {}, [...notes, time].join(" · ")));
    if (about instanceof Refusal)
      return button(text("KeptUnreadable"), [text("Save")], () => saveAsFile(this.#keeper.fileName, record));
    return button(about.title, about.progress, () => {
      dialog.close();
      this.#keeper.open(record, saved ?? {}, from);
    });
  }

  #start() {
    dialog.close();
    find("#rules", HTMLDetailsElement).open = false;
    this.#keeper.start(chosenRules());
  }

  /** @param {File} file */
  async #open(file) {
    const record = await readFile(file, look.largest_record);
    const opened = record === null ? new Refusal("FileUnreadable") : orRefusal(() => this.#keeper.open(record));
    if (opened instanceof Refusal) this.complain(text(/** @type {Key} */ (opened.message), { file: file.name }));
    else dialog.close();
  }
}
