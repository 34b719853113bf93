// The course of a game: whose move it is, and in which order things are shown.

import { showResult, tableInSight } from "./dialogs.js";
import { find, findAll } from "./dom.js";
import { Refusal } from "./engine.js";
import { arrive, deal, gain, gather, pause, seatOf, shake } from "./motion.js";
import { clearPanels, notice, offer, offerNewGame } from "./panels.js";
import { keepGame, settings } from "./storage.js";
import { cardInHand, draw, drawScores, mustChoose, PERSON, speak, tell } from "./table.js";
import { think } from "./thinker.js";

/** @import { Ask, Scene } from "./types.js" */

export class Game {
  /** @type {Scene | null} */
  scene = null;
  /** @type {number | null} A finished turn whose result the person has yet to put away. */
  #unread = null;
  /** Whether the table shows the scene. It lags behind while a trick is gathered or a result is read. */
  #drawn = false;
  /** Stops the pauses and bots of a game that has since been left, undone or played on. */
  #running = new AbortController();
  #ask;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * Goes on from a scene that does not follow from the one before: a new game, a loaded one, or an undo.
   *
   * @param {Scene} scene
   * @param {number | null} [unread]
   */
  resume(scene, unread = null) {
    find("#result", HTMLDialogElement).close();
    this.#keep(scene, unread);
    this.#run(async (wait) => {
      tell("");
      find("#hand").replaceChildren();
      this.#draw(scene);
      await wait(tableInSight());
      if (!scene.may_undo) deal();
    });
  }

  /** Shows the same game in another language or with other suits. */
  redraw() {
    if (this.scene) this.resume(this.#ask("scene", {}), this.#unread);
  }

  undo() {
    this.resume(this.#ask("undo", {}));
  }

  /** @param {string} code */
  playCard(code) {
    const declares = this.scene?.weis && find("#declare", HTMLInputElement).checked;
    const card = cardInHand(code);
    if (this.#drawn && !this.#act(`${declares ? "weis" : "play"} ${code}`) && card) shake(card);
  }

  async hint() {
    const { scene } = this;
    if (!scene || !this.#drawn) return;
    const { action, card, sentence } = await think(scene.record, "hint", {});
    if (scene !== this.scene) return;
    tell(sentence, "advice");
    offer(scene, (chosen) => this.#act(chosen), action);
    if (card !== null) cardInHand(card)?.classList.add("advised");
  }

  /**
   * Makes the person's move, or says why it may not be made.
   *
   * @param {string} action
   */
  #act(action) {
    try {
      const scene = this.#apply(PERSON, action);
      tell("");
      this.#run((wait) => this.#show(scene, wait));
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tell(error.message, "refusal");
      return false;
    }
  }

  /**
   * @param {number} player
   * @param {string} action
   */
  #apply(player, action) {
    const turn = this.scene?.snapshot.turn ?? 0;
    const scene = this.#ask("act", { player, action });
    const isFinished = scene.snapshot.turn > turn || scene.snapshot.phase === "over";
    this.#keep(scene, isFinished ? turn : null);
    return scene;
  }

  /**
   * @param {Scene} scene
   * @param {number | null} unread
   */
  #keep(scene, unread) {
    this.scene = scene;
    this.#unread = unread;
    this.#drawn = false;
    keepGame({ record: scene.record, unread });
  }

  /** @param {Scene} scene */
  #draw(scene) {
    draw(scene);
    this.#drawn = true;
    if (scene.outcome === null) {
      offer(scene, (action) => this.#act(action));
    } else {
      tell(scene.outcome);
      offerNewGame(() => find("#open-menu").click());
    }
  }

  /** @typedef {<T>(promise: Promise<T>) => Promise<T>} Wait Waits, and gives up if the game has moved on. */

  /**
   * Does `first`, and then lets the bots play until the person must choose.
   *
   * @param {(wait: Wait) => Promise<void>} first
   */
  async #run(first) {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    /** @type {Wait} */
    const wait = (promise) => promise.finally(() => signal.throwIfAborted());
    clearPanels();
    try {
      await first(wait);
      while (await this.#step(wait));
    } catch (error) {
      if (error !== signal.reason) throw error;
    }
  }

  /**
   * Returns whether there is more to do without the person.
   *
   * @param {Wait} wait
   */
  async #step(wait) {
    const { scene } = this;
    if (!scene) return false;
    await wait(tableInSight());
    if (this.#unread !== null) await this.#showResult(scene, this.#unread, wait);
    const { next_player: player, phase } = scene.snapshot;
    if (player === null) return false;
    if (mustChoose(scene.snapshot)) {
      speak(scene.request ?? "");
      if (document.activeElement === document.body) findAll("#choice :is(button, input), .playable")[0]?.focus();
      return false;
    }
    const choice = phase === "collecting" ? "collect" : think(scene.record, "choose", { level: settings.level });
    const [action] = await wait(Promise.all([choice, pause(phase === "playing" ? 520 : 1000)]));
    await wait(tableInSight());
    await this.#show(this.#apply(player, action), wait);
    return true;
  }

  /**
   * @param {Scene} scene
   * @param {number} turn
   * @param {Wait} wait
   */
  async #showResult(scene, turn, wait) {
    showResult(scene, turn, this.#ask("result", { turn }));
    await wait(tableInSight());
    this.#keep(scene, null);
    tell("");
    find("#declare", HTMLInputElement).checked = true;
    this.#draw(scene);
    if (scene.snapshot.phase !== "over") deal();
  }

  /**
   * Shows what followed from one action.
   *
   * @param {Scene} scene
   * @param {Wait} wait
   */
  async #show(scene, wait) {
    const events = scene.snapshot.events.map((event, place) => ({ ...event, sentence: scene.sentences[place] ?? "" }));
    for (const { sentence } of events) if (sentence) speak(sentence);
    const news = events.find(({ type, sentence }) => sentence && type !== "card_played");
    if (news) tell(news.sentence);
    else if (scene.snapshot.trick?.plays.length !== 1) tell("");

    const taken = events.find(({ type }) => type === "trick_collected");
    if (taken?.winner !== undefined) {
      await wait(gather(taken.winner));
      find("#trick").replaceChildren();
      if (scene.gain) gain(scene.gain.player, scene.gain.points);
    }
    const played = events.find(({ type }) => type === "card_played");
    const origin = (cardInHand(played?.card?.code ?? "") ?? seatOf(played?.player ?? PERSON)).getBoundingClientRect();
    // The next deal stays unseen until the result has been read.
    if (this.#unread === null) this.#draw(scene);
    else drawScores(scene);
    if (played) await wait(arrive(find(`#trick > [data-seat="${played.player}"]`), origin));

    const shown = events.filter(({ item }) => item === "weis" || item === "stoeck");
    if (shown.length > 0) await wait(notice(shown.map(({ sentence, cards }) => ({ sentence, cards: cards ?? [] }))));
    if (this.#unread !== null) await wait(pause(700));
  }
}
