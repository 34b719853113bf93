import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const SERVE = fileURLToPath(new URL("../serve", import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "jass-"));
after(() => rmSync(folder, { recursive: true }));

const run = (...flags) => spawnSync(SERVE, flags, { cwd: folder, encoding: "utf8" });

test("--build writes a site of under 3 MB compressed", (context) => {
  assert.equal(run("--build", "my site").status, 0);
  const files = readdirSync(join(folder, "my site"), { recursive: true }).filter((name) => name.includes("."));
  assert.ok(files.includes("index.html") && files.includes("jass.wasm"));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, "my site", file))).length, 0);
  context.diagnostic(`${bytes} bytes compressed`);
  assert.ok(bytes < 3_000_000);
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

test("the site is served, and a port that is taken is named", async (context) => {
  const server = spawn(SERVE, ["0"], { stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const [address, port] = line.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  assert.match(await (await fetch(address)).text(), /<title>Jass/);
  const { status, stderr } = run(port);
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`serve: port ${port}: .*in use`));
});
