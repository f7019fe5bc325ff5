import { effect, signal } from "@preact/signals";
import { isSite, root } from "../../place";
import { path } from "../../router";
import type { Keeping, KeepingState } from "..";
import { canRunPython, isInstalled } from "../browser";
import { codeOf } from "../refused";
import { lookForUpgrade, pageStatus } from "../upgrade";
import { askToPersist, isPersistent, keepingWish, setKeepingWish } from "./persistence";
import { hasStarted, starting, startPython } from "./python";
import type { News, Order } from "./serviceWorker";

const RETRY_MS = 3000;
const LONGEST_FETCH_MS = 300_000;
/** The home page, where nothing is under way, and the screens that follow the server. */
const UPGRADED_AT = /^\/($|r\/[1-9]|group\/)/;
const FAILURES: Record<string, KeepingState> = {
  QuotaExceededError: "storage_full",
  Preparing: "preparing",
};
/** The states in which it tries again. */
const WAITING: KeepingState[] = ["interrupted", "preparing"];
const SCRIPT = new URL(isSite ? "service-worker.js?site" : "service-worker.js", root).href;

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
/** On a static host, a service worker of another site's may be in charge of this path. */
const isKept = () => workers?.controller?.scriptURL === SCRIPT;

const bytes = Number(document.documentElement.dataset.download);
const progress = signal(0);
const hasFiles = signal(false);
const state = signal<KeepingState>(isKept() ? "ready" : unkeptState());

function unkeptState(): KeepingState {
  if (!canRunPython) return "too_old";
  if (workers) return "not_kept";
  return isSecureContext ? "unsupported" : "insecure";
}

/** Workbox's and the snapshot's. A plain http address has no caches. */
async function ownCaches(): Promise<string[]> {
  const names = await self.caches?.keys().catch(() => []);
  return names?.filter((name) => name.endsWith(root.href)) ?? [];
}

async function lookForFiles(): Promise<void> {
  hasFiles.value = (await ownCaches()).length > 0;
}

let isFetching = false;
/** The name of the error that ended the last try. */
let failure = "";
let retry = 0;
let removals = 0;
/** Fetching and removing take turns, or a late removal could empty what is said to be ready. */
let turns: Promise<unknown> = Promise.resolve();

const order = (worker: ServiceWorker | null | undefined, what: Order, ports: MessagePort[] = []) =>
  worker?.postMessage(what, ports);

function reached(worker: ServiceWorker | null, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = () => (!worker || states.includes(worker.state)) && resolve();
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** A browser brings a worker that was removed back without installing it, so it is always asked. */
function completed(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  order(worker, "complete", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // The browser ends a worker that takes too long, and then no answer comes.
    setTimeout(resolve, LONGEST_FETCH_MS, false);
  });
}

/** A browser that stores nothing refuses as it does when a Wi-Fi login answers for the script. */
async function isRefusedForGood(error: unknown): Promise<boolean> {
  if (!(error instanceof DOMException && /Security|NotSupported/.test(error.name))) return false;
  const script = await fetch(SCRIPT, { cache: "no-store" }).catch(() => undefined);
  return Boolean(script?.ok && script.headers.get("Content-Type")?.includes("javascript"));
}

async function fetchAll(container: ServiceWorkerContainer): Promise<KeepingState> {
  failure = "";
  try {
    const registration = await container.register(SCRIPT);
    await reached(registration.installing, ["installed", "activated", "redundant"]);
    order(registration.waiting, "take over");
    await reached(registration.waiting ?? registration.active, ["activated", "redundant"]);
    const { active } = registration;
    if (!active || !(await completed(active))) return FAILURES[failure] ?? "interrupted";
    progress.value = 1;
    await startPython();
    return "ready";
  } catch (error) {
    if (codeOf(error) !== "no_python")
      return (await isRefusedForGood(error)) ? "unsupported" : "interrupted";
    // The files stay, in case it was only short of memory this time.
    await (await ownRegistration())?.unregister();
    return "unsupported";
  }
}

function keep(): void {
  if (!workers || !canRunPython || state.peek() === "ready") return;
  clearTimeout(retry);
  setKeepingWish("yes");
  askToPersist();
  // A try that fails at once leaves the message as it is, so that it does not flicker.
  if (!WAITING.includes(state.peek())) state.value = "fetching";
  const asked = removals;
  turns = turns.then(async () => {
    if (asked !== removals || state.peek() === "ready") return;
    isFetching = true;
    const outcome = await fetchAll(workers);
    isFetching = false;
    await lookForFiles();
    if (asked !== removals) return;
    state.value = outcome;
    if (WAITING.includes(outcome)) retry = setTimeout(keep, RETRY_MS);
  });
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration(root.href).catch(() => undefined);
  return found?.scope === root.href ? found : undefined;
}

async function remove(): Promise<void> {
  clearTimeout(retry);
  setKeepingWish("no");
  removals++;
  state.value = unkeptState();
  hasFiles.value = false;
  turns = turns.then(async () => {
    await (await ownRegistration())?.unregister();
    for (const name of await ownCaches()) await caches.delete(name);
    progress.value = 0;
  });
  const registration = await ownRegistration();
  order(registration?.installing ?? registration?.active, "stop");
}

export const keeping: Keeping = {
  ...{ state, bytes, progress, hasFiles, isPersistent, starting },
  ...{ keep, remove },
};

/** A newer version takes over as the page opens, or later at certain screens. */
async function followUpgrades(): Promise<void> {
  const registration = await ownRegistration();
  if (!registration) return;
  // Taking over would delete what a still newer one has fetched so far.
  const takeOver = () => registration.installing || order(registration.waiting, "take over");
  const takeOverHere = () => UPGRADED_AT.test(path.value) && takeOver();
  const look = () => document.hidden || lookForUpgrade();
  takeOver();
  effect(() => void takeOverHere());
  setInterval(takeOverHere, RETRY_MS);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  void look();
}

/** Goes on with a download that was wanted, and from then on keeps the kept page current. */
export function startKeeping(): void {
  // Python leaves its snapshot even where the page is not kept.
  hasStarted.subscribe(() => void lookForFiles());
  if (!workers) return;
  new BroadcastChannel(`hexhall.keeping ${root}`).onmessage = ({ data }: MessageEvent<News>) => {
    if ("failure" in data) failure = data.failure;
    else if (data.bytes / bytes > progress.peek()) {
      progress.value = Math.min(1, data.bytes / bytes);
      if (isFetching && state.peek() === "interrupted") state.value = "fetching";
    }
  };
  // The files of this page's version have gone, if another has taken over.
  workers.addEventListener("controllerchange", async () => {
    if ((await pageStatus()) === "outdated") location.reload();
  });
  const unlessDeclined = () => keepingWish() !== "no" && keep();
  if (isInstalled || keepingWish() === "yes") unlessDeclined();
  addEventListener("appinstalled", unlessDeclined);
  if (isSite) hasStarted.subscribe((started) => started && unlessDeclined());
  const stop = effect(() => {
    if (state.value !== "ready") return;
    void followUpgrades();
    queueMicrotask(() => stop());
  });
}
