/** Reloads the page if the server now hands out another one. The seat goes with the token. */
export async function reloadIfOutdated(): Promise<void> {
  const assets = [...document.querySelectorAll("script[src], link[rel=stylesheet]")].map(
    (element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "",
  );
  try {
    const page = await (await fetch("/", { cache: "no-cache" })).text();
    const isOurs = page.includes('src="/assets/');
    if (isOurs && !assets.every((asset) => page.includes(asset))) location.reload();
  } catch {
    // The next connection asks again.
  }
}
