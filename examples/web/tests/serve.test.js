import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { SERVE, serve } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "jass-"));
after(() => rmSync(folder, { recursive: true }));

/** @param {string[]} flags */
const run = (...flags) => spawnSync(SERVE, flags, { cwd: folder, encoding: "utf8" });

test("--build writes a site of under 2.5 MB compressed", (context) => {
  assert.equal(run("--build", "my site").status, 0);
  const files = readdirSync(join(folder, "my site"));
  assert.ok(files.includes("index.html") && files.includes("jass.wasm"));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, "my site", file))).length, 0);
  context.diagnostic(`${bytes} bytes compressed`);
  assert.ok(bytes < 2_500_000);
});

test("bad arguments get one line, and another site is not overwritten", () => {
  writeFileSync(join(folder, "index.html"), "mine");
  for (const flags of [["eighty"], ["65536"], ["1", "2"], ["--build"], ["--build", "."], ["--build", "index.html"]]) {
    const { status, stderr } = run(...flags);
    assert.equal(status, 1);
    assert.match(stderr, /^serve: .*\n$/);
  }
  assert.equal(readFileSync(join(folder, "index.html"), "utf8"), "mine");
});

test("a port that is taken is named", async () => {
  const { address, stop } = await serve();
  const { port } = new URL(address);
  const { status, stderr } = run(port);
  await stop();
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`serve: port ${port}: .*in use`));
});
