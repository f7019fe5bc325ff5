const PREFIX = "hexhall.";

/** What storage would not take, because it is missing, full or forbidden. It lasts for the page. */
const unsaved = new Map<string, string>();

/** What this browser keeps under a key. It is read afresh, since another tab may have written. */
export function recall<T>(key: string, fallback: T): T {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    const found: unknown = JSON.parse(text ?? "null");
    return found !== null && typeof found === typeof fallback ? (found as T) : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** What this tab alone keeps, through a reload. */
export function recallInTab<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function rememberInTab(key: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It is lost with a reload.
  }
}

export function forgetAllBut(...kept: string[]): void {
  for (const key of unsaved.keys()) if (!kept.includes(key)) unsaved.delete(key);
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of ours)
      if (!kept.includes(key.slice(PREFIX.length))) localStorage.removeItem(key);
  } catch {
    // Storage is forbidden, and so holds nothing.
  }
  // Browsers tell only the other tabs.
  dispatchEvent(new Event("storage"));
}
