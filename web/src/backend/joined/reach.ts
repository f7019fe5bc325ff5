import { computed, signal } from "@preact/signals";
import type { ServerStatus } from "..";
import { keeping } from "../local/keeping";
import { codeOf, Refused } from "../refused";
import { request } from "../server/http";

/** An answer that is this late makes the page ask whether the server is there at all. */
const DOUBT_AFTER_MS = 800;
const AWAY_AFTER_MS = 2000;
export const LOOK_AGAIN_MS = 3000;

const isReachable = signal(true);
const isReady = computed(() => keeping.state.value === "ready");

export const server = computed<ServerStatus>(() =>
  isReady.value && !isReachable.value ? "away" : "there",
);

let isLooking = false;
let nextLook = 0;

/** `navigator.onLine` cannot tell: a train's Wi-Fi may lead nowhere, and localhost needs none. */
export async function lookForServer(): Promise<void> {
  if (isLooking || !isReady.peek() || document.hidden) return;
  isLooking = true;
  clearTimeout(nextLook);
  const late = setTimeout(() => {
    isReachable.value = false;
  }, AWAY_AFTER_MS);
  isReachable.value = await request("GET", "/healthz")
    .then((response) => response.json())
    .then(({ status }) => status === "ok")
    .catch(() => false);
  clearTimeout(late);
  isLooking = false;
  if (!isReachable.peek()) nextLook = setTimeout(lookForServer, LOOK_AGAIN_MS);
}

export function watchServer(): void {
  for (const event of ["online", "offline"]) addEventListener(event, lookForServer);
  document.addEventListener("visibilitychange", lookForServer);
  isReady.subscribe(() => void lookForServer());
}

/** The server's answer, or on a device that is ready its own, if the server gives none. */
export async function either<T>(fromServer: () => Promise<T>, own: () => Promise<T>): Promise<T> {
  if (!isReady.peek()) return fromServer();
  if (!isReachable.peek()) return own();
  const doubt = setTimeout(lookForServer, DOUBT_AFTER_MS);
  let stopWatching = () => {};
  const gone = new Promise<never>((_, reject) => {
    stopWatching = isReachable.subscribe((is) => is || reject(new Refused("offline")));
  });
  try {
    return await Promise.race([fromServer(), gone]);
  } catch (error) {
    if (codeOf(error) !== "offline") throw error;
    void lookForServer();
    return own();
  } finally {
    clearTimeout(doubt);
    stopWatching();
  }
}
