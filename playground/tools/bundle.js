// Writes the whole site to `dist/`, each file also as `.br` for a host that takes those. The engine must be built.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

import { build } from "esbuild";

import { content, ROOT } from "./content.js";

/** @type {(name: string, bytes: Uint8Array) => void} */
function publish(name, bytes) {
  const path = join("dist", name);
  // Compressing the engine takes seconds.
  if (existsSync(path) && existsSync(`${path}.br`) && readFileSync(path).equals(bytes)) return;
  writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  writeFileSync(path, bytes);
}

process.chdir(join(ROOT, "playground"));
mkdirSync("dist", { recursive: true });
const { outputFiles } = await build({
  entryPoints: { main: "page/main.ts", worker: "page/engine/worker.ts", style: "page/style.css" },
  outdir: "dist",
  write: false,
  bundle: true,
  minify: true,
  target: "es2023",
  logLevel: "warning",
});
for (const { path, contents } of outputFiles) publish(basename(path), contents);
for (const name of ["index.html", "icon.svg"]) publish(name, readFileSync(join("page", name)));
publish("content.json", Buffer.from(JSON.stringify(content())));
publish("capy.wasm", readFileSync("bindings/capy_playground_bg.wasm"));
