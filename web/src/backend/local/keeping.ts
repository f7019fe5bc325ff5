import { effect, signal } from "@preact/signals";
import { isSite, root } from "../../place";
import { path } from "../../router";
import type { Keeping, KeepingState } from "..";
import { codeOf } from "../refused";
import { pageStatus } from "../upgrade";
import { askToPersist, isPersistent, keepingWish, setKeepingWish } from "./persistence";
import { hasStarted, starting, startPython } from "./python";
import type { News } from "./serviceWorker";

const RETRY_MS = 3000;
const SCRIPT = new URL(isSite ? "service-worker.js?site" : "service-worker.js", root).href;

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
/** On a static host, a service worker of another site's may be in charge of this path. */
const isKept = () => workers?.controller?.scriptURL === SCRIPT;

const bytes = Number(document.documentElement.dataset.download);
const progress = signal(0);
const state = signal<KeepingState>("not_kept");
if (isKept()) state.value = "ready";
else if (!workers) state.value = isSecureContext ? "unsupported" : "insecure";

let isInstalling = false;
let isFull = false;
let retry = 0;

function reached(worker: ServiceWorker | null, states: ServiceWorkerState[]): Promise<void> {
  return new Promise((resolve) => {
    const look = () => (!worker || states.includes(worker.state)) && resolve();
    worker?.addEventListener("statechange", look);
    look();
  });
}

async function install(container: ServiceWorkerContainer): Promise<KeepingState> {
  isFull = false;
  try {
    const registration = await container.register(SCRIPT);
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    // One that was there already does not have this page after a forced reload.
    if (!registration.installing) worker?.postMessage("take over");
    await reached(worker, ["activated", "redundant"]);
    if (!registration.active) return isFull ? "storage_full" : "interrupted";
    progress.value = 1;
    await startPython();
    return "ready";
  } catch (error) {
    // A browser that is set to store nothing refuses with one of these.
    const isRefused = error instanceof DOMException && /Security|NotSupported/.test(error.name);
    return isRefused || codeOf(error) === "no_python" ? "unsupported" : "interrupted";
  }
}

async function keep(): Promise<void> {
  if (!workers || state.peek() === "ready") return;
  clearTimeout(retry);
  setKeepingWish("yes");
  askToPersist();
  // A try that fails at once leaves the message as it is, so that it does not flicker.
  if (state.peek() !== "interrupted") state.value = "fetching";
  if (isInstalling) return;
  isInstalling = true;
  const outcome = await install(workers);
  isInstalling = false;
  if (keepingWish() === "no") return remove();
  if (outcome === "unsupported") await remove();
  state.value = outcome;
  if (outcome === "interrupted") retry = setTimeout(keep, RETRY_MS);
}

async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration(root.href).catch(() => undefined);
  return found?.scope === root.href ? found : undefined;
}

async function remove(): Promise<void> {
  clearTimeout(retry);
  setKeepingWish("no");
  state.value = "not_kept";
  progress.value = 0;
  await (await ownRegistration())?.unregister();
  for (const name of await caches.keys().catch(() => []))
    if (name.endsWith(root.href)) await caches.delete(name);
}

export const keeping: Keeping = { state, bytes, progress, isPersistent, starting, keep, remove };

/** A newer version takes over as the page opens, or at the home page, where nothing is under way. */
async function followUpgrades(): Promise<void> {
  const registration = await ownRegistration();
  if (!registration) return;
  const takeOver = () => registration.waiting?.postMessage("take over");
  const takeOverAtHome = () => path.value === "/" && takeOver();
  const watch = () => reached(registration.installing, ["installed"]).then(takeOverAtHome);
  const look = () => document.hidden || registration.update().catch(() => {});
  takeOver();
  effect(() => void takeOverAtHome());
  registration.addEventListener("updatefound", watch);
  void watch();
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  void look();
}

/** Goes on with a download that was wanted, and from then on keeps the kept page current. */
export function startKeeping(): void {
  if (!workers) return;
  new BroadcastChannel(`hexhall.keeping ${root}`).onmessage = ({ data }: MessageEvent<News>) => {
    if ("failure" in data) isFull = data.failure === "QuotaExceededError";
    else if (data.bytes / bytes > progress.peek()) {
      progress.value = Math.min(1, data.bytes / bytes);
      if (isInstalling && state.peek() === "interrupted") state.value = "fetching";
    }
  };
  // The files of this page's version have gone, if another has taken over.
  workers.addEventListener("controllerchange", async () => {
    if ((await pageStatus()) === "outdated") location.reload();
  });
  const unlessDeclined = () => keepingWish() !== "no" && keep();
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled || keepingWish() === "yes") void unlessDeclined();
  addEventListener("appinstalled", unlessDeclined);
  if (isSite) hasStarted.subscribe((started) => started && unlessDeclined());
  const stop = effect(() => {
    if (state.value !== "ready") return;
    void followUpgrades();
    queueMicrotask(() => stop());
  });
}
