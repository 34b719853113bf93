// Asks the worker for all that takes thought: a bot's move, a hint, a review.

import { settings } from "./storage.js";

/** @import { Requests } from "./types.js" */

const worker = new Worker("worker.js", { type: "module" });
worker.onerror = () => reportError(new Error("the bots could not be started"));

/**
 * @template {"choose" | "hint" | "review"} Name
 * @param {string} record
 * @param {Name} name
 * @param {Requests[Name][0]} details
 * @returns {Promise<Requests[Name][1]>}
 */
export function think(record, name, details) {
  const { port1, port2 } = new MessageChannel();
  const look = { language: settings.language, suits: settings.suits };
  const start = performance.now();
  worker.postMessage({ look, record, name, details }, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      performance.measure(name, { start });
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.reply);
    };
  });
}
