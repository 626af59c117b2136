// Prints the site's size, and the time from a keystroke until the page holds the new output.

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { launch } from "./browser.js";
import { ROOT } from "./content.js";
import { site } from "./server.js";

/** @import { Pane, Visitor } from "./browser.js" */

const KEYSTROKES = 41;
const SAMPLE = "portable/calculator";
const TARGETS = [
  { library: "portable/x86_64.capy", tiles: "machine/x86_64/tiles.capy" },
  { library: "portable/aarch64.capy", tiles: "machine/aarch64/tiles.capy" },
  { library: "portable/riscv64.capy", tiles: "machine/riscv64.capy" },
];

/**
 * Types into a comment at the end of a pane. The engine keeps nothing of a file that has changed, so that is as much
 * work as any edit.
 * @type {(visitor: Visitor, pane: Pane) => Promise<string>}
 */
async function timeTyping(visitor, pane) {
  const [{ page }, times] = [visitor, /** @type {number[]} */ ([])];
  await page.locator(`#${pane} .cm-content`).focus();
  await page.keyboard.press("ControlOrMeta+End");
  for (let count = 0; count < KEYSTROKES; count++) {
    await page.keyboard.type("#");
    await visitor.settle();
    times.push(await page.evaluate(() => performance.getEntriesByName("recompile")[0]?.duration ?? NaN));
  }
  if ((await page.locator(".stale").count()) > 0) throw new Error("the program did not compile");
  times.sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => (times[Math.round(share * (KEYSTROKES - 1))] ?? NaN).toFixed(0);
  return `${at(0.5)} ms (${at(0)} to ${at(1)})`;
}

const sizes = [...site()].map(([name, { plain, packed }]) => ({
  name,
  brotli: packed.length / 1000,
  gzip: gzipSync(plain).length / 1000,
}));
const total = (/** @type {"brotli" | "gzip"} */ kind) => sizes.reduce((sum, size) => sum + size[kind], 0);
for (const { name, brotli, gzip } of [...sizes, { name: "all", brotli: total("brotli"), gzip: total("gzip") }]) {
  console.log(`${name.padEnd(14)}${brotli.toFixed(0).padStart(5)} kB with Brotli, ${gzip.toFixed(0)} with gzip`);
}

const lines = readFileSync(join(ROOT, `samples/${SAMPLE}.pasm`), "utf8").split("\n").length - 1;
console.log(`\n${SAMPLE}, ${String(lines)} lines and an include: the median and range of ${String(KEYSTROKES)} keys`);
const browser = await launch();
try {
  const visitor = await browser.visit();
  await visitor.choose("Example", SAMPLE);
  for (const { library, tiles } of TARGETS) {
    await visitor.choose("Target", library);
    await visitor.choose("Library file", tiles);
    const [source, own] = [await timeTyping(visitor, "source"), await timeTyping(visitor, "library")];
    console.log(`${library.padEnd(24)}in the source ${source}, in the library ${own}`);
  }
} finally {
  await browser.close();
}
console.log(`\n${String(cpus().length)} cores of ${cpus()[0]?.model ?? "?"}, load ${(loadavg()[0] ?? 0).toFixed(1)}`);
