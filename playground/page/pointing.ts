// Ties the lines of the source, the library and the outputs to one another.

import type { Listener, Paint } from "./editor/editor.ts";
import type { Place } from "./engine/protocol.ts";
import { type Details, summary } from "./panes/details.ts";
import type { FilePane } from "./panes/file.ts";
import type { OutputPane } from "./panes/output.ts";
import type { Workspace } from "./workspace.ts";

type Spot = { place: Place } | { output: OutputPane; line: number };

const keyOf = ({ file, line }: Place): string => `${String(line)}:${file}`;

export class Pointing {
  /** The mouse wins over the cursor for as long as it is on a line. */
  private hovered?: Spot;
  private chosen?: Spot;
  /** By the key of each statement that has output. */
  private bands = new Map<string, number>();
  private definitions = new Set<string>();
  /** The lines of files that are lit, and the one whose output is. */
  private lit = new Set<string>();
  private cause?: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly files: FilePane[],
    private readonly outputs: OutputPane[],
    private readonly details: Details,
  ) {
    for (const pane of files) {
      const place = (line: number): Place => ({ file: pane.name, line });
      const spot = (line: number): Spot => ({ place: place(line) });
      pane.editor.listener = this.listener(spot, (line) => this.paintFile(place(line)));
    }
    for (const output of outputs) {
      const spot = (line: number): Spot => ({ output, line });
      output.editor.listener = this.listener(spot, (line) => this.paintOutput(output, line));
    }
  }

  /** As if the cursor had been put there, or nowhere. */
  choose(spot?: Spot): void {
    [this.chosen, this.hovered] = [spot, undefined];
    this.light();
    this.revealLit(spot);
  }

  /** After the outputs or the open files have changed. */
  refresh(): void {
    const listings = this.outputs.flatMap((output) => output.listing ?? []);
    const places = listings.flatMap(({ origins }) => origins.flatMap(({ source }) => source ?? []));
    const statements = new Set(places.sort((a, b) => a.line - b.line).map(keyOf));
    this.bands = new Map([...statements].map((key, band) => [key, band]));
    this.definitions = new Set(listings.flatMap(({ authors }) => authors.map(({ place }) => keyOf(place))));
    this.light();
  }

  private listener(spot: (line: number) => Spot, paint: Listener["paint"]): Listener {
    return {
      hovered: (line): void => {
        this.hovered = line === null ? undefined : spot(line);
        this.light();
      },
      chosen: (line): void => {
        this.choose(spot(line));
      },
      paint,
    };
  }

  private get spot(): Spot | undefined {
    return this.hovered ?? this.chosen;
  }

  private light(): void {
    const { spot } = this;
    if (spot && "output" in spot) {
      const { output, line } = spot;
      const [source, authors] = [output.origin(line)?.source ?? null, output.authors(line)];
      const places = [...(source ? [source] : []), ...authors.map(({ place }) => place)];
      this.lit = new Set(places.filter((place) => this.isCurrent(place.file)).map(keyOf));
      this.cause = source ? keyOf(source) : undefined;
      const { doc } = output.editor.view.state;
      this.details.describe({
        text: line > doc.lines ? "" : doc.line(line).text.trim().slice(0, 200),
        source,
        authors,
      });
    } else {
      this.cause = spot && this.isCurrent(spot.place.file) ? this.causeAt(spot.place) : undefined;
      this.lit = new Set(this.cause === undefined ? [] : [this.cause]);
      this.details.describe();
    }
    for (const { editor } of [...this.files, ...this.outputs]) editor.repaint();
  }

  /** The statement on a line, or the definition that the line is part of, if that has any output. */
  private causeAt({ file, line }: Place): string | undefined {
    if (this.bands.has(keyOf({ file, line }))) return keyOf({ file, line });
    const doc = this.files.find((pane) => pane.name === file)?.editor.view.state.doc;
    if (!doc || line > doc.lines) return undefined;
    for (let above = line, least = Infinity; above > 0 && least > 0; above--) {
      const indent = doc.line(above).text.search(/\S/);
      if (indent < 0 && above === line) break;
      if (indent < 0 || indent >= least) continue;
      if (this.definitions.has(keyOf({ file, line: above }))) return keyOf({ file, line: above });
      least = indent;
    }
    return undefined;
  }

  /** A stale output's line numbers say nothing of a file that has changed since. */
  private isCurrent(file: string): boolean {
    const text = this.workspace.text(file);
    return this.outputs.every(({ isStale, files }) => !isStale || !files || files.get(file) === text);
  }

  private paintFile(place: Place): Paint | undefined {
    const [band, isLit] = [this.bands.get(keyOf(place)), this.lit.has(keyOf(place))];
    return (isLit || band !== undefined) && this.isCurrent(place.file) ? { band, isLit } : undefined;
  }

  private paintOutput(output: OutputPane, line: number): Paint {
    const [{ spot }, source] = [this, output.origin(line)?.source];
    const isPointedAt = spot !== undefined && "output" in spot && spot.output === output && spot.line === line;
    const [author] = output.authors(line);
    return {
      band: source ? this.bands.get(keyOf(source)) : undefined,
      isLit: isPointedAt || this.isCaused(output, line),
      remark: isPointedAt && author ? summary(author) : undefined,
    };
  }

  private isCaused(output: OutputPane, line: number): boolean {
    const source = output.origin(line)?.source;
    const places = [...(source ? [source] : []), ...output.authors(line).map(({ place }) => place)];
    return places.some((place) => keyOf(place) === this.cause);
  }

  /** Only the cursor scrolls the other panes. They would never be still if the mouse did. */
  private revealLit(spot?: Spot): void {
    if (!spot || this.cause === undefined) return;
    for (const output of this.outputs.filter((output) => !("output" in spot) || output !== spot.output)) {
      const lines = output.listing?.origins.map((_, index) => index + 1).filter((line) => this.isCaused(output, line));
      // If any of them is in sight, the pane stays where it is.
      const line = lines?.find((line) => output.editor.isInSight(line)) ?? lines?.[0];
      if (line !== undefined) output.editor.reveal(line);
    }
    const source = "output" in spot ? spot.output.origin(spot.line)?.source : undefined;
    if (source && this.isCurrent(source.file)) {
      this.files.find((pane) => pane.name === source.file)?.editor.reveal(source.line);
    }
  }
}
