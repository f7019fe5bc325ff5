import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Caller } from "./calls";
import type {
  AnalysisTree,
  AnalysisView,
  Calls,
  Devices,
  EventView,
  GroupView,
  Guest,
  Health,
  Hint,
  KeyLink,
  Link,
  ListedAnalysis,
  ListedGame,
  ListedGroup,
  ListedRoom,
  MemberSeason,
  Messages,
  NewGame,
  NewRoom,
  Redirect,
  Replay,
  RoomView,
  WallFrame,
} from "./schema";

export type Command = Messages["command"];
export type GroupCommand = Messages["groupCommand"];
/** A position of any game. Its `game` field says which. */
export type Board = RoomView["board"];
export type Options = RoomView["options"];
/** A bot goes by its level, or by an outside engine's name. */
export type Occupant = "me" | "open" | `bot:${string}`;
export type ClockRule = NonNullable<RoomView["clock"]>;
/** The part of a JSON record that leads to a position. */
export type Line = {
  game: string;
  options?: Options;
  setup?: Record<string, string[]>;
  first?: number | string;
  handicap?: number[];
  moves: string[];
};
export type Format = NonNullable<Calls["export_tree"]["given"]["format"]>;
/** Only a device that can play without its server calls it `away`. A static site has `none`. */
export type ServerStatus = "there" | "away" | "none";
export type PageStatus = "current" | "outdated" | "unreachable";

/** All that the screens ask of the outside world. A promise that fails rejects with `Refused`. */
export interface Backend extends Partial<Capabilities> {
  /** Whether a reload would give this same page, a newer one or none. It never rejects. */
  pageStatus(): Promise<PageStatus>;
  readonly server: ReadonlySignal<ServerStatus>;
  keeping: Keeping;
  device: DeviceStorage;
  ownEngines: OwnEngines;
  /** One of the calls that store nothing, which `hexhall.calls` declares. */
  call: Caller<Calls>;

  /** Null while there is no guest. */
  me(): Promise<Guest | null>;
  /**
   * Erases the guest, if there is one, and what this browser keeps. Naming the guest means that
   * asking twice cannot erase another whom this browser knows.
   */
  erase(guest: string | undefined): Promise<void>;
  /** The name that this browser's guest last gave, or "". */
  myName(): string;
  setMyName(name: string): Promise<void>;

  /** Gives the new room's code. */
  createRoom(plan: NewRoom): Promise<string>;
  /** Those between games too, the latest first. */
  myRooms(): Promise<ListedRoom[]>;
  /** Sends a command to a room without connecting to it. */
  send(code: string, command: Command): Promise<void>;
  connect(code: string): RoomConnection;
  /** Goes on with a server's one-screen game on this device, and gives its code here. */
  carryOn(last: RoomView): Promise<string>;

  games: FinishedGames;
  analyses: SavedAnalyses;
}

/** What a backend may lack, as a static site's does. While `server` is away, their calls fail. */
export interface Capabilities {
  groups: Groups;
  devices: DeviceLinks;
  engine: Engine;
  links: Links;
}

export interface FinishedGames {
  /** One page of mine, after leaving out the newest `skip`. */
  list(skip: number): Promise<ListedGame[]>;
  /** A game that a device has sent has two ids. This gives the same one for both. */
  lastingId(id: string): Promise<string>;
  /** The options supply what the record does not say. Under one `key` a game is added once. */
  import(record: Blob, options: Options, key?: string): Promise<NewGame>;
  /** Takes a game off my list, if it is still there. */
  delete(id: string): Promise<void>;
  /** The whole game in a format, or with `ply` the position after that many moves. */
  export(id: string, format: Format, ply?: number): Promise<Exported>;
  replay(id: string): Promise<Replay>;
  tree(id: string): Promise<AnalysisTree>;
}

/** A server's strong bots. */
export interface Engine {
  /** Whether there are any, and the games whose are not ready yet. */
  bots(): Promise<Pick<Health, "strong_bots" | "preparing" | "engines">>;
}

/** Addresses that other devices can open. */
export interface Links {
  review(id: string): Promise<Link>;
  analysis(id: string): Promise<Link>;
}

/** The part that a server gives by itself. */
export type ServerBackend = Capabilities &
  Omit<
    Backend,
    "server" | "keeping" | "device" | "ownEngines" | "carryOn" | "pageStatus" | "games" | "analyses"
  > & {
    games: Omit<FinishedGames, "lastingId">;
    analyses: ServersAnalyses;
  };

export type KeepingState =
  | "not_kept"
  | "fetching"
  /** The download has broken, and goes on when it can. */
  | "interrupted"
  /** All has come but the engines, which the server is still compiling. */
  | "preparing"
  | "ready"
  /** Browsers keep nothing from a plain http address. */
  | "insecure"
  /** The browser cannot run Python. */
  | "too_old"
  | "unsupported"
  | "storage_full";

/** Keeping the page and its Python on this device, so that it opens with no network. */
export interface Keeping {
  readonly state: ReadonlySignal<KeepingState>;
  /** The size of the download. */
  readonly bytes: number;
  /** How much of it has come, from 0 to 1. */
  readonly progress: ReadonlySignal<number>;
  /** Whether any of it takes room on the device, even if it cannot be used. */
  readonly hasFiles: ReadonlySignal<boolean>;
  /** Whether the browser has promised not to clear what is stored. */
  readonly isPersistent: ReadonlySignal<boolean>;
  /** While Python is starting, how much of it has been loaded, from 0 to 1. */
  readonly starting: ReadonlySignal<number | null>;
  keep(): void;
  /** Saved games stay. */
  remove(): Promise<void>;
}

/** The strong bots, the solver and the analysis on this device, which are a second download. */
export interface OwnEngines {
  /** While they are starting, how much of them has been loaded, from 0 to 1. */
  readonly starting: ReadonlySignal<number | null>;
  /** Why the last start failed. With `not_fetched`, whatever wants them tries again. */
  readonly failure: ReadonlySignal<"not_fetched" | "no_engines" | null>;
  /** Starts them ahead of need. Whatever needs them does so too. */
  start(): void;
}

/** What only this browser has. */
export interface DeviceStorage {
  /** Whether the browser has dropped its database, and it cannot be opened again just now. */
  readonly isLost: ReadonlySignal<boolean>;
  /** False in the many browsers that only ever play on a server. */
  mayHoldGames(): boolean;
  /** Its games, analyses and progress as one file, for another browser or an installed app. */
  pack(): Promise<Exported>;
  /** Adds what such a file holds and this browser lacks. */
  unpack(file: Blob): Promise<{ added: number; damaged: number }>;
}

/** A private link makes one more device the same guest. */
export interface DeviceLinks {
  list(): Promise<Devices>;
  /** It replaces the last link. */
  newLink(): Promise<KeyLink>;
  cancelLink(): Promise<unknown>;
  unlinkAll(): Promise<unknown>;
  /** Whose link it is. This does not spend it. */
  preview(key: string): Promise<{ name: string; isMe: boolean }>;
  accept(key: string): Promise<void>;
  /** Gives the guest's marks on all their devices, or nothing while there is no guest. */
  mergeProgress(marks: string[], removed: string[]): Promise<string[] | undefined>;
}

export interface AnalysisRow {
  id: string;
  game: string;
  /** Only once a server has listed it. */
  board?: Board;
  positions: number;
  comment: string;
  age: number;
}

/** A change is made by keeping a draft (`drafts.ts`), which is sent whether or not it stays open. */
export interface SavedAnalyses {
  /** Without the drafts. */
  mine(): Promise<AnalysisRow[]>;
  get(id: string): Promise<AnalysisView>;
  /** Sends its draft now. What comes of that is written in the draft. */
  send(id: string): void;
  /** With its draft. */
  delete(id: string): Promise<void>;
}

export interface ServersAnalyses extends Pick<SavedAnalyses, "get" | "delete"> {
  mine(): Promise<ListedAnalysis[]>;
  /** Builds on a version, which is 0 for a new one, and gives the next. */
  save(id: string, version: number, tree: AnalysisTree): Promise<number>;
}

export interface Groups {
  /** Gives the new group's code. */
  create(name: string): Promise<string>;
  mine(): Promise<ListedGroup[]>;
  get(code: string): Promise<GroupView>;
  /** Sends a command to a group without connecting to it. */
  send(code: string, command: GroupCommand): Promise<GroupView>;
  connect(code: string): GroupConnection;
  /** Only where this device is wanted, which is light enough to follow from every screen. */
  redirects(code: string): Feed<Redirect>;
  /** For an organiser: the boards of this round, and of the games that are being played. */
  wall(code: string): Feed<WallFrame>;
  invitation(code: string): Promise<Link>;
  /** This season's, the latest first. */
  events(code: string): Promise<EventView[]>;
  member(code: string, id: number): Promise<MemberSeason>;
  /** As CSV. */
  results(code: string, query: { rows: string; language: string; season: number }): Promise<Blob>;
  delete(code: string): Promise<unknown>;
}

export interface Exported {
  text: string;
  /** Where a download link gets the same text as a file. */
  address: string;
  /** The file's name, unless the address gives one. */
  name?: string;
}

/** Something that is followed as it changes, until it is closed. */
export interface Feed<View> {
  readonly view: ReadonlySignal<View | null>;
  /** When the view came, by `performance.now()`, so that the device's calendar does not matter. */
  readonly receivedAt: number;
  /** A refusal's code while views are not coming. The connection keeps trying. */
  readonly trouble: ReadonlySignal<string | null>;
  /** A refusal's code once it is closed to me for good. */
  readonly barred: ReadonlySignal<string | null>;
  close(): void;
}

export interface GroupConnection extends Feed<GroupView> {
  /** When it resolves, `view` shows the command's effect. */
  send(command: GroupCommand): Promise<void>;
}

/** One room, followed for as long as its screen is open. */
export interface RoomConnection extends Feed<RoomView> {
  /** When it resolves, `view` shows the command's effect. */
  send(command: Command): Promise<void>;
  /** Plays on the turn that `seen` shows, and never on a later one. */
  move(move: string, seen: RoomView): Promise<void>;
  hint(): Promise<Hint>;
  invitation(): Promise<Link>;
}

/** Whether this device holds the room. A server's codes never begin with 0. */
export const isLocalCode = (code: string) => code.startsWith("0");

export const BackendContext = createContext<Backend | null>(null);

export function useBackend(): Backend {
  const backend = useContext(BackendContext);
  if (!backend) throw new Error("no backend was provided");
  return backend;
}

/** For a screen that `Screen` shows only with this capability. */
export function useCapability<Name extends keyof Capabilities>(name: Name) {
  const capability = useBackend()[name];
  if (!capability) throw new Error(`this backend has no ${name}`);
  return capability;
}
