// Prints how long the strongest bot takes to answer, from the page's question to the worker's reply.

import { choose, launch, playUntil, press, visit } from "./browser.js";

const browser = await launch();
try {
  for (const game of ["schieber", "coiffeur", "differenzler", "sidi-barrani", "molotow"]) {
    await visit(browser, {}, async (page) => {
      await choose(page, { game, level: "hard", pace: "0" });
      await press(page, "#start");
      for (let turn = 1; turn <= 4; turn++) {
        await playUntil(page, "#result[open]");
        await press(page, "#continue");
      }
      const times = await page.evaluate(() => performance.getEntriesByName("choose").map(({ duration }) => duration));
      times.sort((one, other) => one - other);
      const within = (share) => times[Math.ceil(share * times.length) - 1]?.toFixed(0);
      console.log(
        `${game}: ${times.length} moves, median ${within(0.5)} ms, 95% ${within(0.95)} ms, most ${within(1)} ms`,
      );
    });
  }
} finally {
  await browser.close();
}
