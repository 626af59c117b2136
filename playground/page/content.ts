// What `tools/content.js` gathers from the repository.

export interface Example {
  id: string;
  title: string;
  isSample: boolean;
  /** Text between backticks is code. */
  note: string;
  source: string;
  /** One or two, as file names. */
  libraries: string[];
  files: Record<string, string>;
  /** The library's line at which the page opens. */
  show?: { file: string; line: number };
}

export interface Content {
  /** Every file under `libraries/` that a library may read. */
  bundled: Record<string, string>;
  /** Those that are whole libraries, and not just parts to import. */
  targets: string[];
  examples: Example[];
  /** The id of the example that a new visitor sees. */
  first: string;
}
