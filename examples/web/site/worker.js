// The bots, on a thread of their own. Each question brings their module, and the game that it is about.

import { startEngine } from "./engine.js";

/** @type {ReturnType<typeof startEngine> | undefined} */
let engine;

self.onmessage = async ({ data: { module, sitting, name, details }, ports: [port] }) => {
  try {
    engine ??= startEngine(module);
    const ask = await engine;
    ask("sit", sitting);
    port?.postMessage({ reply: ask(name, details) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
};
