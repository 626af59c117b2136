// What outlasts a reload. A browser may refuse storage or run out of it, and the page works without.

const PREFIX = "capy-playground:";

/** What could not be stored still lasts until the page is left. */
const unsaved = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null forgets the key. Gives whether the browser took it. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
