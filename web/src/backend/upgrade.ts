import { root } from "../place";
import type { PageStatus } from ".";

const TIMEOUT_MS = 8000;

/** On a device that keeps the page, this fetches any newer one in the background. */
export function lookForUpgrade(): void {
  const workers = navigator.serviceWorker;
  if (workers?.controller) workers.ready.then((kept) => kept.update()).catch(() => {});
}

/**
 * Compares file names. The start script's holds a hash of the names of all the other scripts.
 * A service worker answers with the page that it keeps, as it would a reload.
 */
export async function pageStatus(): Promise<PageStatus> {
  const assets = [...document.querySelectorAll("script[src], link[rel=stylesheet]")].map(
    (element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "",
  );
  const page = await fetch(root, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.text())
    .catch(() => "");
  // A proxy or a Wi-Fi login may answer with a page of its own.
  if (!page.includes("assets/start-")) return "unreachable";
  return assets.every((asset) => page.includes(asset)) ? "current" : "outdated";
}
