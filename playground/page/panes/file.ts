// The pane of the source or of the library: a menu of files over an editor.

import { defaultKeymap, history, historyKeymap, insertNewlineKeepIndent } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import type { EditorState, StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

import { type Choices, element, find, offer, prose } from "../dom.ts";
import { Editor } from "../editor/editor.ts";
import { languageOf } from "../editor/languages.ts";
import type { Problem } from "../engine/protocol.ts";
import type { Workspace } from "../workspace.ts";

export interface FileEvents {
  edited(): void;
  opened(): void;
}

export class FilePane {
  readonly editor: Editor;
  name = "";
  private readonly menu: HTMLSelectElement;
  /** Each file keeps its cursor, its scrolling and what can be undone. */
  private readonly closed = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  private problems: Problem[] = [];

  constructor(
    readonly root: HTMLElement,
    private readonly label: "Source" | "Library",
    private readonly workspace: Workspace,
    private readonly events: FileEvents,
  ) {
    this.editor = new Editor(find(HTMLElement, ".editor", root));
    this.menu = find(HTMLSelectElement, "select", root);
    this.menu.onchange = (): void => {
      this.open(this.menu.value);
    };
  }

  /** For another draft, whose files may have the same names. */
  restart(name: string): void {
    this.closed.clear();
    this.problems = [];
    this.show(name);
  }

  open(name: string): void {
    if (name === this.name) return;
    const { view } = this.editor;
    this.closed.set(this.name, { state: view.state, scroll: view.scrollSnapshot() });
    this.show(name);
    this.events.opened();
  }

  list(choices: Choices): void {
    offer(this.menu, choices, this.name);
  }

  /** As an edit, so that it can be undone. */
  replace(text: string): void {
    const line = this.editor.cursorLine;
    this.editor.view.dispatch({ changes: { from: 0, to: this.editor.view.state.doc.length, insert: text } });
    this.editor.placeCursor(line);
  }

  /** Takes those of every file. */
  underline(problems: Problem[]): void {
    this.problems = problems;
    const diagnostics = problems.flatMap(({ place, severity, message, hints }): Diagnostic[] => {
      if (place?.file !== this.name) return [];
      const [from, to] = [this.editor.offset(place.line, place.start), this.editor.offset(place.line, place.end)];
      const renderMessage = (): HTMLElement =>
        element("div", "", ...prose(message), ...hints.map((hint) => element("div", "hint", ...prose(hint))));
      return [{ from, to, severity, message: [message, ...hints].join("\n"), renderMessage }];
    });
    this.editor.view.dispatch(setDiagnostics(this.editor.view.state, diagnostics));
  }

  private show(name: string): void {
    const [{ view }, earlier] = [this.editor, this.closed.get(name)];
    this.name = name;
    view.setState(earlier?.state ?? this.newState(name));
    view.dispatch({ effects: earlier?.scroll ?? EditorView.scrollIntoView(0) });
    this.underline(this.problems);
  }

  private newState(name: string): EditorState {
    return this.editor.newState(this.workspace.text(name) ?? "", this.label, [
      history(),
      bracketMatching(),
      // The text of a tile stands at the end of its line.
      EditorView.lineWrapping,
      indentUnit.of("    "),
      languageOf(name, this.label === "Library"),
      // Tab is left to the browser, so that the keyboard is never trapped here.
      keymap.of([{ key: "Enter", run: insertNewlineKeepIndent }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.workspace.edit(name, state.doc.toString());
        this.events.edited();
      }),
    ]);
  }
}
