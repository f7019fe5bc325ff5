import { type DBSchema, type IDBPDatabase, openDB, type StoreNames } from "idb";
import { isSite } from "../../place";
import { recall, remember } from "../../storage";
import { Refused } from "../refused";
import type { DeviceGame, ListedGame, ListedRoom, RoomView } from "../schema";

// What Python has worked out is stored beside what it came from, so that lists and boards show
// without waiting for Python. It is marked with its `build`, and worked out again by any other.

/** The server's game that a room was carried on from. */
export interface Origin {
  code: string;
  game_id: string;
  turn_id: number;
  moves: string[];
  /** The game's id on this device, and the moves that have been added to it here. */
  ownId: string;
  later: string[];
  /** Whether the server has been told. */
  settled: boolean;
}

export interface SavedRoom {
  code: string;
  /** As `hexhall.local.saving` writes it. */
  state: string;
  changedAt: number;
  origin?: Origin;
  build: string;
  row: ListedRoom | null;
  /** As JSON, so that reading the list of rooms builds no boards. */
  view: string;
}

export interface SavedGame {
  id: string;
  game: DeviceGame;
  endedAt: number;
  /** The code of the room that played it. */
  room?: string;
  /** Its id on the server, once the server has it. */
  sentAs?: string;
  build?: string;
  row?: ListedGame;
}

/** The last view of a server's one-screen game, from which it can be carried on. */
export interface KeptView {
  code: string;
  view: RoomView;
  changedAt: number;
  build: string;
}

interface Stores extends DBSchema {
  rooms: { key: string; value: SavedRoom };
  games: { key: string; value: SavedGame };
  views: { key: string; value: KeptView };
  /** The games that were deleted here, and that the server may still have. */
  deletions: { key: string; value: { id: string } };
}

export type Database = IDBPDatabase<Stores>;

/** On the disk itself, and not only with the operating system. */
export const DURABLE = { durability: "strict" } as const;

let opened: Promise<Database> | undefined;

function close(): void {
  void opened?.then((database) => database.close()).catch(() => {});
  opened = undefined;
}

function open(): Promise<Database> {
  if (!opened) remember("database", true);
  opened ??= openDB<Stores>("hexhall", 1, {
    upgrade(database) {
      database.createObjectStore("rooms", { keyPath: "code" });
      database.createObjectStore("games", { keyPath: "id" });
      database.createObjectStore("views", { keyPath: "code" });
      database.createObjectStore("deletions", { keyPath: "id" });
    },
    blocking: close,
    terminated: close,
  });
  return opened;
}

/** Does work with the database. Rejects with `Refused` if the browser will not store. */
export async function stored<T>(work: (database: Database) => Promise<T>): Promise<T> {
  try {
    return await work(await open());
  } catch (error) {
    if (error instanceof Refused) throw error;
    // Safari drops the connection of a page that has slept, so the next try opens another.
    close();
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Refused(isFull ? "storage_full" : "storage_refused");
  }
}

/** Most browsers never keep the page, and so need no database. */
export function isInUse(): boolean {
  return isSite || Boolean(navigator.serviceWorker?.controller) || recall("database", false);
}

/** Undefined if there is none, or the browser allows no database. */
export async function find<Name extends StoreNames<Stores>>(name: Name, key: string) {
  if (isInUse()) return stored((database) => database.get(name, key)).catch(() => undefined);
}

export async function all<Name extends StoreNames<Stores>>(name: Name) {
  return isInUse() ? stored((database) => database.getAll(name)).catch(() => []) : [];
}

/** Changes an entry if it is still there. */
export function amend<Name extends "rooms" | "games">(
  name: Name,
  key: string,
  change: (before: Stores[Name]["value"]) => Stores[Name]["value"],
): Promise<unknown> {
  return stored(async (database) => {
    const { store, done } = database.transaction(name, "readwrite", DURABLE);
    const write = store.get(key).then((before) => before && store.put(change(before)));
    return Promise.all([done, write]);
  });
}

export function clearAll(): Promise<unknown> {
  return stored((database) =>
    Promise.all([...database.objectStoreNames].map((name) => database.clear(name))),
  );
}

export const secondsSince = (time: number) => Math.max(0, Math.round((Date.now() - time) / 1000));
