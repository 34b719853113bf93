// Serves the site that `npm run build` wrote, on loopback in the ways that real hosts do.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const SITE = fileURLToPath(new URL("../target/site", import.meta.url));

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/**
 * Serves the site at /, /beta/ and /stable/, and another page at /elsewhere. A test may set `meddle(file, response,
 * body)`, which returns true if it has answered. `sent` has each file that was asked for, with its size in gzip.
 */
export async function host() {
  const bodies = new Map();
  const server = createServer(async (request, response) => {
    const file = request.url.replace(/^\/(beta\/|stable\/)?|\?.*/g, "");
    const name = file || "index.html";
    const body = name === "elsewhere" ? "<h1>Elsewhere</h1>" : await readFile(join(SITE, name)).catch(() => null);
    if (await site.meddle?.(file, response, body)) return;
    bodies.set(name, body ?? "");
    const type = TYPES[extname(name) || ".html"] ?? "application/octet-stream";
    response.writeHead(body === null ? 204 : 200, { "content-type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site = {
    address: `http://127.0.0.1:${server.address().port}/`,
    sent: () => new Map([...bodies].map(([name, body]) => [name, gzipSync(body).length])),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
