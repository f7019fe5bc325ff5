const PREFIX = "hexhall.";

/** What storage would not take, because it is missing, full or forbidden. It lasts for the page. */
const unsaved = new Map<string, string>();

/** What this browser keeps under a key, or null. It is read afresh, since another tab may write. */
export function recallAny(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** The same, if it is of the fallback's type. */
export function recall<T>(key: string, fallback: T): T {
  const found = recallAny(key);
  return found !== null && typeof found === typeof fallback ? (found as T) : fallback;
}

/** Whether it will outlast the page. */
export function remember(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
  return !unsaved.has(key);
}

export function forget(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is forbidden, and so holds nothing.
  }
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is forbidden, and so holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** What another tab has just written under a key, if that is what the event tells of. */
export function writtenElsewhere<T>(event: StorageEvent, key: string): T | undefined {
  return event.key === PREFIX + key && event.newValue ? JSON.parse(event.newValue) : undefined;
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
  for (const key of keysUnder("")) if (!kept.includes(key)) forget(key);
  announceChange();
}

/** Has this tab read its keys again. Browsers tell only the other tabs of a change. */
export function announceChange(): void {
  dispatchEvent(new Event("storage"));
}
