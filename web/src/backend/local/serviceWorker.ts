// Keeps one version of the page, whole, and opens it with no network. A newer version is fetched
// beside it, and takes over only once all of it has come and a page has asked it to.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** Filled in by build.mjs: every file but the index, and the two kinds of index. */
declare const KEPT: { url: string; integrity?: string; bytes: number }[];
declare const INDEXES: { server: string; site: string };
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: Lasting & MessageEvent<Order>) => void): void;
};

type Lasting = { waitUntil(work: Promise<unknown>): void };

/** What a page can ask. `complete` fetches whatever is missing, and answers whether it could. */
export type Order = "take over" | "complete" | "stop";
/** What it tells the pages as it fetches. */
export type News = { bytes: number } | { failure: string };

const FILE_TIMEOUT_MS = 60_000;
const SERVERS_OWN = /^(api\/|assets\/|healthz$)/;

const isSite = location.search === "?site";
const index = isSite ? INDEXES.site : INDEXES.server;
const root = new URL(".", location.href);
const channel = new BroadcastChannel(`hexhall.keeping ${root}`);
const tell = (news: News) => channel.postMessage(news);
let fetched = 0;
let isStopped = false;

// Workbox skips the files that it has, so an install that broke off goes on from there.
const precache = new PrecacheController({
  plugins: [
    {
      async requestWillFetch({ event, request }) {
        if (isStopped && event.type === "install") throw new Error("the download was stopped");
        return new Request(request, { signal: AbortSignal.timeout(FILE_TIMEOUT_MS) });
      },
      // The kernels are compiled after the page is built, so they have no hash to match.
      async fetchDidSucceed({ request, response }) {
        if (!request.url.endsWith(".bin")) return response;
        if (response.status === 503 && !isSite && !request.integrity)
          throw new DOMException("the server is compiling", "Preparing");
        if (response.headers.get("Content-Type")?.startsWith("text/html"))
          throw new Error("a Wi-Fi login has answered");
        return response;
      },
      async handlerDidComplete({ event, request, response }) {
        if (event.type !== "install" || !response) return;
        fetched += KEPT.find(({ url }) => request.url.endsWith(url))?.bytes ?? 0;
        tell({ bytes: fetched });
      },
      async handlerDidError({ event, error }) {
        if (event.type === "install") tell({ failure: error.name });
        return undefined;
      },
    },
  ],
});
// Some hosts add to HTML, so the index has no hash to match.
precache.addToCacheList([...KEPT, { url: index }].map((file) => ({ ...file, revision: null })));

registerRoute(new PrecacheRoute(precache));
registerRoute(({ request, url }) => {
  if (!url.href.startsWith(root.href)) return false;
  const path = url.pathname.slice(root.pathname.length);
  if (isSite) return path === "" || path === "index.html";
  return path === "" || (request.mode === "navigate" && !SERVERS_OWN.test(path));
}, precache.createHandlerBoundToURL(index));

/** Workbox fetches and stores only for an event of this type. */
function install(event: Lasting): Promise<unknown> {
  [fetched, isStopped] = [0, false];
  return precache.install({
    type: "install",
    waitUntil: (work: Promise<unknown>) => event.waitUntil(work),
  } as never);
}

self.addEventListener("install", install);
self.addEventListener("activate", (event) =>
  event.waitUntil(precache.activate(event).then(() => self.clients.claim())),
);
self.addEventListener("message", (event) => {
  if (event.data === "stop") isStopped = true;
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  if (event.data !== "complete") return;
  const answer = (isComplete: boolean) => event.ports[0]?.postMessage(isComplete);
  const completed = install(event).then(() => self.clients.claim());
  event.waitUntil(
    completed.then(
      () => answer(true),
      () => answer(false),
    ),
  );
});
