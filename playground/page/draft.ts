// All that a visitor can change, as it is saved and as a link holds it.

import type { Example } from "./content.ts";
import type { Job, Place } from "./engine/protocol.ts";

export interface Draft extends Job {
  /** The visitor's own files, and the bundled ones that were edited. */
  files: Map<string, string>;
  /** The file that the source's pane shows. */
  openSource: string;
  /** The same for the library's, with the line of its cursor. */
  openLibrary: Place;
}

const MOST_FILES = 500;

export function draftOf({ source, libraries, files, show }: Example): Draft {
  return {
    source,
    libraries: [...libraries],
    optimise: true,
    annotate: false,
    files: new Map(Object.entries(files)),
    openSource: source,
    openLibrary: show ?? { file: libraries[0] ?? "", line: 1 },
  };
}

export function serialise(draft: Draft): string {
  return JSON.stringify({ version: 1, ...draft, files: [...draft.files] });
}

/** Whether the two would give the same output. */
export function areAlike(a: Draft, b: Draft): boolean {
  return serialise({ ...a, openSource: b.openSource, openLibrary: b.openLibrary }) === serialise(b);
}

const isText = (value: unknown): value is string => typeof value === "string";
const isName = (value: unknown): value is string => isText(value) && value.length > 0 && value.length <= 200;
const isFile = (value: unknown): value is [string, string] =>
  Array.isArray(value) && isName(value[0]) && isText(value[1]);
const fields = (value: unknown): Record<string, unknown> => Object(value) as Record<string, unknown>;

function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T, most: number): value is T[] {
  return Array.isArray(value) && value.length > 0 && value.length <= most && value.every(isItem);
}

/** The text may come from anyone. Throws if it is no draft. */
export function parse(json: string): Draft {
  const { version, source, libraries, optimise, annotate, files, openSource, openLibrary } = fields(JSON.parse(json));
  if (version !== 1 || !isName(source) || !isListOf(libraries, isName, 2) || !isListOf(files, isFile, MOST_FILES)) {
    throw new Error("this is not what the playground writes");
  }
  const { file, line } = fields(openLibrary);
  return {
    source,
    libraries,
    optimise: optimise !== false,
    annotate: annotate === true,
    // The editor knows one kind of line end, and the engine must count lines as it does.
    files: new Map(files.map(([name, text]) => [name, text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")])),
    openSource: isName(openSource) ? openSource : source,
    openLibrary: { file: isName(file) ? file : (libraries[0] ?? ""), line: Number.isInteger(line) ? Number(line) : 1 },
  };
}
