// The menu: a new game with its house rules, the preferences, and saving and opening.

import { fanned, find, make } from "./dom.js";
import { Refusal } from "./engine.js";
import { face, label, look } from "./look.js";
import { keepSettings, settings } from "./storage.js";

/** @import { Game } from "./game.js" */
/** @import { Ask, HouseRule, Option } from "./types.js" */

const dialog = find("#menu", HTMLDialogElement);

/**
 * @param {{ key: string, label: string, options: Option[] }} field
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function segments({ key, label: ariaLabel, options }, chosen, choose) {
  const radios = options.map(({ value, label: text }) => {
    const onchange = () => choose(value);
    return make(
      "label",
      {},
      make("input", { type: "radio", name: key, value, checked: value === chosen, onchange }),
      text,
    );
  });
  return make("div", { className: "segments", role: "radiogroup", ariaLabel }, ...radios);
}

/**
 * @param {{ key: string, label: string, options: Option[] }} field
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function list({ key, label: text, options }, chosen, choose) {
  const entries = options.map(({ value, label: name }) => make("option", { value, selected: value === chosen }, name));
  const select = make("select", { name: key, onchange: () => choose(select.value) }, ...entries);
  return make("label", { className: "field" }, make("span", {}, text), select);
}

const houseRules = () => look.games.find(({ value }) => value === settings.game)?.house_rules ?? [];

/**
 * The rule lines that the person has chosen for a house rule, or else its first option's.
 *
 * @param {HouseRule} rule
 */
function linesOf({ key, options }) {
  const chosen = options.find(({ value }) => value === settings.houseRules[`${settings.game} ${key}`]);
  return (chosen ?? options[0])?.value ?? "";
}

export class Menu {
  #game;
  #applySettings;

  /**
   * @param {Ask} ask
   * @param {Game} game
   * @param {() => void} applySettings
   */
  constructor(ask, game, applySettings) {
    this.#game = game;
    this.#applySettings = applySettings;

    find("#new-game").onsubmit = (event) => {
      event.preventDefault();
      const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
      // JSON carries 53 bits of a number.
      const seed = (high >>> 11) * 2 ** 32 + low;
      const rules = houseRules().map(linesOf).join("\n");
      dialog.close();
      find("#menu details", HTMLDetailsElement).open = false;
      game.resume(ask("start", { rules, seed }));
    };
    find("#save").onclick = () => this.#save();
    const file = find("#file", HTMLInputElement);
    find("#open").onclick = () => file.click();
    file.onchange = () => {
      if (file.files?.[0]) this.#open(ask, file.files[0]);
      file.value = "";
    };
    // Before the first game there is nothing behind the menu.
    dialog.onclose = () => game.scene ?? this.show();
  }

  show() {
    find("#problem").replaceChildren();
    this.#draw();
    dialog.showModal();
  }

  /**
   * @param {string} text
   * @param {string} cause
   */
  complain(text, cause) {
    find("#problem").replaceChildren(text, make("small", { lang: "en" }, cause));
    find("#problem").scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const isFirst = this.#game.scene === null;
    find("#start").textContent = label(isFirst ? "Play" : "NewGame");
    find("#close-menu").hidden = isFirst;
    find("#save", HTMLButtonElement).disabled = isFirst;
    find("#fan").replaceChildren(...fanned(["SA", "DK", "CQ", "HJ"].map(face)));

    const games = { key: "game", label: label("Game"), options: look.games };
    find("#games").replaceChildren(segments(games, settings.game, (value) => this.#set("game", value)));
    const rules = houseRules().map((rule) =>
      list(rule, linesOf(rule), (value) => {
        settings.houseRules[`${settings.game} ${rule.key}`] = value;
        keepSettings();
      }),
    );
    find("#house-rules").replaceChildren(...rules);
    const preferences = look.preferences.map((field) => {
      const choose = (/** @type {string} */ value) => this.#set(field.key, value);
      if (field.key !== "level") return list(field, settings[field.key], choose);
      const title = make("span", { ariaHidden: "true" }, field.label);
      return make("div", { className: "field" }, title, segments(field, settings[field.key], choose));
    });
    find("#preferences").replaceChildren(...preferences);
  }

  /**
   * @param {"game" | "level" | "suits" | "language" | "pace"} key
   * @param {string} value
   */
  #set(key, value) {
    settings[key] = value;
    keepSettings();
    this.#applySettings();
    this.#draw();
    find(`#menu select[name="${key}"], #menu [name="${key}"]:checked`).focus();
  }

  #save() {
    const { scene } = this.#game;
    if (!scene) return;
    const href = `data:application/octet-stream,${encodeURIComponent(scene.record)}`;
    make("a", { href, download: `${scene.snapshot.game}.jass` }).click();
  }

  /**
   * @param {Ask} ask
   * @param {File} file
   */
  #open(ask, file) {
    // Unlike `file.text()`, a FileReader knows UTF-16 by its byte-order mark.
    const reader = new FileReader();
    reader.onerror = () => this.complain(label("BadFile"), reader.error?.message ?? "");
    reader.onload = () => {
      try {
        const scene = ask("open", { record: String(reader.result) });
        this.#game.resume(scene, scene.outcome === null ? null : scene.snapshot.turn);
        dialog.close();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.complain(label("BadFile"), `${file.name}: ${error.message}`);
      }
    };
    // Enough for the crate to see that a huge file is too long, at two bytes a letter.
    reader.readAsText(file.slice(0, 2 * look.largest_record + 4));
  }
}
