// The examples, the switches and the links.

import { copy, find, notify, offer, offerUndo, prose } from "./dom.ts";
import { areAlike, type Draft, draftOf } from "./draft.ts";
import { draftIn, fragmentOf, holdsDraft } from "./link.ts";
import { exampleChoices } from "./menus.ts";
import type { Playground } from "./playground.ts";
import { LINK, type Workspace } from "./workspace.ts";

export class Toolbar {
  private readonly examples = find(HTMLSelectElement, "#examples");
  private readonly unoptimised = find(HTMLInputElement, "#unoptimised");
  private readonly annotate = find(HTMLInputElement, "#annotate");
  private readonly reset = find(HTMLButtonElement, "#reset");
  private hasWarned = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly playground: Playground,
  ) {
    this.examples.onchange = (): void => {
      workspace.open(this.examples.value);
      this.load();
    };
    this.unoptimised.onchange = this.annotate.onchange = (): void => {
      workspace.draft.optimise = !this.unoptimised.checked;
      workspace.draft.annotate = this.annotate.checked;
      playground.update();
    };
    this.reset.onclick = (): void => {
      const { example } = workspace;
      if (example) this.replace(example.id, draftOf(example), "Your changes are discarded.");
      this.examples.focus();
    };
    find(HTMLButtonElement, "#share").onclick = (): Promise<void> => this.share();
    find(HTMLButtonElement, "#help").onclick = (): void => {
      find(HTMLDialogElement, "#help-dialog").showModal();
    };
    playground.changed = (): void => {
      this.save();
    };
    addEventListener("hashchange", () => void this.followLink());
  }

  async start(): Promise<void> {
    if (!(await this.followLink())) this.load();
  }

  private load(): void {
    const { workspace } = this;
    offer(this.examples, exampleChoices(workspace), workspace.slot);
    this.unoptimised.checked = !workspace.draft.optimise;
    this.annotate.checked = workspace.draft.annotate;
    const note = workspace.example?.note ?? "This came in a link. Your edits to the examples are still in the menu.";
    find(HTMLElement, "#note").replaceChildren(...prose(note));
    this.playground.load();
  }

  private save(): void {
    const { example, draft } = this.workspace;
    this.reset.hidden = !example || areAlike(draft, draftOf(example));
    if (this.workspace.save() || this.hasWarned) return;
    this.hasWarned = true;
    notify("This browser will not keep your edits. Share gives a link that holds them.");
  }

  /** What was in the slot can be had back, unless it is the example as it came. */
  private replace(slot: string, draft: Draft, message: string): void {
    const old = this.workspace.saved(slot);
    [this.workspace.slot, this.workspace.draft] = [slot, draft];
    this.load();
    const { example } = this.workspace;
    if (!old || areAlike(old, draft) || (example && areAlike(old, draftOf(example)))) return;
    offerUndo(message, () => {
      this.replace(slot, old, "The earlier state is back.");
    });
  }

  /** Gives whether the address held a draft. */
  private async followLink(): Promise<boolean> {
    const fragment = location.hash;
    if (!holdsDraft(fragment)) return false;
    // Else a reload would undo the edits that follow.
    history.replaceState(null, "", location.pathname + location.search);
    const draft = await draftIn(fragment).catch(() => undefined);
    if (draft) this.replace(LINK, draft, "This link took the place of the last one.");
    else notify("That link is damaged, cut short or too large, so it was not opened.");
    return draft !== undefined;
  }

  private async share(): Promise<void> {
    this.playground.record();
    const link = new URL(await fragmentOf(this.workspace.draft), location.href).href;
    const field = find(HTMLInputElement, "#link");
    field.value = link;
    find(HTMLElement, "#link-status").textContent = (await copy(link)) ? "The link is copied." : "Copy this link.";
    find(HTMLDialogElement, "#share-dialog").showModal();
    field.select();
  }
}
