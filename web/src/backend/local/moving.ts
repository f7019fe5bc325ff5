// One file that holds all that only this browser has: a backup, and a way to another browser or to
// an app that starts empty. It holds no token.

import { addPreferences, allPreferences } from "../../preferences";
import { recall, remember } from "../../storage";
import type { Exported } from "..";
import { allDrafts, type Draft, findDraft, keepDraft } from "../drafts";
import { downloadable } from "../files";
import { adoptMarks } from "../learnerChanges";
import { allMarks } from "../marksKept";
import { codeOf, Refused } from "../refused";
import { TEMPORARY } from "../retry";
import type { ListedGame, Outcome } from "../schema";
import { askToPersist } from "./persistence";
import { BUILD, python, startPython } from "./python";
import { additions, changes, now, sleptKey } from "./rooms";
import { durably, type Origin, type SavedGame, type SavedRoom, stored } from "./store";

const FORMAT = 1;
const ID = /^[0-9a-f]{32}$/;

interface Packed {
  hexhall_device: number;
  /** `sleptAt` is when its bank was stopped. */
  rooms: (Pick<SavedRoom, "state" | "changedAt" | "origin"> & { sleptAt?: number })[];
  games: Omit<SavedGame, "row" | "build">[];
  analyses: [id: string, draft: Draft][];
  marks: string[];
  /** The first release wrote none, and passes over them. */
  preferences?: object;
}

export async function pack(): Promise<Exported> {
  const [rooms, games] = await stored((database) =>
    Promise.all([database.getAll("rooms"), database.getAll("games")]),
  );
  const packed: Packed = {
    hexhall_device: FORMAT,
    rooms: rooms.map(({ code, state, changedAt, origin }) => ({
      ...{ state, changedAt, origin },
      sleptAt: recall(sleptKey(code), 0) || undefined,
    })),
    games: games.map(({ row: _row, build: _build, ...saved }) => saved),
    analyses: allDrafts(),
    marks: allMarks.peek(),
    preferences: allPreferences(),
  };
  const name = `hexhall-${new Date().toISOString().slice(0, 10)}.json`;
  return downloadable({ text: JSON.stringify(packed), name, media_type: "application/json" });
}

async function read(file: Blob): Promise<Packed> {
  const packed: Packed | null = await new Response(file).json().catch(() => null);
  if (Number(packed?.hexhall_device) > FORMAT) throw new Refused("file_of_newer");
  const lists = [packed?.rooms, packed?.games, packed?.analyses, packed?.marks];
  if (packed?.hexhall_device !== FORMAT || !lists.every(Array.isArray))
    throw new Refused("not_saved_games");
  return packed;
}

function demand(holds: boolean): void {
  if (!holds) throw new Refused("damaged_here");
}

const isOrigin = ({ moves, later, perhaps = [] }: Origin) =>
  [moves, later, perhaps].every(Array.isArray);

// Python reads each entry before it is stored, so that a damaged one cannot break a list. Each of
// these resolves to whether it added anything.

/** Of two copies of a room, the one that was played on later counts. */
async function addRoom({ state, changedAt, origin, sleptAt }: Packed["rooms"][number]) {
  demand(Number.isFinite(changedAt) && (!origin || isOrigin(origin)));
  const { row, view } = await python<Outcome>("look", { state, now: now(), awake_since: now() });
  // With no build, it is looked at again as an ordinary step, which stores a game that has ended.
  const room = { code: view.code, state, changedAt, origin, row, view: "", build: "" };
  const isAdded = await durably(async (writing) => {
    const store = writing.objectStore("rooms");
    const isLater = changedAt > ((await store.get(room.code))?.changedAt ?? 0);
    return isLater && Boolean(await store.put(room));
  });
  if (isAdded && Number.isFinite(sleptAt)) remember(sleptKey(room.code), sleptAt);
  if (isAdded) changes.postMessage(room.code);
  return isAdded;
}

/** It is sent to the server again, since this browser may be another guest there. */
async function addGame({ id, game, endedAt, room }: Packed["games"][number]) {
  demand(ID.test(id) && ID.test(game.id) && Number.isFinite(endedAt));
  const row = await python<ListedGame>("list_game", { game });
  return stored(async (database) => {
    if (await database.getKey("games", id)) return false;
    await database.put("games", { id, game, endedAt, room, row, build: BUILD });
    return true;
  });
}

async function addAnalysis([id, { tree, version, sent, changedAt }]: Packed["analyses"][number]) {
  demand(ID.test(id) && Number.isInteger(version) && Number.isFinite(changedAt));
  await python("export_tree", { tree });
  if (changedAt <= (findDraft(id)?.changedAt ?? 0)) return false;
  if (!keepDraft(id, { tree, version, sent, changedAt })) throw new Refused("storage_full");
  return true;
}

export async function unpack(file: Blob): Promise<{ added: number; damaged: number }> {
  const packed = await read(file);
  askToPersist();
  adoptMarks(packed.marks);
  const { preferences } = packed;
  const { damaged, isKept } = addPreferences(preferences instanceof Object ? preferences : {});
  if (!isKept) throw new Refused("storage_full");
  const counts = { added: 0, damaged };

  async function addEach<Entry>(entries: Entry[], add: (entry: Entry) => Promise<boolean>) {
    for (const entry of entries) {
      await startPython();
      try {
        if (await add(entry)) counts.added++;
      } catch (error) {
        const code = codeOf(error);
        if (code.startsWith("storage_") || TEMPORARY.includes(code)) throw error;
        counts.damaged++;
      }
    }
  }

  await addEach(packed.games, addGame);
  await addEach(packed.rooms, addRoom);
  await addEach(packed.analyses, addAnalysis);
  additions.value++;
  return counts;
}
