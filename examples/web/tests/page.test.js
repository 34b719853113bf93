import assert from "node:assert/strict";
import { after, test } from "node:test";
import { choose, due, EDGE, launch, open, PHONE, playUntil, save, serve, start, visit } from "./browser.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const site = await serve();
const browser = await launch();
after(() => Promise.all([browser.close(), site.stop()]));

/**
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions} [options]
 */
const check = (name, use, options) => test(name, () => visit(browser, site.address, { ...PHONE, ...options }, use));

/**
 * What a screen reader finds at the table, once it is the person's move.
 *
 * @param {Page} page
 */
async function seen(page) {
  await due(page);
  return Promise.all(["#scores", "#felt", "#hand"].map((part) => page.locator(part).ariaSnapshot()));
}

const SECOND_TRICK = "#hand:not(:has(> :nth-child(9))) > .playable";

for (const [locale, play, suit] of /** @type {const} */ ([
  ["de-CH", "Spielen", /Rosen|Schilten/],
  ["fr-CH", "Jouer", /cœur|pique/],
  ["it-CH", "Gioca", /cuori|picche/],
  ["ja-JP", "Play", /Roses|Shields/],
])) {
  const firstVisit = async (/** @type {Page} */ page) => {
    await page.getByRole("button", { name: play, exact: true }).tap();
    assert.equal(await page.locator("#hand > button").count(), 9);
    assert.match(await page.locator("#hand").ariaSnapshot(), suit);
  };
  check(`a first visit in ${locale} is playing after one tap`, firstVisit, { locale });
}

for (const game of ["schieber", "coiffeur", "differenzler"]) {
  check(`a ${game} is played to its end, and the page shows the record's score`, async (page) => {
    await start(page, { game });
    await playUntil(page, "#result[open] .outcome");
    const totals = await page.locator("#result tbody tr:last-child td").allTextContents();
    await page.click("#continue");
    await page.waitForSelector("#again");
    const record = await save(page);
    assert.equal(record.match(/^score .*/gm)?.at(-1), `score ${totals.join(" ")}`);
    if (game === "schieber") assert.ok(Math.max(...totals.map(Number)) >= 1000);
    else assert.equal(record.match(/^score /gm)?.length, game === "coiffeur" ? 16 : 4);
  });
}

check("a reload loses neither the trick, nor an unread result, nor the settings", async (page) => {
  await start(page, { language: "de", suits: "french" });
  await playUntil(page, SECOND_TRICK);
  const before = await seen(page);
  await page.reload();
  assert.deepEqual(await seen(page), before);

  await playUntil(page, "#result[open]");
  const result = await page.innerText("#result");
  await page.reload();
  await due(page);
  assert.equal(await page.innerText("#result"), result);

  await page.click("#review");
  await page.waitForSelector(".judged");
  assert.equal(await page.locator(".judged").count(), 9);
});

check("undo goes back to the person's last choice, and at last to the deal", async (page) => {
  await start(page, { game: "differenzler" });
  const states = [];
  for (let choices = 0; choices < 3; choices++) {
    states.push(await seen(page));
    await (await due(page)).click(EDGE);
  }
  for (const state of states.reverse()) {
    assert.notDeepEqual(await seen(page), state);
    await page.click("#undo");
    assert.deepEqual(await seen(page), state);
  }
  assert.ok(await page.isDisabled("#undo"));
});

check("a bad file gets a message and leaves the game alone, and a good one opens", async (page) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const [before, record] = [await seen(page), await save(page)];
  const cardTwice = record.replace(/^(trick \S+) \S+/m, (_, start) => `${start} ${start.split(" ")[1]}`);
  for (const bad of ["", "<h1>hello</h1>", Buffer.from([0, 255, 7]), cardTwice, "\n".repeat(9 << 20)]) {
    await page.click("#open-menu");
    await open(page, bad);
    await page.getByRole("alert").filter({ hasText: "not a saved game" }).waitFor();
    await page.click("#close-menu");
    assert.deepEqual(await seen(page), before);
  }
  assert.equal(await save(page), record);

  await (await due(page)).click(EDGE);
  await page.click("#open-menu");
  await open(page, Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  assert.deepEqual(await seen(page), before);
});

check("names in a record stay text", async (page) => {
  await start(page);
  await due(page);
  const record = await save(page);
  await page.click("#open-menu");
  await open(page, record.replace("Rigi", "<i>&amp;"));
  await due(page);
  await page.click("#open-slate");
  assert.match((await page.textContent("#sheet")) ?? "", /<i>&amp;/);
  assert.equal(await page.locator("i").count(), 0);
});

check("a card that may not be played says why, and a hint points at one that may", async (page) => {
  await start(page);
  await playUntil(page, ".barred");
  const before = await seen(page);
  await page
    .locator(".barred")
    .first()
    .click({ ...EDGE, force: true });
  assert.match(await page.innerText("#news.refusal"), /follow|trump/i);
  assert.deepEqual(await seen(page), before);

  await page.click("#hint");
  await page.waitForSelector("#hand > .playable.advised");
  assert.ok((await page.innerText("#news.advice")).length > 10);
});

check("a turn is played with the keyboard alone", async (page) => {
  await choose(page, { level: "easy", pace: "0" });
  await page.press("#start", "Enter");
  for (await due(page); !(await page.isVisible("#result")); await due(page)) {
    while ((await page.locator(":is(.playable, .calls > *):focus").count()) === 0)
      await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  }
  assert.equal(await page.innerText("#result-title"), "Turn 1");
  assert.match(await page.innerText("#spoken"), /takes? the trick/);
});

check("an undo while cards travel stops the old game", async (page) => {
  await start(page, { game: "differenzler" });
  await playUntil(page, ".playable");
  const before = await seen(page);
  await page.click("#open-menu");
  await choose(page, { pace: "0.5" });
  await page.click("#close-menu");
  await (await due(page)).click(EDGE);
  await page.keyboard.press("u");
  // Longer than the bots would take to finish the trick.
  await page.waitForTimeout(2500);
  assert.deepEqual(await seen(page), before);
});

check("every house rule in the menu reaches the record", async (page) => {
  await start(page);
  for (const game of ["schieber", "coiffeur", "differenzler"]) {
    await page.click("#open-menu");
    await choose(page, { game });
    await page.click("#menu summary");
    const lines = [];
    for (const list of await page.locator("#house-rules select").all()) {
      lines.push(...(await list.selectOption({ index: 1 })));
    }
    await page.click("#start");
    const record = await save(page);
    const keywords = lines.map((line) => line.split("\n").at(-1) ?? "").filter((line) => !line.startsWith("rules"));
    for (const line of keywords) assert.ok(record.split("\n").includes(line), `${line} is not in ${record}`);
  }
});

test("the game goes on when the server is gone", async () => {
  const { address, stop } = await serve();
  await visit(browser, address, PHONE, async (page) => {
    try {
      await start(page);
      await page.evaluate(() => navigator.serviceWorker.ready);
    } finally {
      await stop();
    }
    await page.reload();
    await playUntil(page, SECOND_TRICK);
    assert.equal(await page.locator("#hand > button").count(), 8);
  });
});
