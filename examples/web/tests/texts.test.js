import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import english from "../site/texts/en.js";

const site = new URL("../site/", import.meta.url);
const gaps = (texts) =>
  Object.entries(texts).map(([key, text]) => [key, text.trim() !== "", text.match(/[{}]\w*/g)?.sort()]);

for (const file of readdirSync(new URL("texts", site)).filter((name) => name !== "en.js")) {
  test(`${file} has every text, with the gaps of the English one`, async () => {
    const { default: texts } = await import(new URL(`texts/${file}`, site));
    assert.deepEqual(gaps(texts), gaps(english));
  });
}

// TypeScript checks the keys that the scripts use.
test("the texts that the page and the crate name exist", () => {
  const named = [
    ...readFileSync(new URL("index.html", site), "utf8").matchAll(/data-(?:aria-)?text="(\w+)"/g),
    ...readFileSync(new URL("../src/files.rs", site), "utf8").matchAll(/"(File\w+)"/g),
  ];
  assert.ok(named.length > 10);
  for (const [, key] of named) assert.ok(key in english, key);
});
