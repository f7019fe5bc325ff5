// Parts of the page that only main.tsx and the backend may import.
import type { Browser } from "./browser";

/** A new tab's way to the server, with no device to fall back on. */
export async function serverBackendIn(browser: Browser) {
  browser.newTab();
  return (await import("../src/backend/server")).serverBackend;
}

/** A new tab's whole backend. */
export async function joinedBackendIn(browser: Browser) {
  browser.newTab();
  return (await import("../src/backend/joined")).joinedBackend;
}
