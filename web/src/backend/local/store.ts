import { signal } from "@preact/signals";
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from "idb";
import { isSite } from "../../place";
import { recall, remember } from "../../storage";
import type { Command } from "..";
import { codeOf, Refused } from "../refused";
import { sleep } from "../retry";
import type {
  AnalysisTree,
  DeviceGame,
  ListedGame,
  ListedRoom,
  RoomView,
  Summary,
} from "../schema";

// What Python has worked out is stored beside what it came from, so that lists and boards show
// without waiting for Python. It is marked with its `build`, and worked out again by any other.

/** A position of the server's game that this device has seen, and the moves that it made from there. */
export interface Claim {
  turn_id: number;
  ply: number;
  later: string[];
}

/** The server's game that a room was carried on from. */
export interface Origin {
  code: string;
  game_id: string;
  turn_id: number;
  moves: string[];
  /** The game's id on this device, and the moves that have been added to it here. */
  ownId: string;
  later: string[];
  /** Where else the server's copy may be, if a command that was never answered has arrived. */
  perhaps?: Claim[];
  /** Whether the server has been told. */
  settled: boolean;
}

export interface SavedRoom {
  code: string;
  /** A snapshot, as `hexhall.rooms.snapshot` writes it. */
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
  /** What was sent since, and may or may not have arrived. */
  unanswered?: Command[];
  changedAt: number;
  build: string;
}

/** A copy of one of my analyses that the server has. */
export interface KeptAnalysis {
  id: string;
  version: number;
  tree: AnalysisTree;
  changedAt: number;
  /** Once the server has listed this version. */
  summary?: Summary;
  build?: string;
}

interface Stores extends DBSchema {
  rooms: { key: string; value: SavedRoom };
  games: { key: string; value: SavedGame; indexes: { sentAs: string } };
  views: { key: string; value: KeptView };
  analyses: { key: string; value: KeptAnalysis };
  /** The games and analyses that were deleted here, and that the server may still have. */
  deletions: { key: string; value: { id: string; isAnalysis?: boolean } };
}

export type Database = IDBPDatabase<Stores>;

/** What a browser throws once it has dropped the connection, as Safari does in a background tab. */
const LOST = ["UnknownError", "InvalidStateError", "AbortError", "TransactionInactiveError"];
const REFUSALS: Record<string, string> = {
  QuotaExceededError: "storage_full",
  VersionError: "saved_by_newer",
  ...Object.fromEntries(LOST.map((name) => [name, "storage_lost"])),
};
/** Before each try with a new connection. */
const PAUSES_MS = [0, 200, 800];
const LOOK_AGAIN_MS = 3000;

/** Whether the database cannot be reached, so that what it holds is missing from the lists. */
export const isLost = signal(false);

let opened: Promise<Database> | undefined;
let nextLook = 0;

function close(connection = opened): void {
  void connection?.then((database) => database.close()).catch(() => {});
  if (connection === opened) opened = undefined;
}

async function open(): Promise<Database> {
  remember("database", true);
  return openDB<Stores>("hexhall", 2, {
    upgrade(database, from, _to, upgrading) {
      if (from < 1) {
        database.createObjectStore("rooms", { keyPath: "code" });
        database.createObjectStore("games", { keyPath: "id" });
        database.createObjectStore("views", { keyPath: "code" });
        database.createObjectStore("deletions", { keyPath: "id" });
      }
      if (from < 2) {
        database.createObjectStore("analyses", { keyPath: "id" });
        upgrading.objectStore("games").createIndex("sentAs", "sentAs");
      }
    },
    blocking: () => close(),
    terminated: () => close(),
  });
}

function noteLost(): void {
  isLost.value = true;
  clearTimeout(nextLook);
  const look = () => stored((database) => database.count("rooms")).catch(() => {});
  nextLook = setTimeout(look, LOOK_AGAIN_MS);
}

/**
 * Does work with the database, and again on a new connection if that one was lost. So the work
 * must bear being done twice. Rejects with `Refused` if the browser will not store.
 */
export async function stored<T>(work: (database: Database) => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    opened ??= open();
    const connection = opened;
    try {
      const result = await work(await connection);
      isLost.value = false;
      return result;
    } catch (error) {
      if (error instanceof Refused) throw error;
      close(connection);
      const code = (error instanceof DOMException && REFUSALS[error.name]) || "storage_refused";
      const pause = code === "storage_lost" ? PAUSES_MS[tries] : undefined;
      if (pause !== undefined) await sleep(pause);
      else {
        if (code === "storage_lost") noteLost();
        throw new Refused(code);
      }
    }
  }
}

/** Most browsers never keep the page, and so need no database. */
export function isInUse(): boolean {
  return isSite || Boolean(navigator.serviceWorker?.controller) || recall("database", false);
}

/** Undefined if there is none, or the browser allows no database. */
export async function find<T>(look: (database: Database) => Promise<T | undefined>) {
  if (!isInUse()) return undefined;
  return stored(look).catch((error) => {
    if (codeOf(error) === "storage_lost") throw error;
    return undefined;
  });
}

/** Empty also while it `isLost`, so that a server's rooms and games are still listed. */
export async function all<Name extends StoreNames<Stores>>(name: Name) {
  return isInUse() ? stored((database) => database.getAll(name)).catch(() => []) : [];
}

type Writing = IDBPTransaction<Stores, ("rooms" | "games")[], "readwrite">;

/**
 * Does the work in one transaction. It resolves once that is on the disk itself, and not only with
 * the operating system.
 */
export function durably<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  return stored(async (database) => {
    const writing = database.transaction(["rooms", "games"], "readwrite", { durability: "strict" });
    return (await Promise.all([writing.done, work(writing)]))[1];
  });
}

/** Changes an entry if it is still there. */
export function amend<Name extends "rooms" | "games">(
  name: Name,
  key: string,
  change: (before: Stores[Name]["value"]) => Stores[Name]["value"],
): Promise<unknown> {
  return durably(async (writing) => {
    const store = writing.objectStore(name);
    const before = await store.get(key);
    return before && store.put(change(before));
  });
}

export function clearAll(): Promise<unknown> {
  return stored((database) =>
    Promise.all([...database.objectStoreNames].map((name) => database.clear(name))),
  );
}

export const secondsSince = (time: number) => Math.max(0, Math.round((Date.now() - time) / 1000));
