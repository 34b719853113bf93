import assert from "node:assert/strict";
import {
  check,
  choose,
  closeBrowserAtEnd,
  due,
  move,
  open,
  playUntil,
  press,
  resume,
  SECOND_TRICK,
  save,
  seen,
  start,
} from "./browser.js";
import { ALL_CONTRACTS, BEATEN_WEIS, MANY_WEIS, MENU } from "./games.js";

closeBrowserAtEnd();

for (const [locale, play, suit] of [
  ["de-CH", "Spielen", /Rosen|Schilten/],
  ["fr-CH", "Jouer", /cœur|pique/],
  ["it-CH", "Gioca", /cuori|picche/],
  ["ja-JP", "Play", /Roses|Shields/],
]) {
  const firstVisit = async (page) => {
    await page.getByRole("button", { name: play, exact: true }).click();
    assert.equal(await page.locator("#hand > button").count(), 9);
    assert.match(await page.locator("#hand").ariaSnapshot(), suit);
  };
  check(`a first visit in ${locale} is playing after one tap`, firstVisit, { locale });
}

check("a review can be left unfinished, and found again during the next turn", async (page) => {
  await start(page);
  await playUntil(page, "#result[open]");
  await press(page, "#review");
  await press(page, "#sheet .close");
  await playUntil(page, SECOND_TRICK);
  await press(page, "#progress");
  await press(page, "#sheet button:has-text('Review of turn 1')");
  await page.waitForSelector(".judged");
  assert.equal(await page.locator(".judged").count(), 9);
});

check("a phone tells during a turn who called, and which Weis was shown", async (page) => {
  await resume(page, MANY_WEIS);
  await playUntil(page, SECOND_TRICK);
  assert.match(await page.innerText("#contract"), /Trump · You/);
  assert.match(await page.innerText(".seat[data-place=top]"), /Weis 60/);
  await press(page, "#progress");
  assert.equal((await page.innerText("#sheet")).match(/shows?: run of three/gi).length, 6);
});

check("a beaten Weis is told with its reason: at once, in the story and in the result", async (page) => {
  const beaten = /You lose the Weis of 20: .* is higher/;
  await resume(page, BEATEN_WEIS, { pace: "0.5" });
  await move(page);
  await page.locator("#notice").filter({ hasText: beaten }).waitFor();
  await press(page, "#progress");
  assert.match(await page.innerText("#sheet"), beaten);
  await press(page, "#sheet .close");
  await press(page, "#open-menu");
  await choose(page, { pace: "0" });
  await press(page, "#resume");
  await playUntil(page, "#result[open]");
  assert.match(await page.innerText("#result"), beaten);
});

check("in Slalom the corner says first which way this trick goes", async (page) => {
  await start(page, { Contracts: ALL_CONTRACTS });
  await press(page, ".calls > [value='call slalom-top']");
  await playUntil(page, SECOND_TRICK);
  assert.equal(await page.innerText("#contract b"), "Bottoms-up");
  assert.match(await page.innerText("#contract small"), /Slalom from the top/);
});

check("a prediction that is being set outlasts the menu, which says when house rules hold", async (page) => {
  await start(page, { game: "differenzler" });
  await page.fill("#choice input", "77");
  await press(page, "#open-menu");
  await press(page, "#rules summary");
  assert.match(await page.innerText("#rules"), /from the next game/);
  await choose(page, { suits: "french", language: "de" });
  await press(page, "#resume");
  assert.equal(await page.innerText("#choice output"), "77");
});

check("a word to wait is gone when it is the person's move", async (page) => {
  await start(page, { pace: "0.5" });
  await playUntil(page, ".playable");
  const news = await page.evaluate(async () => {
    window.dueControl().click();
    const said = [];
    // Taps at every moment, also while the trick is collected.
    while (!window.dueControl()) {
      document.querySelector("#hand > button").click();
      said.push(document.querySelector("#news.refusal")?.textContent);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    return [...new Set(said.filter(Boolean))];
  });
  assert.deepEqual(news, ["Wait a moment: it is not your move."]);
  assert.equal(await page.locator("#news.refusal").count(), 0);
});

check("undo goes back to the person's last choice, and at last to the deal", async (page) => {
  await start(page, { game: "differenzler" });
  const states = [];
  for (let choices = 0; choices < 3; choices++) {
    states.push(await seen(page));
    await move(page);
  }
  for (const state of states.reverse()) {
    assert.notDeepEqual(await seen(page), state);
    await press(page, "#undo");
    assert.deepEqual(await seen(page), state);
  }
  assert.ok(await page.isDisabled("#undo"));
});

check("a bad file gets a message and leaves the game alone, and a good one opens", async (page) => {
  await start(page);
  await playUntil(page, SECOND_TRICK);
  const [before, record] = [await seen(page), await save(page)];
  const cardTwice = record.replace(/^(trick \S+) \S+/m, (_, start) => `${start} ${start.split(" ")[1]}`);
  for (const [bad, cause] of [
    ["", "is not a saved game"],
    [Buffer.from([0, 255, 7]), "is not a saved game"],
    [cardTwice, "is damaged"],
    [record.slice(0, -9), "is damaged"],
    [record.replace(/\d+/, "99"), "seems to come from a newer version"],
    ["\n".repeat(9 << 20), "is too large"],
  ]) {
    await press(page, "#open-menu");
    await open(page, bad);
    await page
      .getByRole("alert")
      .filter({ hasText: `game.jass ${cause}` })
      .waitFor();
    await press(page, "#close-menu");
    assert.deepEqual(await seen(page), before);
  }
  assert.equal(await save(page), record);

  await move(page);
  await press(page, "#open-menu");
  await open(page, Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.waitForSelector(SECOND_TRICK);
  assert.deepEqual(await seen(page), before);
});

check("names in a record stay text", async (page) => {
  await start(page);
  await due(page);
  const record = await save(page);
  await press(page, "#open-menu");
  await resume(page, record.replace("Rigi", "<i>&amp;"));
  await due(page);
  await press(page, "#open-slate");
  assert.match((await page.textContent("#sheet")) ?? "", /<i>&amp;/);
  assert.equal(await page.locator("i").count(), 0);
});

check("a card that may not be played says why, and Enter plays the one that a hint names", async (page) => {
  await start(page);
  await playUntil(page, ".barred");
  const before = await seen(page);
  await page.locator(".barred").first().dispatchEvent("click");
  assert.match(await page.innerText("#news.refusal"), /follow|trump/i);
  assert.deepEqual(await seen(page), before);

  await press(page, "#hint");
  const advised = page.locator("#hand > .playable.advised");
  const [name, code] = [await advised.locator("img").getAttribute("alt"), await advised.getAttribute("data-card")];
  assert.equal(await advised.getAttribute("aria-label"), `${name}, advised`);
  assert.match(await page.locator("#spoken > :last-child").textContent(), new RegExp(`^${name}: .{10}`));
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(`#hand > [data-card="${code}"]`).count(), 0);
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
  await press(page, "#open-menu");
  await choose(page, { pace: "0.5" });
  await press(page, "#close-menu");
  await move(page);
  await page.keyboard.press("u");
  // Longer than the bots would take to finish the trick.
  await page.waitForTimeout(2500);
  assert.deepEqual(await seen(page), before);
});

check("every house rule in the menu reaches the record", async (page) => {
  await start(page);
  for (const [preset, choices] of Object.entries(MENU)) {
    await press(page, "#open-menu");
    await choose(page, choices);
    await press(page, "#rules summary");
    const lines = [];
    for (const list of await page.locator("#house-rules select").all()) {
      const index = Math.min(1, (await list.locator("option").count()) - 1);
      lines.push(...(await list.selectOption({ index })));
    }
    await press(page, "#start");
    const record = await save(page);
    assert.match(record, new RegExp(`^rules ${preset}`, "m"));
    const keywords = lines.map((line) => line.split("\n").at(-1) ?? "").filter((line) => !line.startsWith("rules"));
    for (const line of keywords) assert.ok(record.split("\n").includes(line), `${line} is not in ${record}`);
  }
});
