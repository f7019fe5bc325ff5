import type { PageStatus } from "..";
import { TIMEOUT_MS } from "./http";

/** Compares file names. The start script's holds a hash of the names of all the other scripts. */
export async function pageStatus(): Promise<PageStatus> {
  const assets = [...document.querySelectorAll("script[src], link[rel=stylesheet]")].map(
    (element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "",
  );
  const page = await fetch("/", { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.text())
    .catch(() => "");
  // A proxy or a Wi-Fi login may answer with a page of its own.
  if (!page.includes('src="/assets/')) return "unreachable";
  return assets.every((asset) => page.includes(asset)) ? "current" : "outdated";
}
