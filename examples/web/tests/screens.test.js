// The fullest screens, at three sizes. With SCREENSHOTS=folder, each is also saved as a picture.

import assert from "node:assert/strict";
import {
  check,
  choose,
  closeBrowserAtEnd,
  looker,
  move,
  playUntil,
  press,
  resume,
  SCREENS,
  SECOND_TRICK,
  start,
} from "./browser.js";
import { ALL_CONTRACTS, MANY_WEIS } from "./games.js";
import { AT_SLATE, correct, fillIn, nameThePlayers, write } from "./slate.js";

closeBrowserAtEnd();

for (const [size, screen] of Object.entries(SCREENS)) {
  for (const [language, suits] of [
    ["de", "swiss-swisslos"],
    ["fr", "french"],
  ]) {
    const tour = async (page) => {
      const look = looker(page, `${size}-${language}`);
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

      await newGame({ game: "sidi-barrani" });
      await move(page);
      await playUntil(page, ".stepper");
      await look("auction");
      await hint("auction-hint");
      await playUntil(page, SECOND_TRICK);
      await look("sidi-barrani");

      await newGame({ game: "bieter" });
      await playUntil(page, ".stepper");
      await hint("bieter-bid");
      await playUntil(page, "#lay-away");
      await look("sixteen-cards");
      await hint("lay-away");
      await playUntil(page, ".playable");
      await look("king");
      await playUntil(page, "[value='give-up']");
      await hint("give-up");
      await press(page, "[value='give-up']");
      await page.waitForSelector("#result[open]");
      await look("given-up");
      await press(page, "#continue");

      await newGame({ game: "molotow", players: "3" });
      await playUntil(page, SECOND_TRICK);
      await hint("molotow");

      await newGame({
        game: "differenzler",
        players: "4",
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
    const slateTour = async (page) => {
      const look = looker(page, `${size}-${language}-slate`);
      const begin = async (choices) => {
        await choose(page, choices);
        await press(page, "#start");
        await nameThePlayers(page, ["Matterhorn-Nordwand", "Eiger", "Jungfrau"]);
        await press(page, "#write");
      };
      const tryToWrite = async (name, turn) => {
        await look(`${name}-call`);
        await fillIn(page, turn);
        await look(`${name}-points`);
        await press(page, "#submit");
      };
      await choose(page, { language, suits });
      await look("menu");
      await begin({ Contracts: ALL_CONTRACTS });
      await tryToWrite("schieber", { call: "H", "Points-0": 97, "Weis-1": 150, "Stoeck-0": true });
      await write(page, { call: "O", "Match-0": true });
      await write(page, { call: "U", "Points-0": 0, "Weis-1": 100 });
      await look("chalk");
      await write(page, { call: "S", "Points-0": 126, "Weis-0": 20 });
      await write(page, { call: "S", "Points-0": 100, "Weis-0": 300 });
      await write(page, { call: "O", "Match-1": true, "Weis-1": 150 });
      await write(page, { call: "S", "Points-0": 90 });
      await look("first");
      await press(page, "#firsts > button");
      await look("won");
      for (const name of ["turns", "evening", "players"]) {
        await press(page, `#open-${name}`);
        await look(name);
        await press(page, "#sheet .close");
      }
      for (const [name, choices, turn] of [
        ["coiffeur", { game: "coiffeur", players: "3" }, { call: "D row 1", "Points-0": 90, "Points-1": 30 }],
        ["sidi", { game: "sidi-barrani" }, { bid: "120", doubled: true, call: "H", "Points-0": 113 }],
        ["bieter", { game: "bieter" }, { call: "S", "Points-0": 100 }],
        ["molotow", { game: "molotow", players: "4" }, { "Points-0": 9, "Points-1": 50, "Points-2": 40, "Weis-0": 50 }],
      ]) {
        await press(page, "#open-menu");
        await begin(choices);
        await tryToWrite(name, turn);
        await look(name);
      }
      await correct(page, 1);
      await fillIn(page, { "Points-0": 99 });
      await press(page, "#submit");
      await look("refusal");
    };
    // To save time, the larger screens get one language each.
    const isUsual = size === "phone" || (size === "sideways") === (language === "fr");
    if (!isUsual && !process.env.SCREENSHOTS) continue;
    check(`all that is due is in sight at the table: ${size}, ${language}`, tour, screen);
    check(`all that is due is in sight on the slate: ${size}, ${language}`, slateTour, { ...screen, ...AT_SLATE });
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
