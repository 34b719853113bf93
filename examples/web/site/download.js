// Fetches a module of WebAssembly, with its progress and as many tries as it takes.

import { find } from "./dom.js";
import { translate } from "./texts.js";

/** A connection that is silent for so long counts as broken. */
const PATIENCE_MILLISECONDS = 30_000;

/**
 * @param {string} file
 * @param {HTMLProgressElement} bar
 */
async function fetchBytes(file, bar) {
  const stop = new AbortController();
  const giveUpLater = () => setTimeout(() => stop.abort(), PATIENCE_MILLISECONDS);
  let timer = giveUpLater();
  try {
    const response = await fetch(file, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      bar.value += part.value.length;
      clearTimeout(timer);
      timer = giveUpLater();
    }
    return await new Blob(parts).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} file
 * @param {string} place Selects an element with a `p` for the state, a `progress` up to the file's size, and a button.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function download(file, place) {
  const [state, bar, button] = [
    find(`${place} p`),
    find(`${place} progress`, HTMLProgressElement),
    find(`${place} button`),
  ];
  const loading = state.dataset.text;
  /** @param {string | undefined} key */
  const show = (key) => {
    state.dataset.text = key;
    bar.hidden = key !== loading;
    button.hidden = key === loading;
    if (key !== loading) find(place).hidden = false;
    translate();
  };
  for (;;) {
    bar.value = 0;
    show(loading);
    try {
      return await WebAssembly.compile(await fetchBytes(file, bar));
    } catch (error) {
      const isWhole = bar.value === bar.max;
      show(isWhole && error instanceof WebAssembly.CompileError ? "OldBrowser" : "DownloadFailed");
    }
    await new Promise((resolve) => {
      button.onclick = resolve;
      addEventListener("online", resolve, { once: true });
    });
  }
}
