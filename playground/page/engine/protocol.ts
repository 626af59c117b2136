// The messages between the page, the worker and the crate in `src/`.

export interface Job {
  source: string;
  libraries: string[];
  optimise: boolean;
  annotate: boolean;
}

export interface Request extends Job {
  /** The files that differ from the last request's. One that is gone is null. */
  changes: Record<string, string | null>;
}

export interface Place {
  file: string;
  /** From 1. */
  line: number;
}

/** A function, tile, form, part or peephole rule. */
export interface Author {
  name: string;
  cost: number | null;
  place: Place;
}

export interface Origin {
  source: Place | null;
  /** Positions in the listing's `authors`. */
  authors: number[];
}

export interface Listing {
  text: string;
  /** Whether `text` is only the start of the output. */
  isCut: boolean;
  /** One for each line. */
  origins: Origin[];
  authors: Author[];
}

export interface Problem {
  severity: "error" | "warning" | "info";
  message: string;
  hints: string[];
  /** Columns count code points, from 1. */
  place: (Place & { start: number; end: number }) | null;
  /** As the command prints it. */
  drawn: string;
}

/** What one library made of the source. */
export interface Result {
  listing: Listing | null;
  problems: Problem[];
  libraryFiles: string[];
  sourceFiles: string[];
}

export type ToWorker = { module: WebAssembly.Module } | { request: Request };

/** After a `crash` the worker is of no further use. */
export type FromWorker = { isReady: true } | { results: Result[] } | { crash: Crash };

export interface Crash {
  message: string;
  hint: string;
}
