// The first visit, failed downloads, and play without a network.

import assert from "node:assert/strict";
import {
  assertInSight,
  check,
  closeBrowserAtEnd,
  due,
  move,
  playUntil,
  press,
  SECOND_TRICK,
  start,
  until,
} from "./browser.js";

closeBrowserAtEnd();

/** Waits until this copy of the site is kept with its bots. */
const untilKept = (page) => until(() => page.evaluate(async () => Boolean(await caches.match("bots.wasm"))));

/** Sends half of a file, and then waits for `site.breakOff()`. Later requests get all of it. */
const holdHalfOf = (held) => (_, site) => {
  site.meddle = (file, response, body) => {
    if (file !== held || site.breakOff) return false;
    response.writeHead(200, { "content-length": body.length }).write(body.subarray(0, body.length / 2));
    site.breakOff = () => response.destroy();
    return true;
  };
};

const untilHalfway = (page, bar) =>
  page.waitForFunction((bar) => Math.round(document.querySelector(bar).position * 10) === 5, bar, { polling: 20 });

check(
  "the first screen shows the download, and a failed one can be tried again",
  async (page, site) => {
    await untilHalfway(page, "#loading progress");
    assert.match(await page.innerText("#loading"), /Jass\s+Wird geladen/);
    site.breakOff();
    await page.getByText("Das Laden ist fehlgeschlagen").waitFor();
    await press(page, "#loading button");
    await page.waitForSelector("#menu[open]");
  },
  { before: holdHalfOf("jass.wasm"), expectsErrors: true, locale: "de-CH" },
);

check(
  "a script that does not come can be asked for again",
  async (page, site) => {
    await page.getByText("The download failed").waitFor();
    site.meddle = null;
    await press(page, "#failure button");
    await page.waitForSelector("#menu[open]");
  },
  {
    before: (_, site) =>
      Object.assign(site, { meddle: (file, response) => file === "game.js" && response.writeHead(503).end() }),
    expectsErrors: true,
  },
);

check(
  "the table is usable and kept after 400 KB, and the bots join when they have come",
  async (page, site) => {
    await start(page);
    await due(page);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const bytes = [...site.sent().values()].reduce((sum, size) => sum + size);
    console.log(`${bytes} bytes compressed without the bots`);
    assert.ok(bytes < 400_000);

    await move(page);
    await move(page);
    await untilHalfway(page, "#bots progress");
    await page.getByText("Loading the bots").waitFor();
    site.breakOff();
    await page.getByText("The download failed").waitFor();
    await assertInSight(page);
    await press(page, "#bots button");
    await playUntil(page, SECOND_TRICK);
    assert.ok(await page.isHidden("#bots"));
  },
  { before: holdHalfOf("bots.wasm"), expectsErrors: true },
);

check(
  "bots that cannot be started are reported, and a reload brings them",
  async (page, site) => {
    await start(page);
    const playsUntilFailure = () => {
      window.dueControl()?.click();
      return !document.querySelector("#failure").hidden;
    };
    await page.waitForFunction(playsUntilFailure, null, { polling: 20 });
    site.meddle = undefined;
    await Promise.all([page.waitForEvent("load"), press(page, "#failure button")]);
    await due(page);
    await playUntil(page, SECOND_TRICK);
  },
  {
    before(_, site) {
      site.meddle = (file, response) => file === "worker.js" && response.writeHead(404).end();
    },
    expectsErrors: true,
  },
);

check(
  "two copies on a host that redirects index.html both work when the host is gone",
  async (page, site) => {
    for (const copy of ["stable/", "beta/"]) {
      await page.goto(site.address + copy);
      await untilKept(page);
    }
    await start(page);
    site.stop();
    for (const copy of ["stable/index.html", "beta/"]) {
      await page.goto(site.address + copy);
      await due(page);
      await playUntil(page, SECOND_TRICK);
      await press(page, "#undo");
    }
  },
  {
    before(_, site) {
      site.meddle = (file, response) => file === "index.html" && response.writeHead(308, { location: "./" }).end();
    },
    firstPage: "elsewhere",
    expectsErrors: true,
  },
);

check(
  "a new build takes the place of this copy's old cache, and of no other",
  async (page, site) => {
    await page.evaluate(async () => {
      for (const [name, home] of [
        ["jass-1", "/stable/"],
        ["jass-2", "/beta/"],
      ])
        await (await caches.open(name)).put(home, new Response(""));
    });
    await page.goto(`${site.address}stable/`);
    await untilKept(page);
    const names = () => page.evaluate(() => caches.keys());
    const [other, first, ...more] = await names();
    assert.deepEqual([other, more], ["jass-2", []]);

    site.meddle = (file, response, body) =>
      file === "offline.js" &&
      response.setHeader("content-type", "text/javascript").end(String(body).replace('VERSION = "', "$&new"));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await until(async () => !(await names()).includes(first));
    assert.equal((await names()).length, 2);
    assert.ok(await page.evaluate(async () => Boolean(await caches.match("bots.wasm"))));
  },
  { firstPage: "elsewhere" },
);
