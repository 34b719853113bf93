// The slate for real cards. All totals are worked out from the rules.

import assert from "node:assert/strict";
import {
  assertInSight,
  check,
  choose,
  closeBrowserAtEnd,
  deafen,
  download,
  open,
  press,
  save,
  stored,
  totals,
  until,
} from "./browser.js";
import { newGame, newSlate } from "./games.js";
import { AT_SLATE, correct, fillIn, nameThePlayers, write } from "./slate.js";

closeBrowserAtEnd();

const checkSlate = (name, use, options) => check(name, use, { ...AT_SLATE, ...options });

const HEARTS = { call: "H", "Points-0": 97, "Weis-1": 50, "Stoeck-0": true };

async function begin(page, choices = {}) {
  await choose(page, choices);
  await press(page, "#start");
  await nameThePlayers(page, ["Rigi", "Eiger", "<i>Dom"]);
}

/** The first two players' wins and strokes. */
async function evening(page) {
  await press(page, "#open-evening");
  const cells = await page.locator("#sheet td").allTextContents();
  await press(page, "#sheet .close");
  return cells.slice(0, 4).map(Number);
}

checkSlate("an evening is kept, corrected, saved and opened, with a reload on the way", async (page) => {
  await begin(page);
  assert.deepEqual(await page.locator("#scores dt").allTextContents(), ["Rigi & <i>Dom", "Eiger & Player 4"]);
  await write(page, HEARTS);
  await write(page, { call: "O", "Match-1": true });
  await page.reload();
  await write(page, { call: "S", "Points-1": 7 });
  await write(page, { call: "U", "Points-0": 37, "Weis-0": 100 });
  assert.deepEqual(await totals(page), [404, 494]);

  // Both pass the Berg. No earlier turn has asked.
  await write(page, { call: "D", "Points-0": 100 });
  assert.match(await page.innerText("#entry"), /Who got there first/);
  await press(page, "#firsts > [value='0']");
  assert.deepEqual(await evening(page), [0, 1, 0, 1]);
  await write(page, { call: "O", "Match-1": true });
  await write(page, { call: "O", "Match-1": true });
  assert.match(await page.innerText("#standing"), /^Eiger and Player 4 win, 1065 to 504/);
  // The Berg; and two matches, one against the callers that counts 2, and 2 for the win.
  assert.deepEqual(await evening(page), [0, 1, 1, 6]);

  await correct(page, 1);
  assert.equal(await page.inputValue("[name='Weis-1']"), "50");
  await fillIn(page, { "Points-0": 79 });
  assert.deepEqual(await page.locator("#entry output").allTextContents(), ["+99", "+128"]);
  await page.keyboard.press("Enter");
  // Now the winners have the Berg too, and the others are Schneider.
  assert.deepEqual(
    [await totals(page), await evening(page)],
    [
      [486, 1083],
      [0, 0, 1, 9],
    ],
  );
  await correct(page, 7);
  await press(page, "#remove");
  assert.deepEqual(await totals(page), [486, 826]);
  await press(page, "#take-back");

  await press(page, "#write");
  assert.deepEqual([await totals(page), await page.innerText("#standing")], [[0, 0], "Game 2 · Turn 1"]);
  await page.reload();
  await correct(page, 1);
  assert.deepEqual(await totals(page), [486, 1083]);
  await press(page, "#open-menu");
  await choose(page, { game: "sidi-barrani" });
  await press(page, "#start-next");
  await write(page, { bid: "120", call: "H", "Match-0": true });

  const file = await save(page);
  await press(page, "#open-menu");
  await begin(page);
  assert.deepEqual(await evening(page), [0, 0, 0, 0]);
  await press(page, "#open-menu");
  await open(page, file.replaceAll("\n", "\r\n"));
  await page.waitForSelector("#menu", { state: "hidden" });
  assert.deepEqual(
    [await totals(page), await evening(page)],
    [
      [377, 0],
      [0, 1, 1, 9],
    ],
  );
  assert.equal(await page.locator("i").count(), 0);
});

const predictions = (...all) => Object.fromEntries(all.map((points, seat) => [`Prediction-${seat}`, points]));
const points = (...all) => Object.fromEntries(all.map((points, seat) => [`Points-${seat}`, points]));

for (const [rules, turns, expected] of [
  [
    "schieber-2500\ntarget 900",
    [
      { ...HEARTS, call: "S" },
      { caller: 3, call: "O", "Match-1": true },
    ],
    [234, 991],
  ],
  ["tournament\nturns 1", [{ call: "U", ...points(80) }], [80, 77]],
  ["javass\ntarget 100", [{ call: "C", ...points(120) }], [120, 37]],
  [
    "coiffeur-8\nturns 2",
    [
      { call: "H row 2", ...points(100) },
      { call: "O row 5", "Match-1": true },
    ],
    [200, 1285],
  ],
  ["coiffeur-10\nturns 1", [{ caller: 3, call: "U row 6", ...points(57) }], [0, 600]],
  ["coiffeur-three\nturns 1", [{ caller: 2, call: "S row 3", ...points(30, 27) }], [0, 0, 300]],
  ["differenzler\nturns 1", [{ call: "H", ...predictions(60, 30, 0, 27), ...points(50, 30, 7) }], [10, 0, 7, 43]],
  [
    "differenzler-three\nturns 1\nexact-bonus 10\nzero-bonus with-trick",
    [{ call: "D", ...predictions(0, 57, 90), ...points(0, 57), "ZeroTrick-0": true }],
    [-10, -10, 10],
  ],
  [
    "bieter\ntarget 400",
    [
      { caller: 1, bid: "650", call: "O", "Points-1": 120, "Weis-1": 20 },
      { call: "H", "GivenUp-1": true, "Stoeck-0": true },
      { call: "S", "Points-0": 100 },
    ],
    [197, 414],
  ],
  [
    "sidi-barrani\nturns 2",
    [
      { bid: "120", call: "H", ...points(130) },
      { caller: 2, bid: "120", doubled: true, call: "U", ...points(113) },
    ],
    [250 + 113, 27 + 284],
  ],
  [
    "molotow\nturns 1",
    [{ ...points(10, 50, 40), "Weis-0": 50, "Stoeck-1": true, "TrickWeis-3": 20 }],
    [-40, 30, 40, 77],
  ],
  ["molotow-three\nturns 1", [points(0, 100)], [0, 100, 57]],
]) {
  checkSlate(`${rules.split("\n")[0]} is kept to its end, and each turn opens as it was written`, async (page) => {
    await open(page, newSlate(rules));
    for (const turn of turns) await write(page, turn);
    assert.deepEqual(await totals(page), expected);
    assert.ok(await page.isVisible("#standing.outcome"));
    const { record } = await stored(page, "slate");
    await page.reload();
    for (let number = 1; number <= turns.length; number++) {
      await correct(page, number);
      await press(page, "#submit");
      assert.ok(await page.isHidden("#entry"));
    }
    assert.equal((await stored(page, "slate")).record, record);
  });
}

checkSlate("a wrong entry says why and changes nothing, and a game can end in mid-turn", async (page) => {
  await open(page, newSlate("schieber-1000\ntarget 300"));
  await write(page, HEARTS);
  await press(page, "#write");
  await fillIn(page, { call: "O" });
  for (const [turn, why] of [
    [{}, /Card points are missing/],
    [{ "Points-0": 158 }, /make 158, but a turn has 157/],
    [{ "Points-0": 90, "Weis-0": 15 }, /No Weis of this game adds up to 15/],
  ]) {
    await fillIn(page, turn);
    await press(page, "#submit");
    assert.match(await page.innerText("#entry-problem"), why);
    assert.deepEqual(await totals(page), [117, 110]);
  }
  await press(page, "#entry .close");
  await write(page, { "Weis-0": 100, "Points-1": 11 });
  assert.deepEqual(await page.locator("#firsts > *").allTextContents(), ["Player 1 & Player 3"]);
  await press(page, "#firsts > button");
  assert.deepEqual(await totals(page), [307, 121]);

  await correct(page, 1);
  await fillIn(page, { "Weis-1": 300 });
  await press(page, "#submit");
  assert.match(await page.innerText("#entry-problem"), /Turn 2 would no longer fit/);
});

checkSlate(
  "the slate is usable after 400 KB, never asks for the bots, and works when the host is gone",
  async (page, site) => {
    await begin(page);
    await write(page, HEARTS);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const bytes = [...site.sent().values()].reduce((sum, size) => sum + size);
    console.log(`${bytes} bytes compressed for the slate`);
    assert.ok(bytes < 400_000 && !site.sent().has("bots.wasm"));
    site.stop();
    await page.reload();
    await write(page, HEARTS);
    assert.deepEqual(await totals(page), [234, 220]);
  },
  { expectsErrors: true },
);

checkSlate(
  "a tab that has heard nothing does not overwrite a turn, and a replaced slate can be got back",
  async (page, site) => {
    await deafen(page);
    await begin(page);
    await page.reload();
    await page.waitForSelector("#write");
    const tab = await page.context().newPage();
    await tab.goto(`${site.address}?slate`);
    await write(tab, HEARTS);
    await until(async () => (await stored(page, "slate")).record.includes("points"));
    await write(page, { call: "O", "Match-1": true });
    assert.deepEqual(await totals(page), [117, 110]);
    assert.match(await page.innerText("#remark"), /another tab/);

    await press(page, "#open-menu");
    await begin(page, { game: "molotow" });
    await until(async () => (await totals(tab)).length === 4);
    await page.reload();
    await press(page, "#open-menu");
    await press(page, "#earlier summary");
    await press(page, "#earlier-games button");
    assert.deepEqual(await totals(page), [117, 110]);
  },
);

checkSlate("a half-entered turn outlasts a reload, but not its writing or damage", async (page) => {
  const reopen = async () => {
    await page.reload();
    await press(page, "#write");
  };
  await begin(page);
  await press(page, "#write");
  await fillIn(page, HEARTS);
  const begun = await stored(page, "slate.begun");
  await reopen();
  await press(page, "#submit");
  assert.match((await stored(page, "slate")).record, /^points 97/m);
  await press(page, "#take-back");
  await reopen();
  assert.ok(await page.isHidden("#submit"));

  const damaged = JSON.stringify({ ...begun, entry: { call: 7 } });
  await page.evaluate((text) => localStorage.setItem("jass.slate.begun", text), damaged);
  await reopen();
  await fillIn(page, HEARTS);
  await press(page, "#submit");
  assert.match((await stored(page, "slate")).record, /^points 97/m);
});

checkSlate("a save that fails is told and tried again", async (page) => {
  await begin(page);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await write(page, HEARTS);
  await assertInSight(page);
  const record = await download(page, "#rescue");
  assert.match(record, /^points 97/m);
  await page.evaluate(() => void Object.assign(Storage.prototype, { setItem: window.setItem }));
  await page.waitForSelector(".strip.unsaved", { state: "hidden" });
  assert.equal((await stored(page, "slate")).record, record);
});

checkSlate("the table and the slate lead to each other, and each names the other's files", async (page) => {
  for (const [file, complaint, gone] of [
    [newGame("bieter"), "is a game with dealt cards", "#write"],
    [newSlate("bieter"), "is a slate for real cards", "#hint"],
  ]) {
    await open(page, file);
    await page.locator("#problem").filter({ hasText: complaint }).waitFor();
    await page.click("#pages > a");
    await page.waitForSelector(`body:has(#menu[open]):not(:has(${gone}))`);
  }
});
