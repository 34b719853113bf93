// The crate, as WebAssembly. A request goes in and a reply comes out, both as JSON.

/** @import { BotsReplies, BotsRequest, PageReplies, PageRequest } from "./types.js" */

/** @typedef {PageReplies & BotsReplies} Replies */
/**
 * @template Name
 * @typedef {Omit<Extract<PageRequest | BotsRequest, { ask: Name }>, "ask">} Details
 */
/**
 * @template {keyof Replies} [Names=keyof PageReplies]
 * @typedef {<Name extends Names>(name: Name, details: Details<Name>) => Replies[Name]} Ask
 */

/** The crate's answer to an action that breaks a rule, or to a file that is no record. */
export class Refusal extends Error {}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Ask<keyof Replies>>}
 */
export async function startEngine(module) {
  const instance = await WebAssembly.instantiate(module);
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

/**
 * The answer, or the refusal in its place.
 *
 * @template Answer
 * @param {() => Answer} ask
 */
export function orRefusal(ask) {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
