// The fullest screens, at three sizes. With SCREENSHOTS=folder, each is also saved as a picture.

import assert from "node:assert/strict";
import {
  assertInSight,
  check,
  choose,
  closeBrowserAtEnd,
  move,
  playUntil,
  press,
  resume,
  SCREENS,
  SECOND_TRICK,
  start,
} from "./browser.js";
import { ALL_CONTRACTS, MANY_WEIS } from "./games.js";

closeBrowserAtEnd();

for (const [size, screen] of Object.entries(SCREENS)) {
  for (const [language, suits] of [
    ["de", "swiss-swisslos"],
    ["fr", "french"],
  ]) {
    const tour = async (page) => {
      let count = 10;
      const look = async (name) => {
        await page.waitForFunction(() => document.getAnimations().length === 0, null, { polling: 20 });
        const folder = process.env.SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${size}-${language}-${count++}-${name}.png` });
        await assertInSight(page);
      };
      const hint = async (name) => {
        await press(page, "#hint");
        await page.waitForSelector("#news.advice");
        await look(name);
      };
      const newGame = async (choices) => {
        await press(page, "#open-menu");
        await start(page, choices);
      };
      const sheet = async (selector, name) => {
        await press(page, selector);
        await look(name);
        await press(page, "#sheet .close");
      };

      await choose(page, { language, suits });
      await look("first-menu");
      await start(page, { Target: "rules schieber-2500", Contracts: ALL_CONTRACTS });
      await page.waitForSelector("#bots", { state: "hidden" });
      await hint("calls");
      await press(page, ".calls > [value='call slalom-bottom']");
      await playUntil(page, SECOND_TRICK);
      await hint("card");
      await sheet("#last-trick", "last-trick");

      await newGame({ game: "coiffeur", Rows: "rules coiffeur-10" });
      await hint("rows");
      await press(page, ".calls > :has-text('Joker')");
      await look("joker");

      await newGame({
        game: "differenzler",
        Turns: "rules differenzler\nturns 12",
        OpenPredictions: "predictions open",
      });
      await playUntil(page, "#result[open]");
      await look("result");
      await playUntil(page, ".calls > .primary");
      await hint("prediction");
      await playUntil(page, ".playable");
      await hint("aim");
      await press(page, "#open-slate");
      await look("slate");
      const heights = await page
        .locator("#sheet text")
        .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().height));
      assert.ok(Math.min(...heights) >= 10, "the slate can be read");
      await press(page, "#sheet .close");

      await press(page, "#open-menu");
      await press(page, "#earlier summary");
      await look("menu");
      await resume(page, MANY_WEIS, { pace: "0.5" });
      await hint("declare");
      await move(page);
      await page.waitForSelector("#notice");
      await look("weis");
      while (!((await page.locator("#notice .card").count()) === 0))
        await page.locator("#notice").dispatchEvent("click");
      await look("lost-weis");
      await sheet("#progress", "story");
    };
    // To save time, the larger screens get one language each.
    const isUsual = size === "phone" || (size === "sideways") === (language === "fr");
    if (isUsual || process.env.SCREENSHOTS) check(`all that is due is in sight: ${size}, ${language}`, tour, screen);
  }
}

check("the check for what is due finds a control that is covered, or off the screen", async (page) => {
  await start(page);
  await playUntil(page, ".calls");
  const outOfSight = (selector, style) =>
    page.locator(selector).evaluate((element, style) => {
      Object.assign(element.style, style);
      return window.outOfSight();
    }, style);
  assert.deepEqual(await outOfSight("#hint", { translate: "0 30px" }), ["hint"]);
  assert.ok((await outOfSight("#choice", { maxHeight: "90px" })).includes("Push"));
  assert.ok((await outOfSight("#talk", { translate: "0 130px", zIndex: "5" })).includes("H7"));
});
