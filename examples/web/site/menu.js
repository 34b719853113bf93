// The menu: a new game with its house rules, the preferences, and saved and earlier games.

import { fanned, find, make } from "./dom.js";
import { orRefusal, Refusal } from "./engine.js";
import { chosenGame, games, houseRules, playerCounts } from "./house-rules.js";
import { face, look, term } from "./look.js";
import { keptGame, readFile, saveAsFile } from "./saving.js";
import { changeSettings, settings } from "./settings.js";
import { parse } from "./storage.js";
import { text } from "./texts.js";

/** @import { Ask } from "./engine.js" */
/** @import { Game } from "./game.js" */
/** @import { Field } from "./house-rules.js" */
/** @import { Earlier } from "./storage.js" */
/** @import { Key } from "./texts.js" */
/** @typedef {(field: Field, chosen: string, choose: (value: string) => void) => HTMLElement} Control */

const dialog = find("#menu", HTMLDialogElement);
const earlier = find("#earlier", HTMLDetailsElement);

/** @type {Control} */
function segments({ key, label, options }, chosen, choose) {
  const radios = options.map(([value, name]) => {
    const onchange = () => choose(value);
    const radio = make("input", { type: "radio", name: key, value, checked: value === chosen, onchange });
    return make("label", {}, radio, name);
  });
  return make("div", { className: "segments", role: "radiogroup", ariaLabel: label }, ...radios);
}

/** @type {Control} */
function list({ key, label, options }, chosen, choose) {
  const entries = options.map(([value, name]) => make("option", { value, selected: value === chosen }, name));
  const select = make("select", { name: key, onchange: () => choose(select.value) }, ...entries);
  return make("label", { className: "field" }, make("span", {}, label), select);
}

/** @type {Control} */
function titledSegments(field, chosen, choose) {
  const title = make("span", { ariaHidden: "true" }, field.label);
  return make("div", { className: "field" }, title, segments(field, chosen, choose));
}

function preferences() {
  /** @type {(control: Control, key: import("./settings.js").Name, label: string, ...options: Field["options"]) => Node} */
  const preference = (control, key, label, ...options) =>
    control({ key, label, options }, settings[key], (value) => changeSettings({ [key]: value }));
  return [
    preference(titledSegments, "level", term("Level"), ...look.levels),
    preference(list, "suits", term("Suits"), ["swiss-swisslos", term("SwissSuits")], ["french", term("FrenchSuits")]),
    preference(list, "language", text("Language"), ...look.languages),
    preference(
      list,
      "pace",
      text("Pace"),
      ["1.7", text("Slow")],
      ["1", text("Normal")],
      ["0.5", text("Fast")],
      ["0", text("Instant")],
    ),
  ];
}

export class Menu {
  #ask;
  #game;

  /**
   * @param {Ask} ask
   * @param {Game} game
   */
  constructor(ask, game) {
    this.#ask = ask;
    this.#game = game;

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
    dialog.onclose = () => game.scene ?? this.show();
  }

  show() {
    this.complain("");
    earlier.open = false;
    dialog.showModal();
    find("#menu .primary").focus();
  }

  /** @param {string} sentence */
  complain(sentence) {
    this.draw();
    find("#problem").textContent = sentence;
  }

  draw() {
    const { scene } = this.#game;
    const isRunning = scene?.outcome === null;
    const focused = dialog.querySelector("[name]:focus")?.getAttribute("name");
    Object.assign(find("#start"), {
      textContent: text(scene ? "NewGame" : "Play"),
      className: isRunning ? "" : "primary",
    });
    find("#resume").hidden = !isRunning;
    find("#resume").classList.toggle("primary", isRunning);
    find("#next-game").hidden = !isRunning;
    find("#concede").hidden = !isRunning;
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
    const all = keptGame.earlier();
    earlier.hidden = all.length === 0;
    // Each is replayed for its description, so only when they are asked for.
    find("#earlier-games").replaceChildren(...(earlier.open ? all.map((one) => this.#earlierButton(one)) : []));
  }

  /** @param {Earlier} from */
  #earlierButton(from) {
    const saved = parse(from.text);
    const record = String(saved?.record ?? from.text);
    const about = orRefusal(() => this.#ask("describe", { record }));
    const time = new Date(from.time).toLocaleString(`${settings.language}-CH`, {
      dateStyle: "short",
      timeStyle: "short",
    });
    /** @type {(title: string, notes: string[], onclick: () => void) => Node} */
    const button = (title, notes, onclick) =>
      make("button", { type: "button", onclick }, title, make("small", {}, [...notes, time].join(" · ")));
    if (about instanceof Refusal)
      return button(text("KeptUnreadable"), [text("Save")], () => saveAsFile("game", record));
    return button(about.title, about.progress, () => {
      dialog.close();
      this.#game.replace(this.#ask("open", { record }), saved ?? {}, from);
    });
  }

  #start() {
    const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
    // JSON carries 53 bits of a number.
    const seed = (high >>> 11) * 2 ** 32 + low;
    const rules = houseRules().map(({ lines }) => lines);
    dialog.close();
    find("#rules", HTMLDetailsElement).open = false;
    this.#game.replace(this.#ask("start", { rules: rules.join("\n"), seed }), {});
  }

  /** @param {File} file */
  async #open(file) {
    const record = await readFile(file, look.largest_record);
    const scene = record === null ? new Refusal("FileUnreadable") : orRefusal(() => this.#ask("open", { record }));
    if (scene instanceof Refusal) return this.complain(text(/** @type {Key} */ (scene.message), { file: file.name }));
    dialog.close();
    this.#game.replace(scene, { unread: scene.outcome === null ? null : scene.snapshot.turn });
  }
}
