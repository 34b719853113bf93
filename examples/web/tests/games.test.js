// A whole game of each preset, and the choices that only some games have.

import assert from "node:assert/strict";
import {
  check,
  closeBrowserAtEnd,
  due,
  playUntil,
  press,
  resume,
  SCREENS,
  SECOND_TRICK,
  save,
  start,
  stored,
  totals,
} from "./browser.js";
import { newGame } from "./games.js";

closeBrowserAtEnd();

// A house rule shortens the long ones.
const GAMES = [
  ["schieber-1000\ntarget 300", 4, "phone"],
  ["schieber-2500\ntarget 500", 4, "desktop"],
  ["tournament\nturns 2", 4, "sideways"],
  ["javass\ntarget 200", 4, "phone"],
  ["coiffeur-8\nturns 2", 4, "sideways"],
  ["coiffeur-10\nturns 2", 4, "desktop"],
  ["coiffeur-three\nturns 3", 3, "phone"],
  ["differenzler", 4, "desktop"],
  ["differenzler-three\nturns 2", 3, "sideways"],
  ["bieter\ntarget 500", 3, "phone"],
  ["sidi-barrani\ntarget 800", 4, "sideways"],
  ["molotow\nturns 2", 4, "phone"],
  ["molotow-three\nturns 2", 3, "desktop"],
];

for (const [rules, players, screen] of GAMES) {
  const playWhole = async (page) => {
    await resume(page, newGame(rules));
    await playUntil(page, SECOND_TRICK);
    assert.equal(await page.locator(".seat:not([data-place=bottom]) > .plate").count(), players - 1);
    await page.reload();
    await playUntil(page, "#result[open] .outcome");
    const shown = (await page.locator("#result tbody tr:last-child td").allTextContents()).map(Number);
    await press(page, "#continue");
    await page.waitForSelector("#again");
    assert.deepEqual(await totals(page), shown);
    const record = await save(page);
    assert.equal(record.match(/^score .*/gm).at(-1), `score ${shown.join(" ")}`);
    const [, end, length] = rules.match(/(turns|target) (\d+)/) ?? [];
    if (end === "turns") assert.equal(record.match(/^score /gm).length, Number(length));
    if (end === "target") assert.ok(Math.max(...shown) >= Number(length));
  };
  check(`${rules.split("\n")[0]} is played to its end, with a reload on the way`, playWhole, SCREENS[screen]);
}

const record = async (page) => (await stored(page, "game")).record;

/** Moves the focus with an arrow key until it is on what `selector` matches, and presses Enter. */
async function enterOn(page, selector) {
  for (let steps = 0; (await page.locator(`${selector}:focus`).count()) === 0; steps++) {
    assert.ok(steps < 20, `the arrow keys do not reach ${selector}`);
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Enter");
}

check("a King bids, lays away and gives up with the keyboard", async (page) => {
  await start(page, { game: "bieter" });
  await due(page);
  assert.equal(await page.locator("#choice .face-up > .card").count(), 3);
  await enterOn(page, ".stepper > :last-child");
  for (let step = 1; step < 30; step++) await page.keyboard.press("Enter");
  await enterOn(page, ".calls > .primary");
  await page.waitForSelector("#lay-away");
  assert.match(await record(page), /^bid 900 by 1$/m);

  const hand = await page.locator("#hand > *").evaluateAll((all) => all.map((card) => card.dataset.card));
  assert.equal(hand.length, 16);
  // The seventh is one too many, and the first is put back.
  for (const code of hand.slice(0, 7)) await enterOn(page, `[data-card="${code}"]`);
  assert.ok(await page.isDisabled("#lay-away"));
  await enterOn(page, `[data-card="${hand[0]}"]`);
  await enterOn(page, "#lay-away");
  assert.deepEqual(
    (await record(page))
      .match(/^discard (.*) by 1$/m)[1]
      .split(" ")
      .sort(),
    hand.slice(1, 7).sort(),
  );

  await playUntil(page, "[value='give-up']");
  const [king, farmers] = await totals(page);
  await enterOn(page, "[value='give-up']");
  await page.waitForSelector("#result[open]");
  assert.match(await page.innerText("#result"), /You give the turn up/);
  const after = await totals(page);
  // The Farmers may have Stöck.
  assert.ok(after[0] === king && [257, 277].includes(after[1] - farmers), String(after));
});

check("Enter follows a hint to bid, to lay away and to play on", async (page) => {
  await start(page, { game: "bieter" });
  for (const [place, line] of [
    [".stepper", /^(bid \d+|pass) by 1$/m],
    ["#lay-away", /^discard .* by 1$/m],
    ["[value='give-up']", /^(play-on|give-up) by 1$/m],
  ]) {
    await playUntil(page, place);
    assert.doesNotMatch(await record(page), line);
    await page.keyboard.press("h");
    await page.waitForSelector("#news.advice");
    await page.keyboard.press("Enter");
    assert.match(await record(page), line);
    // The hint may have been to pass, and only a King has the further choices.
    if (place === ".stepper") await press(page, "#undo");
  }
});

check("a bid has its contract, and an opponent's can be doubled", async (page) => {
  await start(page, { game: "sidi-barrani" });
  await due(page);
  await press(page, ".stepper > :last-child");
  await press(page, "[value='bid 50 H']");
  assert.match(await record(page), /^bid 50 H by 1$/m);
  await playUntil(page, "[value='double']");
  const bid = await page.innerText("#contract b");
  await press(page, "[value='double']");
  await playUntil(page, ".playable");
  assert.match(await page.innerText("#contract small"), new RegExp(`^${bid} ×2 · (Rigi|Bernina)$`));
  await playUntil(page, "#result[open]");
  assert.match(await page.innerText("#result"), new RegExp(`doubled.*\\s${2 * bid}\\s`, "i"));
});

check("a game can be conceded, and that can be taken back", async (page) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const before = await record(page);
  await press(page, "#open-menu");
  await press(page, "#concede");
  assert.match(await page.innerText("#result .outcome"), /^You concede\. Rigi and Bernina win/);
  await press(page, "#continue");
  await page.waitForSelector("#again");
  await press(page, "#undo");
  await page.waitForSelector(SECOND_TRICK);
  assert.equal(await record(page), before);
});
