// The evening on the slate, and every change to it.

import { find, findAll } from "../dom.js";
import { orRefusal, Refusal } from "../engine.js";
import { Kept } from "../storage.js";
import { text } from "../texts.js";
import { draw, progressOf, showPlayers } from "./board.js";
import { TurnForm } from "./form.js";

/** @import { Ask } from "../engine.js" */
/** @import { Why } from "../page.js" */
/** @import { Earlier } from "../storage.js" */
/** @import { Slate } from "../types.js" */

export class ScoreKeeper {
  /** @type {Kept<{ record: string }>} */
  kept = new Kept("slate", 12);
  /** @type {Slate | null} */
  scene = null;
  fileName = "slate";
  /** @type {string[]} The records before each change that this page has made. */
  #before = [];
  #ask;
  #form;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
    this.#form = new TurnForm(ask, (record) => this.#change(record));
  }

  /** @param {string} rules */
  start(rules) {
    const record = this.#ask("new_slate", { rules, names: this.#names(), after: null });
    if (this.open(record) && this.scene) showPlayers(this.scene, this);
  }

  /** @param {string} rules Those of the evening's next game. */
  startNext(rules) {
    this.#change(this.#ask("new_slate", { rules, names: this.#names(), after: this.scene?.record ?? null }));
  }

  /**
   * Goes on with another evening, and sets the present one aside. Returns false if that had gone on in another tab.
   *
   * @param {string} record
   * @param {unknown} [_saved]
   * @param {Earlier} [from]
   */
  open(record, _saved, from) {
    const scene = this.#read(record);
    // An evening counts also when its last game is over, so only an empty slate is spare.
    const isSpare = !this.scene || this.scene.turns.length + this.scene.earlier.length === 0;
    if (!this.kept.replace({ record: scene.record }, { isSpare, from })) return false;
    this.#before = [];
    this.#show(scene, isSpare ? "" : text("SetAside"));
    return true;
  }

  /** @param {string} record */
  describe(record) {
    const slate = this.#read(record);
    return { title: slate.title, progress: [slate.seats.map(({ name }) => name).join(", "), ...progressOf(slate)] };
  }

  /** @param {string} record */
  #read(record) {
    return this.#ask("slate", { record });
  }

  /**
   * @param {{ record?: string } | null} saved
   * @param {Why} why
   */
  follow(saved, why) {
    const scene = orRefusal(() => this.#read(String(saved?.record)));
    if (scene instanceof Refusal) return false;
    // What is being entered is about a slate that is gone.
    for (const dialog of findAll("#entry, #sheet")) if (dialog instanceof HTMLDialogElement) dialog.close();
    this.#before = [];
    this.#show(scene, why ? text("PlayedElsewhere") : "");
    return true;
  }

  redraw() {
    if (this.scene) this.#show(this.#read(this.scene.record), "");
  }

  /** Asks for the next turn, or after a game's end begins the next game. */
  goOn() {
    if (this.scene?.outcome) this.#change(this.#ask("rematch", { record: this.scene.record }));
    else if (this.scene) this.correct(this.scene.turns.length);
  }

  /** @param {number} turn */
  correct(turn) {
    if (this.scene) this.#form.show(this.scene, turn);
  }

  /** @param {string[]} names */
  rename(names) {
    if (this.scene) this.#change(this.#ask("rename", { record: this.scene.record, names }));
  }

  backToLastGame() {
    if (this.scene) this.#change(this.#ask("last_game", { record: this.scene.record }));
  }

  undo() {
    const record = this.#before.pop();
    if (record !== undefined && this.kept.keep({ record })) this.#show(this.#read(record), "");
  }

  #names() {
    return this.scene?.seats.map(({ given_name }) => given_name) ?? [];
  }

  /** @param {string} record */
  #change(record) {
    const [before, scene] = [this.scene?.record, this.#read(record)];
    if (record === before || !this.kept.keep({ record })) return;
    if (before) this.#before.push(before);
    this.#show(scene, "");
  }

  /**
   * @param {Slate} scene
   * @param {string} news
   */
  #show(scene, news) {
    this.scene = scene;
    draw(scene, this);
    find("#remark").textContent = news;
    find("#take-back", HTMLButtonElement).disabled = this.#before.length === 0;
  }
}
