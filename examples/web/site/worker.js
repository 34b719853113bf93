// A second copy of the crate, on a thread of its own. Each question brings the game that it is about.

import { loadEngine } from "./engine.js";

const engine = loadEngine();

self.onmessage = async ({ data: { look, record, name, details }, ports: [port] }) => {
  try {
    const ask = await engine;
    ask("speak", look);
    ask("open", { record });
    port?.postMessage({ reply: ask(name, details) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
};
