// The crate, as WebAssembly. A request goes in and a reply comes out, both as JSON.

/** @import { Ask } from "./types.js" */

/** The crate's answer to an action that breaks a rule, or to a file that is no record. */
export class Refusal extends Error {}

/** @returns {Promise<Ask>} */
export async function loadEngine() {
  const response = await fetch("jass.wasm");
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const { memory, resize_message, answer } =
    /** @type {{ memory: WebAssembly.Memory, resize_message(length: number): number, answer(): number }} */ (
      instance.exports
    );
  /** @param {number} length */
  const message = (length) => {
    // Resizing may replace the memory's buffer, so it comes first.
    const start = resize_message(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };

  return (name, details) => {
    const request = new TextEncoder().encode(JSON.stringify({ ask: name, ...details }));
    message(request.length).set(request);
    const reply = JSON.parse(new TextDecoder().decode(message(answer())));
    if ("Err" in reply) throw new Refusal(reply.Err);
    return reply.Ok;
  };
}
