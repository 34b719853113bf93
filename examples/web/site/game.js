// The course of a game: whose move it is, and in which order things are shown.

import { showResult } from "./dialogs.js";
import { find, findAll } from "./dom.js";
import { orRefusal, Refusal } from "./engine.js";
import { arrive, deal, gain, gather, pause, shake } from "./motion.js";
import { clearPanels, notice, offer, offerNewGame, pointOut, toggleLaidAway } from "./panels.js";
import { leaveToOtherTab, presence } from "./presence.js";
import { drawScores } from "./scores.js";
import { cardInTrick, PERSON, seatOf } from "./seats.js";
import { settings } from "./settings.js";
import { tableInSight } from "./sheet.js";
import { Kept } from "./storage.js";
import { cardInHand, draw, mustChoose, speak, tell } from "./table.js";
import { text } from "./texts.js";
import { Thinker } from "./thinker.js";

/** @import { Ask } from "./engine.js" */
/** @import { Why } from "./page.js" */
/** @import { SavedGame } from "./saving.js" */
/** @import { Earlier } from "./storage.js" */
/** @import { Scene } from "./types.js" */
/** @typedef {Omit<SavedGame, "record">} Notes What is kept of a game beside its record. */

/**
 * @param {Partial<Notes>} saved
 * @returns {Notes}
 */
const notesOf = ({ unread = null, withheld = null }) => ({ unread, withheld });

export class Game {
  /** @type {Kept<SavedGame>} */
  kept = new Kept("game", 12);
  /** @type {Scene | null} */
  scene = null;
  #notes = notesOf({});
  /** Whether the table shows the scene. It lags behind while a trick is gathered or a result is read. */
  #drawn = false;
  /** Stops the pauses and bots of a game that has since been left, undone or played on. */
  #running = new AbortController();
  #thinker = new Thinker();
  #ask;

  /** @param {Ask} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * Shows a game from the browser's storage, and returns whether it could be opened.
   *
   * @param {Partial<SavedGame> | null} saved
   * @param {Why} why
   */
  follow(saved, why) {
    const scene = orRefusal(() => this.#ask("open", { record: String(saved?.record) }));
    if (scene instanceof Refusal) return false;
    if (why === "PlayingElsewhere") leaveToOtherTab();
    this.#take(scene, notesOf(saved ?? {}));
    this.#resume(scene, why ? text(why) : "");
    return true;
  }

  get fileName() {
    return this.scene?.snapshot.game ?? "game";
  }

  /** @param {string} rules */
  start(rules) {
    const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
    // JSON carries 53 bits of a number.
    const seed = (high >>> 11) * 2 ** 32 + low;
    this.#replace(this.#ask("start", { rules, seed }), {});
  }

  /**
   * @param {string} record
   * @param {Partial<Notes>} [saved] A file has none. If its game is over, the result is shown.
   * @param {Earlier} [from]
   */
  open(record, saved, from) {
    const scene = this.#ask("open", { record });
    this.#replace(scene, saved ?? { unread: scene.outcome === null ? null : scene.snapshot.turn }, from);
  }

  /** @param {string} record */
  describe(record) {
    return this.#ask("describe", { record });
  }

  /**
   * Goes on with another game, and sets the present one aside.
   *
   * @param {Scene} scene
   * @param {Partial<Notes>} saved
   * @param {Earlier} [from]
   */
  #replace(scene, saved, from) {
    const isSpare = !this.scene?.may_undo || this.scene.outcome !== null;
    if (!this.kept.replace({ record: scene.record, ...notesOf(saved) }, { isSpare, from })) return;
    this.#take(scene, notesOf(saved));
    this.#resume(scene, isSpare ? "" : text("SetAside"), !scene.may_undo);
  }

  /** Shows the same game in another language or with other suits. */
  redraw() {
    if (!this.scene) return;
    this.scene = this.#ask("scene", {});
    this.#resume(this.scene, "");
  }

  undo() {
    const scene = this.#ask("undo", {});
    if (this.#keep(scene, { unread: null })) this.#resume(scene, "");
  }

  concede() {
    const scene = this.#apply(PERSON, "concede");
    if (scene) this.#resume(scene, "");
  }

  /** @param {boolean} declares */
  chooseWeis(declares) {
    if (!this.scene) return;
    const notes = { ...this.#notes, withheld: declares ? null : this.scene.snapshot.turn };
    if (this.kept.keep({ record: this.scene.record, ...notes })) this.#notes = notes;
  }

  /** @param {string} code */
  playCard(code) {
    const [{ scene }, card] = [this, cardInHand(code)];
    if (!scene || !card || !this.#drawn) return;
    if (mustChoose(scene.snapshot) && scene.snapshot.phase === "discarding") {
      toggleLaidAway(scene, code, (action) => this.#act(action));
    } else if (!this.#act(`${scene.weis && this.#declares(scene) ? "weis" : "play"} ${code}`)) shake(card);
  }

  async hint() {
    const { scene } = this;
    if (!scene || !this.#drawn) return;
    const hint = await this.#thinker.think(scene.record, "hint", {});
    if (scene !== this.scene) return;
    pointOut(scene, hint, (action) => this.#act(action));
    tell(text("Advice", { action: hint.name, reason: hint.sentence }), "advice");
  }

  /** @param {Scene} scene */
  #declares(scene) {
    return this.#notes.withheld !== scene.snapshot.turn;
  }

  /**
   * Makes the person's move, or says why it may not be made.
   *
   * @param {string} action
   */
  #act(action) {
    const mustWait = this.scene?.outcome === null && !mustChoose(this.scene.snapshot);
    const scene = mustWait ? new Refusal(text("Wait")) : orRefusal(() => this.#apply(PERSON, action));
    if (scene instanceof Refusal) {
      tell(scene.message, "refusal");
    } else if (scene) {
      tell("");
      this.#run((wait) => this.#show(scene, wait));
    }
    return !(scene instanceof Refusal);
  }

  /**
   * Returns null if the game had gone on in another tab.
   *
   * @param {number} player
   * @param {string} action
   */
  #apply(player, action) {
    const turn = this.scene?.snapshot.turn ?? 0;
    const scene = this.#ask("act", { seat: player, action });
    const isFinished = scene.snapshot.turn > turn || scene.snapshot.phase === "over";
    return this.#keep(scene, { unread: isFinished ? turn : null }) ? scene : null;
  }

  /**
   * Returns false if the game had gone on in another tab. That game is then on the table instead.
   *
   * @param {Scene} scene
   * @param {Partial<Notes>} change
   */
  #keep(scene, change) {
    const notes = { ...this.#notes, ...change };
    const isKept = this.kept.keep({ record: scene.record, ...notes });
    if (isKept) this.#take(scene, notes);
    return isKept;
  }

  /**
   * @param {Scene} scene
   * @param {Notes} notes
   */
  #take(scene, notes) {
    this.scene = scene;
    this.#notes = notes;
    this.#drawn = false;
  }

  /**
   * Goes on from a scene that does not follow from the one before: a new game, a loaded one, or an undo.
   *
   * @param {Scene} scene
   * @param {string} news
   * @param {boolean} [isDealt]
   */
  #resume(scene, news, isDealt = false) {
    find("#result", HTMLDialogElement).close();
    this.#run(async (wait) => {
      tell(news, "notice");
      find("#hand").replaceChildren();
      this.#draw(scene);
      await wait(tableInSight());
      if (isDealt) deal();
    });
  }

  /** @param {Scene} scene */
  #draw(scene) {
    draw(scene);
    find("#declare", HTMLInputElement).checked = this.#declares(scene);
    this.#drawn = true;
    find("#concede").hidden = scene.outcome !== null;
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
    await wait(tableInSight());
    const { scene } = this;
    if (!scene) return false;
    if (this.#notes.unread !== null) return this.#showResult(scene, this.#notes.unread, wait);
    const { next_player: player, phase } = scene.snapshot;
    if (player === null) return false;
    if (mustChoose(scene.snapshot)) {
      speak(scene.request ?? "");
      if (document.activeElement === document.body)
        findAll("#choice :is(button:enabled, input), .playable")[0]?.focus();
      return false;
    }
    await wait(presence());
    const { level } = settings;
    const choice = phase === "collecting" ? "collect" : this.#thinker.think(scene.record, "choose", { level });
    const [action] = await wait(Promise.all([choice, pause(phase === "playing" ? 520 : 1000)]));
    await wait(tableInSight());
    await wait(presence());
    const next = this.#apply(player, action);
    if (next) await this.#show(next, wait);
    return next !== null;
  }

  /**
   * Returns whether the game goes on in this tab.
   *
   * @param {Scene} scene
   * @param {number} turn
   * @param {Wait} wait
   */
  async #showResult(scene, turn, wait) {
    const result = orRefusal(() => this.#ask("result", { turn }));
    if (!(result instanceof Refusal)) showResult(scene, turn, result);
    await wait(tableInSight());
    if (!this.#keep(scene, { unread: null })) return false;
    tell("");
    this.#draw(scene);
    if (scene.snapshot.phase !== "over") deal();
    return true;
  }

  /**
   * Shows what followed from one action.
   *
   * @param {Scene} scene
   * @param {Wait} wait
   */
  async #show(scene, wait) {
    const { news, snapshot } = scene;
    for (const sentence of [...news.sentences, ...news.lost_weis]) speak(sentence);
    // Who took a trick stays for the next one's first card. A refusal is about a moment that has passed.
    if (news.headline) tell(news.headline);
    else if (snapshot.trick?.plays.length !== 1 || find("#news").className !== "") tell("");

    const taken = snapshot.events.find(({ type }) => type === "trick_collected");
    if (taken?.winner !== undefined) {
      await wait(gather(seatOf(taken.winner)));
      find("#trick").replaceChildren();
      if (news.gain) gain(seatOf(news.gain.player), news.gain.points);
    }
    const played = snapshot.events.find(({ type }) => type === "card_played");
    const origin = (cardInHand(played?.card?.code ?? "") ?? seatOf(played?.player ?? PERSON)).getBoundingClientRect();
    // The next deal stays unseen until the result has been read.
    if (this.#notes.unread === null) this.#draw(scene);
    else drawScores(scene);
    const card = cardInTrick(played?.player);
    if (card) await wait(arrive(card, origin));

    const lost = news.lost_weis.map((sentence) => ({ sentence, cards: [] }));
    await notice(news.shown, wait);
    await notice(lost, wait);
    if (this.#notes.unread !== null) await wait(pause(700));
  }
}
