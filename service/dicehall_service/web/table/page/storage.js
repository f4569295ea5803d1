/** What the browser remembers. Where it refuses to store anything, this page's memory stands in. */

const PREFIX = "dicehall.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @type {(name: string) => any} */
export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
