import { signal } from "@preact/signals";
import { recall } from "../../storage";
import { Refused } from "../refused";
import type { ListedRoom, NewRoom, Outcome, RoomView } from "../schema";
import { askToPersist } from "./persistence";
import { BUILD, python, startPython } from "./python";
import {
  all,
  durably,
  type Origin,
  type SavedGame,
  type SavedRoom,
  secondsSince,
  stored,
} from "./store";

/** Past this many rooms between games, the oldest go. Their games stay. */
const MOST_FINISHED = 30;

/** Tells other tabs the code of each room that changes. */
export const changes = new BroadcastChannel("hexhall.rooms");
/** Counts what this tab has stored for a server to hear of, such as a finished game. */
export const additions = signal(0);

export const now = () => Date.now() / 1000;

/** Where a page that closes notes when its room's bank stopped. */
export const sleptKey = (code: string) => `slept.${code}`;

export async function savedRoom(code: string): Promise<SavedRoom> {
  const saved = await stored((database) => database.get("rooms", code));
  if (!saved) throw new Refused("no_such_room");
  return saved;
}

function followed(origin: Origin, { so_far, game_id, moves }: RoomView): Origin {
  if ((so_far?.game_id ?? game_id) !== origin.ownId) return origin;
  const isContinued = origin.moves.every((move, ply) => moves[ply] === move);
  return { ...origin, later: isContinued ? moves.slice(origin.moves.length) : [] };
}

function toSave({ state, row, view }: Outcome, before?: Partial<SavedRoom>): SavedRoom {
  const changedAt = (before?.state === state && before.changedAt) || Date.now();
  const origin = before?.origin && followed(before.origin, view);
  const { code } = view;
  return { code, state, changedAt, origin, build: BUILD, row, view: JSON.stringify(view) };
}

function gameOf({ finished, view }: Outcome, origin?: Origin): SavedGame | undefined {
  if (!finished) return undefined;
  const continues = origin?.ownId === finished.id ? origin.game_id : null;
  return {
    id: finished.id,
    game: { ...finished, continues },
    endedAt: Date.now(),
    room: view.code,
  };
}

/** Saves a step with the game that it ended, unless another tab has moved the room on from there. */
function save(outcome: Outcome, builtOn: string): Promise<boolean> {
  return durably(async (writing) => {
    const [rooms, games] = [writing.objectStore("rooms"), writing.objectStore("games")];
    const before = await rooms.get(outcome.view.code);
    // If it is there already, the connection was lost just after it was written.
    if (before?.state !== builtOn) return before?.state === outcome.state;
    await rooms.put(toSave(outcome, before));
    const game = gameOf(outcome, before.origin);
    if (game) await games.put(game);
    return true;
  });
}

let queue: Promise<unknown> = Promise.resolve();
/** The room of this tab's last step, as it was stored. A move need not wait to read it again. */
let last: Pick<SavedRoom, "code" | "state" | "build"> | undefined;

changes.addEventListener("message", () => {
  last = undefined;
});

/**
 * One step of `hexhall.local.rooms`, which resolves once it is stored. A tab takes one at a time,
 * and one that lost a race with another tab is judged again on the room as it is now.
 */
export function step(code: string, name: string, named: object = {}, awakeSince?: () => number) {
  async function take(): Promise<Outcome> {
    await startPython();
    for (;;) {
      const known = name === "obey" && last?.code === code ? last : undefined;
      const { state, build } = known ?? (await savedRoom(code));
      last = undefined;
      const times = { awake_since: awakeSince?.() ?? now(), now: now() };
      const outcome = await python<Outcome>(name, { state, ...named, ...times });
      const isNew = outcome.state !== state || build !== BUILD;
      if (isNew && !(await save(outcome, state))) continue;
      last = { code, state: outcome.state, build: BUILD };
      if (outcome.state !== state) changes.postMessage(code);
      if (outcome.finished) additions.value++;
      return outcome;
    }
  }
  const taken = queue.then(take);
  queue = taken.catch(() => {});
  return taken;
}

const latestFirst = (rooms: SavedRoom[]) => rooms.sort((a, b) => b.changedAt - a.changedAt);

/**
 * Stores the room that `make` gives, and resolves to its code. If a room that `isSame` is there
 * already, it gives that one's.
 */
export async function add(
  make: () => Promise<[Outcome, Origin?]>,
  isSame = (_: SavedRoom) => false,
): Promise<string> {
  askToPersist();
  const [outcome, origin] = await make();
  const [room, game] = [toSave(outcome, { origin }), gameOf(outcome, origin)];
  const code = await durably(async (writing) => {
    const rooms = writing.objectStore("rooms");
    const others = latestFirst(await rooms.getAll());
    const same = others.find((one) => isSame(one) || one.state === room.state);
    if (same || others.some(({ code }) => code === room.code)) return same?.code;
    const spent = others.filter((one) => one.row?.phase === "over" && !isUnsettled(one));
    for (const old of spent.slice(MOST_FINISHED)) await rooms.delete(old.code);
    if (game) await writing.objectStore("games").put(game);
    return rooms.add(room);
  });
  return code ?? add(make, isSame);
}

export const isUnsettled = ({ origin }: SavedRoom) => origin?.settled === false;

export function createRoom(plan: NewRoom): Promise<string> {
  const name = recall("name", "");
  return add(async () => [await python("create", { plan, name, now: now() })]);
}

/** A room that cannot be worked out again keeps its old row, and says why when it is opened. */
export async function listRooms(): Promise<ListedRoom[]> {
  const rows: ListedRoom[] = [];
  for (const saved of latestFirst(await all("rooms"))) {
    const isStale = saved.row && saved.build !== BUILD;
    const slept_at = recall(sleptKey(saved.code), 0) || null;
    const { row } = isStale
      ? await step(saved.code, "look", { slept_at }).catch(() => saved)
      : saved;
    if (row) rows.push({ ...row, idle_seconds: secondsSince(saved.changedAt), seconds_left: null });
  }
  return rows;
}
