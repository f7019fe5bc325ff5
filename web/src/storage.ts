const PREFIX = "hexhall.";

/** What this browser keeps under a key. Storage may be missing, full or forbidden. */
export function recall<T>(key: string, fallback: T): T {
  try {
    const found: unknown = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
    return found !== null && typeof found === typeof fallback ? (found as T) : fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The value then lasts as long as the page.
  }
}
