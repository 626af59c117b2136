// Serves `dist/` on loopback.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @returns {Map<string, { plain: Buffer, packed: Buffer }>} The site's files, by name. */
export function site() {
  const folder = join(import.meta.dirname, "../dist");
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));
  const names = readdirSync(folder).filter((name) => !name.endsWith(".br"));
  return new Map(names.map((name) => [name, { plain: read(name), packed: read(`${name}.br`) }]));
}

/**
 * @param {number} port Zero takes any that is free.
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export async function serve(port) {
  const files = site();
  const server = createServer(({ url, headers }, response) => {
    const name = (url ?? "").replace(/^\/|\?.*/g, "") || "index.html";
    const file = files.get(name);
    if (!file) {
      response.writeHead(404).end("There is no such file.\n");
      return;
    }
    const packs = headers["accept-encoding"]?.includes("br");
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    response.setHeader("cache-control", "no-cache");
    if (packs) response.setHeader("content-encoding", "br");
    response.end(packs ? file.packed : file.plain);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${String(bound.port)}/`, close: () => void server.close() };
}
