// A CodeMirror view whose lines can be pointed at and painted.

import { standardKeymap } from "@codemirror/commands";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";

import { colours } from "./languages.ts";

export interface Paint {
  /** The colour that a statement shares with its output. */
  band?: number;
  isLit: boolean;
  /** Shown after the line's text. */
  remark?: string;
}

/** Lines count from 1. */
export interface Listener {
  /** The mouse is over this line, or over none. */
  hovered(line: number | null): void;
  /** The visitor has put the cursor here. */
  chosen(line: number): void;
  paint(line: number): Paint | undefined;
}

const BANDS = 6;
const repaint = StateEffect.define();

export class Editor {
  readonly view: EditorView;
  listener?: Listener;
  private hoveredLine: number | null = null;

  constructor(parent: HTMLElement) {
    this.view = new EditorView({ parent });
    const { scrollDOM } = this.view;
    scrollDOM.addEventListener("pointermove", (event) => {
      // A finger never leaves, so it only chooses.
      if (event.pointerType !== "touch") this.hover(this.lineAt(event));
    });
    scrollDOM.addEventListener("pointerleave", () => {
      this.hover(null);
    });
  }

  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  newState(doc: string, label: string, extensions: Extension): EditorState {
    const choosing = EditorView.updateListener.of((update) => {
      const isMoved = update.selectionSet || update.docChanged || update.focusChanged;
      if (!isMoved || !update.view.hasFocus) return;
      this.hoveredLine = null;
      // A view takes no change while it reports one.
      queueMicrotask(() => this.listener?.chosen(this.cursorLine));
    });
    return EditorState.create({
      doc,
      extensions: [
        extensions,
        lineNumbers(),
        colours,
        keymap.of([...standardKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.decorations.of((view) => this.decorations(view)),
        choosing,
      ],
    });
  }

  lineAt({ clientY }: MouseEvent): number | null {
    const height = clientY - this.view.documentTop;
    const block = this.view.lineBlockAtHeight(height);
    return height < block.top || height > block.bottom ? null : this.view.state.doc.lineAt(block.from).number;
  }

  repaint(): void {
    this.view.dispatch({ effects: repaint.of(null) });
  }

  isInSight(line: number): boolean {
    const [block, frame] = [this.view.lineBlockAt(this.line(line).from), this.view.scrollDOM.getBoundingClientRect()];
    const top = this.view.documentTop + block.top;
    return top >= frame.top && top + block.height <= frame.bottom;
  }

  reveal(line: number): void {
    if (this.isInSight(line)) return;
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.line(line).from, { y: "center" }) });
  }

  placeCursor(line: number, column = 1): void {
    const [anchor, y] = [this.offset(line, column), this.isInSight(line) ? "nearest" : "center"] as const;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y }) });
  }

  /** The engine counts a column in code points, and the editor in UTF-16. */
  offset(line: number, column: number): number {
    const { from, text } = this.line(line);
    return (
      from +
      Array.from(text.slice(0, 2 * column))
        .slice(0, column - 1)
        .join("").length
    );
  }

  private line(number: number): { from: number; text: string } {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(number, doc.lines)));
  }

  private hover(line: number | null): void {
    if (line === this.hoveredLine) return;
    this.hoveredLine = line;
    this.listener?.hovered(line);
  }

  /** Only for the lines that are drawn, so a long text costs no more than a short one. */
  private decorations({ viewport, state: { doc } }: EditorView): DecorationSet {
    const ranges = [];
    for (let line = doc.lineAt(viewport.from).number; line <= doc.lineAt(viewport.to).number; line++) {
      const paint = this.listener?.paint(line);
      if (!paint) continue;
      const classes = [
        paint.band === undefined ? "" : `band band-${String(paint.band % BANDS)}`,
        paint.isLit ? "lit" : "",
      ];
      const attributes = paint.remark ? { "data-remark": paint.remark } : undefined;
      ranges.push(Decoration.line({ class: classes.join(" ").trim(), attributes }).range(doc.line(line).from));
    }
    return Decoration.set(ranges);
  }
}
