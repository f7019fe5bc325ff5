import type { ReadonlySignal } from "@preact/signals";
import { type Backend, isLocalCode } from "..";
import { routes } from "../calls";
import { localBackend as local } from "../local";
import { savedGames } from "../local/games";
import { startPython } from "../local/python";
import { additions, isUnsettled } from "../local/rooms";
import { all, clearAll, isInUse, isLost, stored } from "../local/store";
import { codeOf } from "../refused";
import type { ListedRoom, NewRoom } from "../schema";
import { serverBackend as remote } from "../server";
import { erasures } from "../server/guest";
import { analyses } from "./analyses";
import { runErrands } from "./errands";
import { games, links } from "./games";
import { copyAnalyses, dropCopy } from "./keptAnalyses";
import { connect, forgetView, keepOnly, keptRooms } from "./keptViews";
import { either, server, watchServer } from "./reach";
import { sendDrafts } from "./sendDrafts";

/** So that a page that opens with no network is drawn first. */
const WARM_UP_AFTER_MS = 1000;
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 3_600_000;

/** The device answers what it can while the server is away, and what is too large to send. */
const call: Backend["call"] = (name, given, wanted) => {
  const [fromServer, own] = [() => remote.call(name, given), () => local.call(name, given, wanted)];
  if (routes[name].needs_server) return fromServer();
  return either(fromServer, own).catch((error) => {
    if (codeOf(error) !== "too_large") throw error;
    return own();
  });
};

async function serversRooms(): Promise<ListedRoom[]> {
  const listed = await remote.myRooms();
  void keepOnly(listed);
  return listed;
}

async function myRooms(): Promise<ListedRoom[]> {
  const [own, others] = await Promise.all([local.myRooms(), either(serversRooms, keptRooms)]);
  const carried = (await all("rooms")).filter(isUnsettled).map(({ origin }) => origin?.code);
  const rooms = [...own, ...others.filter(({ code }) => !carried.includes(code))];
  return rooms.sort((a, b) => a.idle_seconds - b.idle_seconds);
}

/** A server that has stalled would make the room later, beside the device's. So it is asked first. */
function createOnEither(plan: NewRoom): Promise<string> {
  let isLocal = false;
  async function onServer() {
    if (local.keeping.state.peek() === "ready") await remote.engine.bots();
    return isLocal ? "" : remote.createRoom(plan);
  }
  return either(onServer, () => {
    isLocal = true;
    return local.createRoom(plan);
  });
}

/** The server that the page came from, with this device to fall back on once it is ready. */
export const joinedBackend: Backend = {
  ...local,
  ...remote,
  ...{ server, call, games, analyses, links },

  async erase(guest) {
    await remote.erase(guest);
    if (isInUse()) await clearAll();
  },

  createRoom: (plan) => (plan.online ? remote.createRoom(plan) : createOnEither(plan)),
  myRooms,
  send: (code, command) => (isLocalCode(code) ? local : remote).send(code, command),
  connect: (code) => (isLocalCode(code) && isInUse() ? local.connect(code) : connect(code)),
  async carryOn(last) {
    const code = await local.carryOn(last);
    void catchUp();
    return code;
  },
};

/** A guest who was erased on another device loses what the server had, and its results here. */
async function dropCopies(): Promise<void> {
  for (const { code, row } of await all("rooms"))
    if (row?.phase === "over") await stored((database) => database.delete("rooms", code));
  for (const { id, sentAs } of await savedGames())
    if (sentAs) await stored((database) => database.delete("games", id));
  for (const { code } of await all("views")) forgetView(code);
  for (const { id } of await all("analyses")) await dropCopy(id);
}

const warmUp = () => startPython().catch(() => {});

let nextTry = 0;

/** Each pause is twice the last, since the server may refuse a game for good. */
async function catchUp(pauseMs = FIRST_PAUSE_MS): Promise<void> {
  clearTimeout(nextTry);
  if (server.peek() === "away") return;
  void sendDrafts();
  const outcomes = await Promise.allSettled([runErrands(), copyAnalyses()]);
  if (outcomes.some(({ status }) => status === "rejected")) {
    clearTimeout(nextTry);
    nextTry = setTimeout(catchUp, pauseMs, Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
  }
}

/** Each time that it comes to have that value, from now on. */
function whenever<T>(watched: ReadonlySignal<T>, value: T, work: () => unknown): void {
  let before = watched.peek();
  watched.subscribe((now) => {
    if (now === value && before !== value) work();
    before = now;
  });
}

/** Starts Python when the server goes, and catches the server up when it is back. */
export function followServer(): void {
  watchServer();
  server.subscribe((status) =>
    status === "away" ? setTimeout(warmUp, WARM_UP_AFTER_MS) : catchUp(),
  );
  whenever(local.keeping.state, "ready", catchUp);
  whenever(isLost, false, catchUp);
  addEventListener("online", () => catchUp());
  additions.subscribe((count) => count && catchUp());
  erasures.subscribe((count) => count && dropCopies().catch(() => {}));
}
