// One target's pane: a menu of libraries over what the chosen one wrote.

import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

import { copy, find, notify } from "../dom.ts";
import { Editor } from "../editor/editor.ts";
import { assembly } from "../editor/languages.ts";
import type { Files } from "../engine/client.ts";
import type { Author, Listing, Origin } from "../engine/protocol.ts";

export class OutputPane {
  readonly editor: Editor;
  readonly menu: HTMLSelectElement;
  /** The last good one, and the files that it was made from. */
  listing?: Listing;
  files?: Files;
  isStale = false;
  /** A line was clicked, or Enter was pressed on it. */
  followed?: (line: number, isByKey: boolean) => void;
  private readonly status: HTMLElement;

  constructor(
    readonly root: HTMLElement,
    label: string,
  ) {
    this.editor = new Editor(find(HTMLElement, ".editor", root));
    this.menu = find(HTMLSelectElement, "select", root);
    this.status = find(HTMLElement, ".status", root);
    const { view } = this.editor;
    const follow = (): boolean => {
      this.followed?.(this.editor.cursorLine, true);
      return true;
    };
    const extensions = [
      assembly,
      keymap.of([{ key: "Enter", run: follow }]),
      EditorState.readOnly.of(true),
      // A library may write a carriage return, and the engine does not count that as a line's end.
      EditorState.lineSeparator.of("\n"),
      EditorView.contentAttributes.of({ inputmode: "none" }),
    ];
    view.setState(this.editor.newState("", label, extensions));
    view.contentDOM.addEventListener("click", (event) => {
      const line = this.editor.lineAt(event);
      if (line !== null && view.state.selection.main.empty) this.followed?.(line, false);
    });
    find(HTMLButtonElement, ".copy", root).onclick = async (): Promise<void> => {
      const isCopied = await copy(view.state.doc.toString());
      notify(isCopied ? "The output is copied." : "The browser refused. Select the output and copy it.");
    };
  }

  origin(line: number): Origin | undefined {
    const { doc } = this.editor.view.state;
    // A blank line has the place of the line above it.
    return line <= doc.lines && doc.line(line).length > 0 ? this.listing?.origins[line - 1] : undefined;
  }

  authors(line: number): Author[] {
    return this.origin(line)?.authors.flatMap((number) => this.listing?.authors[number] ?? []) ?? [];
  }

  show(listing: Listing, files: Files): void {
    [this.listing, this.files] = [listing, files];
    this.write(listing.text);
    this.mark(false, listing.isCut ? "Only the start of this long output is shown" : "");
  }

  clear(): void {
    this.listing = this.files = undefined;
    this.write("");
    this.mark(false, "");
  }

  markFailed(): void {
    this.mark(true, this.listing ? "Stale: last good output" : "No output: see the errors");
  }

  markBusy(): void {
    this.mark(true, this.listing ? "Stale: still working…" : "Working…");
  }

  private mark(isStale: boolean, status: string): void {
    this.isStale = isStale;
    this.root.classList.toggle("stale", isStale);
    this.status.textContent = status;
  }

  /** Replaces only what differs, so that the scrolling and the cursor stay. */
  private write(text: string): void {
    const old = this.editor.view.state.doc.toString();
    const most = Math.min(old.length, text.length);
    let [start, end] = [0, 0];
    while (start < most && old[start] === text[start]) start++;
    while (start + end < most && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
    const changes = { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
    const { scrollDOM, state } = this.editor.view;
    const [{ scrollTop }, anchor] = [scrollDOM, Math.min(state.selection.main.head, text.length)];
    this.editor.view.dispatch({ changes, selection: { anchor } });
    scrollDOM.scrollTop = scrollTop;
  }
}
