import { effect, signal } from "@preact/signals";
import type { Backend } from "../backend";
import type { ListedRoom } from "../backend/schema";
import { recall, remember } from "../storage";

const POLL_MS = 30_000;

/** How many games on a clock wait for my move or answer. The tab's title and the app's badge show it. */
export const waiting = signal(0);

export const isOnAClock = ({ online, phase, clock }: ListedRoom) =>
  online && phase === "playing" && Boolean(clock);

export const waitsForMe = (room: ListedRoom) =>
  isOnAClock(room) && (room.asks_me || (room.my_turn && !room.paused));

let source: Backend | undefined;
let timer = 0;

/** Takes a fresh list of my rooms. Only while one is on a clock is it asked for again by itself. */
export function noteRooms(rooms: ListedRoom[]): void {
  waiting.value = rooms.filter(waitsForMe).length;
  const hasAny = rooms.some(isOnAClock);
  if (hasAny !== recall("clocked", false)) remember("clocked", hasAny);
  clearTimeout(timer);
  if (hasAny) timer = setTimeout(countWaiting, POLL_MS);
}

export function countWaiting(): void {
  clearTimeout(timer);
  timer = setTimeout(countWaiting, POLL_MS);
  source?.myRooms().then(noteRooms, () => {});
}

export function watchWaiting(backend: Backend): void {
  source = backend;
  const countIfAny = () => recall("clocked", false) && countWaiting();
  document.addEventListener("visibilitychange", countIfAny);
  countIfAny();
  // Only an installed app has a badge, and some systems ask for a permission first.
  effect(() => void navigator.setAppBadge?.(waiting.value).catch(() => {}));
}
