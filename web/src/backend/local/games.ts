import type { FinishedGames } from "..";
import type { Caller } from "../calls";
import { downloadable } from "../files";
import { Refused } from "../refused";
import type { DeviceCalls, ListedGame } from "../schema";
import { askToPersist } from "./persistence";
import { BUILD, python } from "./python";
import { additions, step } from "./rooms";
import { all, amend, find, type SavedGame, secondsSince, stored } from "./store";

export const PAGE_OF_GAMES = 30;

const call: Caller<DeviceCalls> = python;

/** By its id here or on the server. Undefined if this device does not have it. */
export function findGame(id: string): Promise<SavedGame | undefined> {
  return find(
    async (database) =>
      (await database.get("games", id)) ?? database.getFromIndex("games", "sentAs", id),
  );
}

async function savedGame(id: string): Promise<SavedGame> {
  const saved = await findGame(id);
  if (!saved) throw new Refused("no_such_game");
  return saved;
}

export async function savedGames(): Promise<SavedGame[]> {
  return (await all("games")).sort((a, b) => b.endedAt - a.endedAt);
}

export async function rowOf({ id, game, endedAt, ...saved }: SavedGame): Promise<ListedGame> {
  let row = saved.build === BUILD ? saved.row : undefined;
  if (!row) {
    row = await call("list_game", { game });
    // With storage full, it is only worked out again the next time.
    await amend("games", id, (before) => ({ ...before, build: BUILD, row })).catch(() => {});
  }
  return { ...row, id, age_seconds: secondsSince(endedAt) };
}

/** The code of the room that played it, while that room is kept. */
export async function roomOf(saved: SavedGame | undefined): Promise<string | null> {
  const code = saved?.room;
  return (code && (await stored((database) => database.getKey("rooms", code)))) ?? null;
}

export const games: FinishedGames = {
  list: async (skip) =>
    Promise.all((await savedGames()).slice(skip, skip + PAGE_OF_GAMES).map(rowOf)),
  lastingId: async (id) => id,

  async import(record, { size }, key) {
    askToPersist();
    const data = [...new Uint8Array(await record.arrayBuffer())];
    const imported = await call("import_game", { data, size: size ? Number(size) : null });
    const [game, { notices }] = [{ ...imported.game, id: key ?? imported.game.id }, imported];
    await stored((database) => database.put("games", { id: game.id, game, endedAt: Date.now() }));
    additions.value++;
    return { id: game.id, notices };
  },

  /** Its room stops showing it too. */
  async delete(id) {
    const room = await roomOf(await findGame(id));
    if (room) await step(room, "erase_game", { game: id });
    await stored((database) => database.delete("games", id));
  },

  async export(id, form, ply) {
    const { game } = await savedGame(id);
    return downloadable(await call("export_game", { game, form, ply: ply ?? null }));
  },

  async replay(id) {
    const saved = await savedGame(id);
    return call("replay", { game: saved.game, room: await roomOf(saved) });
  },

  tree: async (id) => call("game_tree", { game: (await savedGame(id)).game }),
};
