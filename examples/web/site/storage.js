// What outlasts the tab. Every tab shares it, so all is kept by one rule: no page overwrites what it has not seen,
// a write that fails is tried again and told, and what is replaced is set aside.

const RETRY_MILLISECONDS = 2000;

/**
 * Something that was replaced.
 *
 * @typedef {object} Earlier
 * @property {string} key
 * @property {number} time When it was set aside.
 * @property {string} text As it was stored.
 * @property {boolean} isSpare Whether it is among the first to go when there are too many.
 */

/**
 * Text that is no JSON gives null.
 *
 * @param {string | null} text
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * A browser that blocks storage throws at any use of it.
 *
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function ifAllowed(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * One thing in the browser's storage, such as the game or the settings.
 *
 * @template Value
 */
export class Kept {
  /**
   * Shows what another page has stored, and returns whether it could. The value may be of any release, or damaged.
   *
   * @type {(value: Partial<Value> | null, isLive: boolean) => boolean}
   */
  follow = () => true;
  /** Is called when `isSaved` may have changed. */
  onSaving = () => {};

  #key;
  #mostEarlier;
  /** @type {string | null} What was stored when this page last read or wrote. */
  #seen = null;
  /** @type {string | null} What is still to be written. */
  #unsaved = null;
  /** @type {Earlier[]} What is still to be set aside. */
  #unsavedEarlier = [];
  /** @type {Set<string>} The keys of earlier values that have been brought back, and are still to be removed. */
  #broughtBack = new Set();
  #retry = 0;

  /**
   * @param {string} name
   * @param {number} mostEarlier How many replaced values to keep.
   */
  constructor(name, mostEarlier) {
    this.#key = `jass.${name}`;
    this.#mostEarlier = mostEarlier;
    addEventListener("storage", () => this.catchUp(true));
    // A page in the back/forward cache, or in a frozen tab, has heard nothing.
    for (const type of ["pageshow", "pagehide", "focus", "visibilitychange"]) {
      addEventListener(type, () => this.#retryNow());
    }
  }

  get isSaved() {
    return this.#unsaved === null && this.#unsavedEarlier.length === 0;
  }

  /**
   * Follows a value that this page has not seen, and returns whether it did.
   *
   * @param {boolean} [isLive] Whether another page has written it just now.
   */
  catchUp(isLive = false) {
    const stored = ifAllowed((storage) => storage.getItem(this.#key));
    if (stored === undefined || stored === this.#seen) return false;
    this.#seen = stored;
    if (stored === null) return false;
    const isFollowed = this.follow(parse(stored), isLive);
    this.#setAside(isFollowed ? this.#unsaved : stored, false);
    if (isFollowed) this.#unsaved = null;
    this.#write();
    return isFollowed;
  }

  /**
   * Stores the next state of the same thing. If another page has written meanwhile, follows it and returns false.
   *
   * @param {Value} value
   */
  keep(value) {
    if (this.catchUp()) return false;
    this.#unsaved = JSON.stringify(value);
    this.#write();
    return true;
  }

  /**
   * As `keep`, but for another thing, so the present one is set aside.
   *
   * @param {Value} value
   * @param {{ isSpare: boolean, from?: Earlier }} about Whether the present one is spare, and where the new one was.
   */
  replace(value, { isSpare, from }) {
    if (this.catchUp()) return false;
    if (from) this.#broughtBack.add(from.key);
    this.#setAside(this.#unsaved ?? this.#seen, isSpare);
    this.#unsaved = JSON.stringify(value);
    this.#write();
    return true;
  }

  /**
   * What has been set aside, latest first. Each has a key of its own, so that two pages never write the same one.
   *
   * @returns {Earlier[]}
   */
  earlier() {
    const stored = ifAllowed((storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(`${this.#key}.earlier.`))
        .map((key) => ({ ...parse(storage.getItem(key)), key })),
    );
    return [...(stored ?? []), ...this.#unsavedEarlier]
      .filter(({ key, text }) => typeof text === "string" && !this.#broughtBack.has(key))
      .sort((one, other) => other.time - one.time);
  }

  /**
   * @param {string | null} text
   * @param {boolean} isSpare
   */
  #setAside(text, isSpare) {
    if (text === null || this.#mostEarlier === 0 || this.earlier().some((earlier) => earlier.text === text)) return;
    const time = Date.now();
    const key = `${this.#key}.earlier.${time}.${Math.random().toString(36).slice(2)}`;
    this.#unsavedEarlier.push({ key, time, text, isSpare });
  }

  #retryNow() {
    if (!this.catchUp()) this.#write();
  }

  /** The order loses nothing wherever it fails: first set aside, then overwrite, then remove. */
  #write() {
    if (this.isSaved) return this.onSaving();
    ifAllowed((storage) => {
      const hasMoreEarlier = this.#unsavedEarlier.length > 0;
      for (const { key, ...earlier } of [...this.#unsavedEarlier]) {
        storage.setItem(key, JSON.stringify(earlier));
        this.#unsavedEarlier.shift();
      }
      if (this.#unsaved !== null) {
        storage.setItem(this.#key, this.#unsaved);
        [this.#seen, this.#unsaved] = [this.#unsaved, null];
      }
      for (const key of this.#broughtBack) storage.removeItem(key);
      this.#broughtBack.clear();
      if (hasMoreEarlier) for (const { key } of this.#tooMany()) storage.removeItem(key);
    });
    clearTimeout(this.#retry);
    if (!this.isSaved) this.#retry = window.setTimeout(() => this.#retryNow(), RETRY_MILLISECONDS);
    this.onSaving();
  }

  /** The latest always stays. Of the others the spare ones go first, and then the oldest. */
  #tooMany() {
    const others = this.earlier().slice(1);
    return others.sort((one, other) => Number(one.isSpare) - Number(other.isSpare)).slice(this.#mostEarlier - 1);
  }
}
