// Runs first, and needs little: it shows the download, and then hands over to the table or the slate.

import { find, findAll, IS_SLATE } from "./dom.js";
import { download } from "./download.js";
import { translate } from "./texts.js";

/** @param {import("./texts.js").Key} key */
function fail(key) {
  find("#failure p").dataset.text = key;
  find("#failure").hidden = false;
  translate();
}
addEventListener("error", () => fail("Broken"));
addEventListener("unhandledrejection", () => fail("Broken"));
// A browser does not fetch a script again until the page is reloaded.
find("#failure button").onclick = () => location.reload();
find("#reload").remove();

for (const part of findAll(IS_SLATE ? ".of-table" : ".of-slate")) part.remove();

const script = IS_SLATE ? import("./slate/main.js") : import("./main.js");
const [main, module] = await Promise.all([script.catch(() => null), download("jass.wasm", "#loading")]);
if (main) await main.start(module);
else fail("DownloadFailed");
find("#loading").hidden = true;
