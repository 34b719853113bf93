// `node run.mjs FILE.wasm JOB COUNT` does for WebAssembly what src/main.rs does for the other processors.

import { readFile } from "node:fs/promises";

const [file = "", name = "", count = ""] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(await readFile(file));
const job = /** @type {(count: number) => bigint} */ (instance.exports[name]);

const start = performance.now();
const digest = BigInt.asUintN(64, job(Number(count)));
const nanoseconds = ((performance.now() - start) * 1e6) / Number(count);
console.log(`${digest} ${nanoseconds.toFixed(1)}`);
