// No game and no setting is lost: not to another tab, the back button, refused storage or a hasty finger.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertInSight,
  check,
  choose,
  closeBrowserAtEnd,
  deafen,
  download,
  due,
  IS_FIREFOX,
  move,
  open,
  playUntil,
  press,
  resume,
  SECOND_TRICK,
  seen,
  start,
  stored,
  until,
} from "./browser.js";
import { MANY_WEIS } from "./games.js";

closeBrowserAtEnd();

const THIRD_TRICK = "#hand:not(:has(> :nth-child(8))) > .playable";

async function openTab(page, site) {
  const tab = await page.context().newPage();
  await tab.goto(site.address);
  return tab;
}

/** Waits until a page's own copy of the storage has what another has written. */
const untilShared = (page, other, name) =>
  until(async () => JSON.stringify(await stored(page, name)) === JSON.stringify(await stored(other, name)));

async function bringBack(page) {
  await press(page, "#open-menu");
  await press(page, "#earlier summary");
  await press(page, "#earlier-games button");
}

for (const old of JSON.parse(readFileSync(new URL("stored-by-0.2.0.json", import.meta.url)))) {
  check(`what release 0.2.0 stored opens: ${old.name}`, async (page) => {
    await page.evaluate((storage) => Object.assign(localStorage, storage), old.storage);
    await page.reload();
    await due(page);
    const shown = await page.evaluate(() => ({
      menu: Object.fromEntries(
        [...document.querySelectorAll("#menu select, #menu input:checked")].map((field) => [field.name, field.value]),
      ),
      totals: [...document.querySelectorAll("#scores dd")].map((score) => score.firstChild.textContent),
      isResultOpen: document.querySelector("#result").open,
      hand: [...document.querySelectorAll("#hand > *")].map((card) => card.dataset.card).join(" "),
    }));
    for (const [name, value] of Object.entries(old.menu)) assert.equal(shown.menu[name], value);
    assert.deepEqual([shown.totals, shown.isResultOpen], [old.totals, old.isResultOpen]);
    if (!old.isResultOpen) assert.equal(shown.hand, old.hand);
    await playUntil(page, THIRD_TRICK);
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
});

check("a second tab follows the game, and leaves the bots to the tab that plays", async (page, site) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const tab = await openTab(page, site);
  await due(tab);
  await playUntil(tab, THIRD_TRICK);
  await until(async () => (await page.locator(THIRD_TRICK).count()) > 0);
  assert.deepEqual(await seen(page), await seen(tab));
  assert.match(await page.innerText("#news"), /another tab/);
  const asked = () => page.evaluate(() => performance.getEntriesByName("choose").length);
  const before = await asked();
  await playUntil(tab, "#result[open]");
  await page.waitForSelector("#result[open]");
  assert.equal(await asked(), before);
});

check("the bots of a hidden tab wait", async (page) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, value);
  await hide(true);
  await move(page);
  const before = await stored(page, "game");
  await page.waitForTimeout(700);
  assert.deepEqual(await stored(page, "game"), before);
  await hide(false);
  await page.waitForSelector(THIRD_TRICK);
});

check(
  "a page that has heard nothing overwrites neither game nor settings",
  async (page, site) => {
    await page.waitForSelector("#menu[open]");
    const tab = await openTab(page, site);
    await start(tab, { suits: "french" });
    await playUntil(tab, SECOND_TRICK);
    for (const [selector, further] of [
      ["#start", THIRD_TRICK],
      [".playable", "#hand:not(:has(> :nth-child(7))) > .playable"],
      ["#undo", null],
    ]) {
      await untilShared(page, tab, "game");
      const latest = await stored(tab, "game");
      await press(page, selector);
      await page.locator("#news").filter({ hasText: "has gone on in another tab" }).waitFor();
      assert.deepEqual(await stored(page, "game"), latest);
      assert.equal(await page.locator("#hand > *").count(), await tab.locator("#hand > *").count());
      if (further) await playUntil(tab, further);
    }
    await press(page, "#open-menu");
    await choose(page, { language: "de" });
    assert.deepEqual(await stored(page, "settings"), {
      level: "easy",
      pace: "0",
      suits: "french",
      language: "de",
      houseRules: {},
    });
  },
  { before: deafen },
);

check(
  "Back to a page in the back/forward cache shows the game as it stands",
  async (page, site) => {
    await start(page);
    await playUntil(page, SECOND_TRICK);
    await page.evaluate(() => Object.assign(window, { wasCached: true }));
    await page.goto(`${site.address}elsewhere`);
    const tab = await openTab(page, site);
    await playUntil(tab, THIRD_TRICK);
    const latest = await stored(tab, "game");
    await tab.close();

    // Playwright loses track of a page that comes back from the cache.
    const session = await page.context().newCDPSession(page);
    const run = async (expression) =>
      (await session.send("Runtime.evaluate", { expression, returnByValue: true }).catch(() => null))?.result.value;
    await run("history.back()");
    await until(() => run("location.pathname === '/' && Boolean(dueControl())"));
    assert.equal(await run("window.wasCached"), true);
    await until(() => run("document.querySelector('#hand').childElementCount === 7"));
    assert.deepEqual(await run("JSON.parse(localStorage['jass.game'])"), latest);
    await run("dueControl().click()");
    await until(() => run("document.querySelector('#hand').childElementCount === 6"));
  },
  { skip: IS_FIREFOX && "needs Chromium's own protocol" },
);

check("a game that New game or Open has replaced can be got back, also after a reload", async (page) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const before = await seen(page);
  for (const replace of [() => start(page, { game: "coiffeur" }), () => resume(page, MANY_WEIS)]) {
    await press(page, "#open-menu");
    await replace();
    assert.notDeepEqual(await seen(page), before);
    assert.match(await page.innerText("#news"), /Earlier games/);
    await page.reload();
    await due(page);
    await bringBack(page);
    assert.deepEqual(await seen(page), before);
  }

  // Games that were never played do not push it out of the list.
  await page.evaluate(() => {
    for (let seed = 0; seed < 15; seed++) {
      crypto.getRandomValues = () => [0, seed];
      document.querySelector("#start").click();
    }
  });
  await press(page, "#open-menu");
  await press(page, "#earlier summary");
  await page.waitForSelector("#earlier-games button");
  assert.equal(await page.locator("#earlier-games button").count(), 12);
  await press(page, "#earlier-games button:has-text('Trick 2/9')");
  assert.deepEqual(await seen(page), before);
});

check("a kept game that cannot be opened is set aside, and unknown settings do no harm", async (page) => {
  const record = "jass record 99\nend\n";
  const storage = { "jass.game": JSON.stringify({ record }), "jass.settings": '{"language":"rm","game":"tschau"}' };
  await page.evaluate((storage) => Object.assign(localStorage, storage), storage);
  await page.reload();
  await page.locator("#problem").filter({ hasText: "cannot be opened" }).waitFor();
  await start(page);
  await due(page);
  await press(page, "#open-menu");
  await press(page, "#earlier summary");
  assert.equal(await download(page, "#earlier-games button"), record);
});

check("full storage is told and tried again, and costs no earlier game", async (page) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const [before, kept] = [await seen(page), await stored(page, "game")];
  await page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await press(page, "#open-menu");
  await start(page, { game: "differenzler" });
  await playUntil(page, ".playable");
  assert.match(await page.innerText(".strip.unsaved"), /not keeping this game/);
  assert.deepEqual(await stored(page, "game"), kept);
  const record = await download(page, "#rescue");

  await page.evaluate(() =>
    Object.keys(localStorage).map((key) => key.startsWith("filler") && localStorage.removeItem(key)),
  );
  await page.waitForSelector(".strip.unsaved", { state: "hidden" });
  assert.equal((await stored(page, "game")).record, record);
  await bringBack(page);
  assert.deepEqual(await seen(page), before);
});

check(
  "blocked storage is told, and the game can be played and saved as a file",
  async (page) => {
    await choose(page, { suits: "french" });
    assert.ok(await page.isVisible("#settings-unsaved"));
    await start(page);
    await playUntil(page, SECOND_TRICK);
    await assertInSight(page);
    const [before, record] = [await seen(page), await download(page, "#rescue")];
    await press(page, "#open-menu");
    await start(page, { game: "coiffeur" });
    await press(page, "#open-menu");
    await open(page, record);
    await page.waitForSelector(SECOND_TRICK);
    assert.deepEqual(await seen(page), before);
  },
  {
    before: (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException("blocked", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get });
      }),
  },
);

check("the choice to keep a Weis to oneself belongs to its turn", async (page) => {
  const declares = async () => {
    await playUntil(page, SECOND_TRICK);
    return (await page.locator("#story").textContent()).includes("You declare");
  };
  await resume(page, MANY_WEIS);
  await page.uncheck("#declare");
  await page.reload();
  assert.equal(await declares(), false);

  await press(page, "#open-menu");
  await resume(page, MANY_WEIS);
  assert.equal(await declares(), true);
});

check("the second tap of a double tap does not press what has just appeared", async (page) => {
  const state = async () => [await stored(page, "game"), await page.locator("#choice, dialog[open]").allInnerTexts()];
  const tap = (x, y) => (IS_FIREFOX ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  // The test sets the events' clock, because a busy machine would stretch the time between the taps.
  const setClock = (value) =>
    page.evaluate(
      (value) => void Object.defineProperty(Event.prototype, "timeStamp", { value, configurable: true }),
      value,
    );
  let time = 0;
  /** Taps twice near the top left of a control, and returns whether the second tap changed anything. */
  const doubleTap = async (selector, appears, gap = 200) => {
    const { x, y } = await page.locator(selector).first().boundingBox();
    time += 10_000;
    await setClock(time);
    await tap(x + 18, y + 18);
    await page.waitForSelector(appears);
    const before = await state();
    await setClock(time + gap);
    await tap(x + 20, y + 19);
    await page.waitForTimeout(150);
    return JSON.stringify(await state()) !== JSON.stringify(before);
  };
  const [JOKER, BACK] = [".calls > :has-text('Joker')", ".calls > :has-text('Back')"];
  await choose(page, { level: "easy", pace: "0", game: "coiffeur" });
  assert.equal(await doubleTap("#start", JOKER), false);
  assert.equal(await doubleTap(JOKER, BACK), false);
  assert.equal(await doubleTap(BACK, JOKER), false);
  assert.equal(await doubleTap("#open-slate", "#sheet[open]"), false);
  await page.keyboard.press("Escape");
  assert.equal(await doubleTap(JOKER, BACK, 1000), true, "a later tap counts");

  await press(page, "#open-menu");
  await choose(page, { game: "differenzler" });
  assert.equal(await doubleTap("#start", ".calls > .primary"), false);
  assert.equal(await doubleTap(".stepper > button", ".calls > .primary"), true, "a stepper counts every tap");
  await playUntil(page, ".playable");
  assert.equal(await doubleTap(".playable", SECOND_TRICK), false);
});
