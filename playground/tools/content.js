// Gathers the bundled libraries, the examples and the samples for the page.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

import { parse } from "smol-toml";

/** @import { Content, Example } from "../page/content.ts" */
/**
 * An entry of `examples.toml`. A sample's `.test.toml` has the last two fields too.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {string} note
 * @property {{ file: string, text: string }} [show]
 * @property {boolean} [first]
 * @property {string} source
 * @property {string[]} libraries
 */

export const ROOT = resolve(import.meta.dirname, "../..");

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** @type {(path: string) => unknown} */
const readToml = (path) => parse(read(path));

/** @type {(folder: string) => string[]} */
function filesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1)).sort();
}

/**
 * Every sample: those with a `.test.toml`, and those that are a folder with a `lib.capy`.
 * @returns {{ id: string, folder: string, source: string, libraries: string[] }[]}
 */
export function samples() {
  const top = join(ROOT, "samples");
  return filesUnder(top).flatMap((path) => {
    const folder = dirname(join(top, path));
    if (path.endsWith(".expected.txt")) {
      const source = basename(path).replace(/expected\.txt$/, "capy");
      return [{ id: join(dirname(path), source), folder, source, libraries: ["lib.capy"] }];
    }
    if (!path.endsWith(".test.toml")) return [];
    const { source, libraries } = /** @type {Entry} */ (readToml(join(top, path)));
    return [{ id: path.replace(/\.test\.toml$/, ""), folder, source, libraries }];
  });
}

/**
 * Adds a file, and those beside it that it includes, imports or embeds.
 * @type {(path: string, files: Record<string, string>) => void}
 */
function gather(path, files) {
  if (basename(path) in files) return;
  const text = (files[basename(path)] = read(path));
  const named = [...text.matchAll(/^\s*\W?(?:include|import|embed)\b.*?"([^"]+)"/gm)].map((match) => match[1] ?? "");
  for (const name of readdirSync(dirname(path))) {
    if (named.includes(name) || named.includes(basename(name, ".capy"))) gather(join(dirname(path), name), files);
  }
}

/** @type {(entry: Entry, folder: string, isSample: boolean, bundled: Record<string, string>) => Example} */
function example({ id, title, note, source, libraries, show }, folder, isSample, bundled) {
  /** @type {Record<string, string>} */
  const files = {};
  for (const path of [source, ...libraries.filter((name) => name.endsWith(".capy"))]) gather(join(folder, path), files);
  const names = libraries.map((name) => (name.endsWith(".capy") ? basename(name) : `${name}.capy`));
  const made = { id, title, note, isSample, source: basename(source), libraries: names, files };
  if (!show) return made;
  const line = (bundled[show.file] ?? "").split("\n").findIndex((text) => text.includes(show.text)) + 1;
  if (line === 0) throw new Error(`the example ${id} shows "${show.text}", which is not in ${show.file}`);
  return { ...made, show: { file: show.file, line } };
}

/** @returns {Content} */
export function content() {
  const [top, own] = [join(ROOT, "libraries"), join(ROOT, "playground/examples")];
  // What lies at the top is for the command.
  const names = filesUnder(top).filter((name) => name.includes("/"));
  const bundled = Object.fromEntries(names.map((name) => [name, read(join(top, name))]));
  const tour = /** @type {{ example: Entry[] }} */ (readToml(join(own, "examples.toml"))).example;
  const fromSamples = samples().map(({ id, folder, source, libraries }) => {
    const note = `The sample \`samples/${join(dirname(id), source)}\`.`;
    return example({ id, title: id, note, source, libraries: libraries.slice(0, 1) }, folder, true, bundled);
  });
  return {
    bundled,
    targets: names.filter((name) => name.endsWith(".capy") && /^toolchain /m.test(bundled[name] ?? "")),
    examples: [...tour.map((entry) => example(entry, own, false, bundled)), ...fromSamples],
    first: tour.find((entry) => entry.first)?.id ?? "",
  };
}
