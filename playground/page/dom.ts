// Builds elements. A string only ever becomes a text node, so nothing from a link can become markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className: string, act: () => void, ...children: Child[]): HTMLButtonElement {
  return Object.assign(element("button", className, ...children), { type: "button", onclick: act });
}

export function find<Found extends Element>(
  kind: new () => Found,
  selector: string,
  root: ParentNode = document,
): Found {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** What stands between backticks is set as code. */
export function prose(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? element("code", "", part) : part));
}

export type Choices = [group: string, options: [value: string, label: string][]][];

const offered = new WeakMap<HTMLSelectElement, string>();

/** Leaves the options alone if they are the same, since an open menu would close. */
export function offer(menu: HTMLSelectElement, choices: Choices, chosen: string): void {
  const key = JSON.stringify(choices);
  if (offered.get(menu) !== key) {
    const groups = choices.filter(([, options]) => options.length > 0);
    const group = ([label, options]: Choices[number]): HTMLElement =>
      Object.assign(element("optgroup", "", ...options.map(([value, text]) => new Option(text, value))), { label });
    menu.replaceChildren(...groups.map(group));
    offered.set(menu, key);
  }
  menu.value = chosen;
}

let noticeTimer: number | undefined;

/** Says something in passing. */
export function notify(message: string): void {
  const notice = find(HTMLElement, "#notice");
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => (notice.textContent = ""), 6000);
}

/** The offer stays until it is taken or dismissed, since it may hold the only copy of someone's work. */
export function offerUndo(message: string, undo: () => void): void {
  const notice = find(HTMLElement, "#undo");
  const dismiss = (): void => {
    notice.replaceChildren();
  };
  const take = (): void => {
    dismiss();
    undo();
  };
  notice.replaceChildren(element("span", "", message), button("", take, "Undo"), button("", dismiss, "Dismiss"));
}

/** Gives whether it worked. A page that is not served securely has no clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
