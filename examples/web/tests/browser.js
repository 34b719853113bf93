// Serves the site as a user would, and visits it in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */

export const SERVE = fileURLToPath(new URL("../serve", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export async function serve() {
  const server = spawn(SERVE, ["0"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    const stop = () => Promise.all([once(server, "exit"), server.kill()]);
    if (address) return { address, stop };
  }
  throw new Error("serve printed no address");
}

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Does `use` on a first visit, and fails on any error in the console or request to another host.
 *
 * @param {Browser} browser
 * @param {string} address
 * @param {BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} use
 */
export async function visit(browser, address, options, use) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
  context.setDefaultTimeout(90_000);
  // Every new game gets the same deals.
  await context.addInitScript(() => Object.assign(crypto, { getRandomValues: () => [0, 2019] }));
  try {
    const page = await context.newPage();
    await page.goto(address);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * Chooses in the open menu.
 *
 * @param {Page} page
 * @param {Record<string, string>} choices Values by the name of their field.
 */
export async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) {
    const field = page.locator(`#menu [name="${name}"]`).first();
    const isList = await field.evaluate((element) => element instanceof HTMLSelectElement);
    await (isList ? field.selectOption(value) : page.check(`[name="${name}"][value="${value}"]`));
  }
}

/**
 * Starts a game from the open menu, with the quickest bots and no pauses.
 *
 * @param {Page} page
 * @param {Record<string, string>} [choices]
 */
export async function start(page, choices) {
  await choose(page, { level: "easy", pace: "0" });
  await page.click("#menu summary");
  await choose(page, choices ?? {});
  await page.click("#start");
}

/**
 * Waits until the page wants something of the person, and returns the first control for it.
 *
 * @param {Page} page
 */
export async function due(page) {
  const controls = "#result[open] #continue, body:not(:has(dialog[open])) :is(#again, #predict, .calls > *, .playable)";
  const control = page.locator(controls).first();
  await control.waitFor();
  return control;
}

/** Only a card's left edge shows in the hand. */
export const EDGE = { position: { x: 16, y: 30 } };

/**
 * Takes the first choice each time, until something matches `selector`.
 *
 * @param {Page} page
 * @param {string} selector
 */
export async function playUntil(page, selector) {
  for (let control = await due(page); (await page.locator(selector).count()) === 0; control = await due(page)) {
    await control.click(EDGE);
  }
}

/**
 * Saves the game from the menu, and returns the file's text.
 *
 * @param {Page} page
 */
export async function save(page) {
  await page.click("#open-menu");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  await page.click("#close-menu");
  return readFile(await download.path(), "utf8");
}

/**
 * Opens a file from the open menu.
 *
 * @param {Page} page
 * @param {string | Buffer} content
 */
export async function open(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles({ name: "game.jass", mimeType: "text/plain", buffer: Buffer.from(content) });
}
