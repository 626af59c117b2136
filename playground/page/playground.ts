// Keeps the panes and the engine in step with the draft.

import { find, offer } from "./dom.ts";
import type { Engine, Files } from "./engine/client.ts";
import type { Place, Result } from "./engine/protocol.ts";
import { bringForward } from "./layout.ts";
import { libraryChoices, secondTarget, sourceChoices, targetChoices } from "./menus.ts";
import { Details } from "./panes/details.ts";
import { FilePane } from "./panes/file.ts";
import { OutputPane } from "./panes/output.ts";
import { Pointing } from "./pointing.ts";
import type { Workspace } from "./workspace.ts";

/** Half-typed text is mostly wrong, so errors wait for this much of a pause. */
const PAUSE_MS = 350;

export class Playground {
  /** The draft has changed in some way. */
  changed?: () => void;
  private readonly source: FilePane;
  private readonly library: FilePane;
  private readonly outputs: OutputPane[];
  private readonly details: Details;
  private readonly pointing: Pointing;
  private readonly results = find(HTMLElement, "#results");
  private readonly compare = find(HTMLButtonElement, "#compare");
  private readonly revert = find(HTMLButtonElement, "#revert");
  private usedFiles: string[] = [];
  private timer?: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly engine: Engine,
  ) {
    const events = {
      edited: (): void => {
        this.update(PAUSE_MS);
      },
      opened: (): void => {
        this.record();
        this.pointing.refresh();
      },
    };
    this.source = new FilePane(find(HTMLElement, "#source"), "Source", workspace, events);
    this.library = new FilePane(find(HTMLElement, "#library"), "Library", workspace, events);
    this.outputs = [
      new OutputPane(find(HTMLElement, "#output-1"), "Output"),
      new OutputPane(find(HTMLElement, "#output-2"), "Second output"),
    ];
    this.details = new Details((place, column) => {
      this.goTo(place, column)?.editor.view.focus();
    });
    this.pointing = new Pointing(workspace, [this.source, this.library], this.outputs, this.details);
    this.outputs.forEach((output, index) => {
      this.connect(output, index);
    });
    this.compare.onclick = (): void => {
      const { libraries } = workspace.draft;
      if (libraries.length > 1) libraries.pop();
      else libraries.push(secondTarget(workspace));
      this.outputs[1]?.clear();
      this.update();
    };
    this.revert.onclick = (): void => {
      this.library.replace(workspace.bundled.get(this.library.name) ?? "");
      this.library.editor.view.focus();
    };
  }

  /** Shows the workspace's draft in place of the last. */
  load(): void {
    const [{ workspace }, { source, libraries, openSource, openLibrary }] = [this, this.workspace.draft];
    const fits = (name: string, isLibrary: boolean): boolean =>
      workspace.text(name) !== undefined && workspace.isLibrary(name) === isLibrary;
    const library = [openLibrary.file, ...libraries, ...workspace.content.targets].find((name) => fits(name, true));
    this.usedFiles = [];
    for (const output of this.outputs) output.clear();
    this.details.listProblems([]);
    this.source.restart(fits(openSource, false) ? openSource : source);
    this.library.restart(library ?? "");
    this.library.editor.placeCursor(openLibrary.line);
    this.pointing.refresh();
    this.pointing.choose(openLibrary.line > 1 ? { place: openLibrary } : undefined);
    this.update();
  }

  /** Runs the engine on the draft. Errors show no sooner than `pause` from now. */
  update(pause = 0): void {
    const [{ source, libraries, optimise, annotate }, files] = [this.workspace.draft, this.workspace.files()];
    const start = performance.now();
    const done = (results: Result[]): void => {
      const present = (): void => {
        this.present(results, files);
        performance.clearMeasures("recompile");
        performance.measure("recompile", { start });
      };
      clearTimeout(this.timer);
      if (results.every(({ listing }) => listing)) present();
      else this.timer = window.setTimeout(present, start + pause - performance.now());
    };
    this.engine.run({ job: { source, libraries: [...libraries], optimise, annotate }, files, done });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      for (const output of this.outputs) output.markBusy();
    }, 2 * PAUSE_MS);
    this.results.setAttribute("aria-busy", "true");
    this.record();
  }

  /** Notes in the draft what the panes show, and brings the menus up to date. */
  record(): void {
    const [{ workspace }, { draft }] = [this, this.workspace];
    draft.openSource = this.source.name;
    draft.openLibrary = { file: this.library.name, line: this.library.editor.cursorLine };
    this.listFiles();
    this.outputs.forEach(({ root, menu }, index) => {
      root.hidden = index >= draft.libraries.length;
      offer(menu, targetChoices(workspace), draft.libraries[index] ?? "");
    });
    this.compare.setAttribute("aria-pressed", String(draft.libraries.length > 1));
    this.revert.hidden = !workspace.isEditedBundled(this.library.name);
    this.changed?.();
  }

  private listFiles(): void {
    this.source.list(sourceChoices(this.workspace));
    this.library.list(libraryChoices(this.workspace, this.usedFiles));
  }

  private connect(output: OutputPane, index: number): void {
    output.menu.onchange = (): void => {
      const { libraries } = this.workspace.draft;
      const isFollowed = this.library.name === libraries[index];
      libraries[index] = output.menu.value;
      output.clear();
      if (isFollowed) this.library.open(output.menu.value);
      this.update();
    };
    output.followed = (line, isByKey): void => {
      const [source, [author]] = [output.origin(line)?.source, output.authors(line)];
      const panes = [source, author?.place].map((place) => place && this.goTo(place));
      if (isByKey) panes.findLast(Boolean)?.editor.view.focus();
    };
  }

  private goTo(place: Place, column?: number): FilePane | undefined {
    if (this.workspace.text(place.file) === undefined) return undefined;
    const pane = this.workspace.isLibrary(place.file) ? this.library : this.source;
    bringForward(pane.root.id);
    pane.open(place.file);
    pane.editor.placeCursor(place.line, column);
    this.record();
    return pane;
  }

  private present(results: Result[], files: Files): void {
    this.outputs.forEach((output, index) => {
      const result = results[index];
      if (!result) output.clear();
      else if (result.listing) output.show(result.listing, files);
      else output.markFailed();
    });
    // Two targets mostly find the same faults.
    const problems = [...new Map(results.flatMap((result) => result.problems).map((own) => [own.drawn, own])).values()];
    this.source.underline(problems);
    this.library.underline(problems);
    this.details.listProblems(problems);
    // A load that failed has not come to all of its imports.
    const used = results.flatMap((result) => result.libraryFiles);
    this.usedFiles = results.every(({ listing }) => listing) ? used : [...new Set([...this.usedFiles, ...used])];
    this.listFiles();
    this.pointing.refresh();
    this.results.setAttribute("aria-busy", "false");
  }
}
