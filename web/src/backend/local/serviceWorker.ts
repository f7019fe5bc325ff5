// Keeps one version of the page, whole, and opens it with no network. A newer version is fetched
// beside it, and takes over only once all of it has come and a page has asked it to.
import { addPlugins, createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** Filled in by build.mjs: every file but the index, and the two kinds of index. */
declare const KEPT: { url: string; integrity: string; bytes: number }[];
declare const INDEXES: { server: string; site: string };
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(
    type: "activate" | "message",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

/** What it tells the pages as it installs. */
export type News = { bytes: number } | { failure: string };

const FILE_TIMEOUT_MS = 60_000;
const SERVERS_OWN = /^(api\/|assets\/|healthz$)/;

const isSite = location.search === "?site";
const index = isSite ? INDEXES.site : INDEXES.server;
const root = new URL(".", location.href);
const channel = new BroadcastChannel(`hexhall.keeping ${root}`);
const tell = (news: News) => channel.postMessage(news);
let fetched = 0;

// Workbox skips the files that it has, so an install that broke off goes on from there.
addPlugins([
  {
    requestWillFetch: async ({ request }) =>
      new Request(request, { signal: AbortSignal.timeout(FILE_TIMEOUT_MS) }),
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
]);
// Some hosts add to HTML, so the index has no hash to match.
precacheAndRoute([...KEPT, { url: index }].map((file) => ({ ...file, revision: null })));

registerRoute(({ request, url }) => {
  if (!url.href.startsWith(root.href)) return false;
  const path = url.pathname.slice(root.pathname.length);
  if (isSite) return path === "" || path === "index.html";
  return path === "" || (request.mode === "navigate" && !SERVERS_OWN.test(path));
}, createHandlerBoundToURL(index));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// To a newer version it means "take over", and to the one in charge "take this page too".
self.addEventListener("message", (event) =>
  event.waitUntil(self.skipWaiting().then(() => self.clients.claim().catch(() => {}))),
);
