// The draft at hand, over the bundled libraries. Each example has a draft of its own, and so has the last link.

import type { Content, Example } from "./content.ts";
import { type Draft, draftOf, parse, serialise } from "./draft.ts";
import type { Files } from "./engine/client.ts";
import { recall, remember } from "./storage.ts";

export const LINK = "link";

export class Workspace {
  readonly bundled: Files;
  slot!: string;
  draft!: Draft;

  constructor(readonly content: Content) {
    this.bundled = new Map(Object.entries(content.bundled));
    if (!this.open(recall("slot") ?? "")) this.open(content.first);
  }

  get example(): Example | undefined {
    return this.content.examples.find((example) => example.id === this.slot);
  }

  /** Gives whether there is such a draft. */
  open(slot: string): boolean {
    const example = this.content.examples.find((example) => example.id === slot);
    const draft = this.saved(slot) ?? (example && draftOf(example));
    if (draft) [this.slot, this.draft] = [slot, draft];
    return draft !== undefined;
  }

  saved(slot: string): Draft | undefined {
    try {
      return parse(recall(`draft:${slot}`) ?? "");
    } catch {
      return undefined;
    }
  }

  /** Gives whether the browser took it. An untouched example is not kept, so that it follows the page's updates. */
  save(): boolean {
    const [text, example] = [serialise(this.draft), this.example];
    const isUntouched = example && text === serialise(draftOf(example));
    return [remember(`draft:${this.slot}`, isUntouched ? null : text), remember("slot", this.slot)].every(Boolean);
  }

  /** As they are now. Later edits leave the result alone. */
  files(): Files {
    return new Map([...this.bundled, ...this.draft.files]);
  }

  text(name: string): string | undefined {
    return this.draft.files.get(name) ?? this.bundled.get(name);
  }

  edit(name: string, text: string): void {
    if (this.bundled.get(name) === text) this.draft.files.delete(name);
    else this.draft.files.set(name, text);
  }

  isEditedBundled(name: string): boolean {
    return this.bundled.has(name) && this.draft.files.has(name);
  }

  /** Whether the file belongs in the library's pane. A source may end in `.capy` too. */
  isLibrary(name: string): boolean {
    const { source, libraries } = this.draft;
    return name !== source && (this.bundled.has(name) || name.endsWith(".capy") || libraries.includes(name));
  }

  ownFiles(): string[] {
    return [...this.draft.files.keys()].filter((name) => !this.bundled.has(name));
  }
}
