// Visits the site in headless Chromium, or with BROWSER=firefox in Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";
import { host } from "./host.js";

export const IS_FIREFOX = process.env.BROWSER === "firefox";

export const SCREENS = {
  phone: { viewport: { width: 360, height: 560 }, hasTouch: true },
  sideways: { viewport: { width: 740, height: 340 }, hasTouch: true },
  desktop: { viewport: { width: 1160, height: 740 } },
};

export const SECOND_TRICK = "#hand:not(:has(> :nth-child(9))) > .playable";

export function launch() {
  const path = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  // Both browsers are kept from their makers' servers: they can look up no name.
  if (IS_FIREFOX) {
    return firefox.launch({
      // This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.66 sends it a command that ESR 153 lacks.
      channel: "moz-firefox",
      executablePath: path(process.env.FIREFOX ?? "firefox-esr"),
      firefoxUserPrefs: {
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "browser.download.alwaysOpenPanel": false,
      },
    });
  }
  return chromium.launch({
    // The whole browser builds a window for each test, which takes longer than many a test.
    executablePath: path(process.env.CHROMIUM ?? "chromium-headless-shell"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--enable-bfcache",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}

/**
 * Does `use(page, site)` on a first visit, and fails on any error in the console or request to another host.
 * `before(page, site)` runs ahead of the visit. The other options are those of Playwright's context.
 */
export async function visit(browser, { before, firstPage = "", expectsErrors, ...options }, use) {
  const site = await host();
  const context = await browser.newContext({ locale: "en-GB", ...SCREENS.phone, ...options });
  const faults = [];
  context.on("console", (message) => {
    // Chromium logs this for a picture that the page may show, when a debugger watches a second tab.
    const isDebuggers = message.text().startsWith("Connecting to 'data:image/svg");
    if (message.type() === "error" && !expectsErrors && !isDebuggers) faults.push(message.text());
  });
  context.on("weberror", (error) => {
    // Firefox counts a script that fails to load among the uncaught errors.
    const isOfLoading = /^Loading (module|Worker)|the bots could not be started/.test(error.error().message);
    if (!(expectsErrors && isOfLoading)) faults.push(String(error.error().stack));
  });
  context.on(
    "request",
    (request) => request.url().match(/^http/) && !request.url().startsWith(site.address) && faults.push(request.url()),
  );
  context.setDefaultTimeout(60_000);
  await context.addInitScript(`{${await readFile(new URL("in-page.js", import.meta.url), "utf8")}}`);
  try {
    const page = await context.newPage();
    await before?.(page, site);
    await page.goto(site.address + firstPage);
    await use(page, site);
  } finally {
    await context.close();
    site.stop();
    assert.deepEqual(faults, []);
  }
}

let browser;

/** A test that is one visit. */
export function check(name, use, { skip, ...options } = {}) {
  test(name, { skip, timeout: 240_000 }, async () => {
    browser ??= await launch();
    await visit(browser, options, use);
  });
}

/** Every file of tests calls this once. */
export const closeBrowserAtEnd = () => after(() => browser?.close());

/** Chooses in the open menu. `choices` has values by the name of their field. */
export async function choose(page, choices) {
  for (const [name, value] of Object.entries(choices)) {
    await page
      .locator(`#menu[open] [name="${name}"]`)
      .first()
      .evaluate((field, value) => {
        const radio = document.querySelector(`input[name="${field.name}"][value="${CSS.escape(value)}"]`);
        if (radio) return radio.click();
        field.value = value;
        if (field.value !== value) throw new Error(`${field.name} has no ${value}`);
        field.dispatchEvent(new Event("change"));
      }, value);
  }
}

/** Presses a control as a screen reader does, so that it is never taken for the second of two taps. */
export const press = (page, selector) =>
  page
    .locator(`${selector}:enabled, ${selector}:is(summary)`)
    .filter({ visible: true })
    .first()
    .evaluate((control) => {
      control.focus();
      control.click();
    });

/** Starts a game from the open menu, with the quickest bots and no pauses. */
export async function start(page, choices) {
  await choose(page, { level: "easy", pace: "0", ...choices });
  await press(page, "#start");
}

/** Waits until the page wants something of the person. */
export const due = (page) => page.waitForFunction(() => Boolean(window.dueControl()), null, { polling: 20 });

/** Makes the first choice that the person has. */
export async function move(page) {
  await due(page);
  await page.evaluate(() => window.dueControl().click());
}

export const playUntil = (page, selector) => page.evaluate((selector) => window.playUntil(selector), selector);

/** Fails unless every control that is due is in view and uncovered. */
export async function assertInSight(page) {
  assert.deepEqual(await page.evaluate(() => window.outOfSight()), []);
}

/** Returns a function that checks a screen, and with SCREENSHOTS=folder saves its picture. */
export function looker(page, prefix) {
  let count = 10;
  return async (name) => {
    await page.waitForFunction(() => document.getAnimations().length === 0, null, { polling: 20 });
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${prefix}-${count++}-${name}.png` });
    assert.deepEqual(await page.evaluate(() => window.outOfSight()), [], name);
  };
}

/** The totals in the bar. */
export const totals = (page) =>
  page.locator("#scores dd").evaluateAll((all) => all.map((dd) => Number(dd.firstChild.textContent.replace("−", "-"))));

/** The scores, the felt and the hand, once it is the person's move. */
export async function seen(page) {
  await due(page);
  return page
    .locator("#scores, #felt, #hand")
    .evaluateAll((parts) =>
      parts.map((part) => [part.textContent, ...[...part.querySelectorAll("img")].map(({ alt }) => alt)].join(" ")),
    );
}

export const stored = (page, name) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `jass.${name}`);

/** The text of the file that a control saves. */
export async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, selector)]);
  return readFile(await file.path(), "utf8");
}

/** Saves the game from the menu, and returns the file's text. */
export async function save(page) {
  await press(page, "#open-menu");
  const record = await download(page, "#save");
  await press(page, "#close-menu");
  return record;
}

/** Opens a file from the open menu. */
export async function open(page, content) {
  await page.waitForSelector("#menu[open]");
  await page.setInputFiles("#file", { name: "game.jass", mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Opens a record from the open menu, and waits for the table. */
export async function resume(page, record, choices) {
  await choose(page, { level: "easy", pace: "0", ...choices });
  await open(page, record);
  await page.waitForSelector("#menu", { state: "hidden" });
}

/** Keeps from a page all that tells it of other tabs, as when it is frozen. */
export const deafen = (page) =>
  page.addInitScript(() => {
    for (const type of ["storage", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });

/** Waits until a condition outside the page holds. */
export async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 600, `never: ${holds}`);
    await sleep(50);
  }
}
