// Asks a worker for all that takes thought: a bot's move, a hint, a review.

import { find } from "./dom.js";
import { download } from "./download.js";
import { settings } from "./settings.js";

/** @import { Details, Replies } from "./engine.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let bots;

/** Begins the download of the bots, unless it has begun. */
export function loadBots() {
  bots ??= (async () => {
    // From the browser's cache they come too quickly to be worth a word.
    const timer = setTimeout(() => Object.assign(find("#bots"), { hidden: false }), 500);
    const module = await download("bots.wasm", "#bots");
    clearTimeout(timer);
    find("#bots").hidden = true;
    return module;
  })();
  return bots;
}

/** One thread, which answers its questions in order. */
export class Thinker {
  #worker = new Worker("worker.js", { type: "module" });
  /** Only a question fails by this: Firefox also reports a start that is cut short because the page is left. */
  #failure = new Promise((resolve) => {
    this.#worker.onerror = resolve;
  });

  /**
   * @template {"choose" | "hint" | "review"} Name
   * @param {string} record
   * @param {Name} name
   * @param {Details<Name>} details
   * @returns {Promise<Replies[Name]>}
   */
  async think(record, name, details) {
    const module = await loadBots();
    const { port1, port2 } = new MessageChannel();
    const sitting = { language: settings.language, suits: settings.suits, record };
    const start = performance.now();
    this.#worker.postMessage({ module, sitting, name, details }, [port2]);
    return new Promise((resolve, reject) => {
      this.#failure.then(() => reject(new Error("the bots could not be started")));
      port1.onmessage = ({ data }) => {
        port1.close();
        performance.measure(name, { start });
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply);
      };
    });
  }

  /** Ends the thread. Open questions are never answered. */
  stop() {
    this.#worker.terminate();
  }
}
