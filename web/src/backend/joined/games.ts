import { absolute } from "../../router";
import type { FinishedGames, Links } from "..";
import { newId } from "../drafts";
import { localBackend as local } from "../local";
import { findGame, PAGE_OF_GAMES, roomOf, rowOf, savedGames } from "../local/games";
import { isLost, stored } from "../local/store";
import { codeOf, Refused } from "../refused";
import { TEMPORARY } from "../retry";
import type { ListedGame } from "../schema";
import { serverBackend as remote } from "../server";
import { runErrands } from "./errands";
import { either } from "./reach";

/** No record is longer. */
const COMPARED_BYTES = 100_000;

/** The last import, until it is answered. It may have arrived, so another try keeps its key. */
let unanswered: { what: string; key: string } | undefined;

/** The server's list, under whatever it has not taken. */
async function allGames(skip: number): Promise<ListedGame[]> {
  await runErrands().catch(() => {});
  const unsent = (await savedGames()).filter(({ sentAs }) => !sentAs);
  const own = await Promise.all(unsent.slice(skip, skip + PAGE_OF_GAMES).map(rowOf));
  const others = await remote.games.list(Math.max(0, skip - unsent.length));
  return [...own, ...others].slice(0, PAGE_OF_GAMES);
}

/** A server's game opens even while the device's storage cannot be read. */
const copyOf = (id: string) => findGame(id).catch(() => undefined);

/** A game's id on the server, once it has been sent there. */
async function sentId(id: string): Promise<string> {
  const saved = await copyOf(id);
  if (!saved || saved.sentAs) return saved?.sentAs ?? id;
  const failure = await runErrands().catch((error) => error);
  const sentAs = (await findGame(id))?.sentAs;
  if (!sentAs) throw TEMPORARY.includes(codeOf(failure)) ? failure : new Refused("not_sent");
  return sentAs;
}

/** Asks the server, so that Python need not start, unless only the device can answer. */
async function about<T>(
  id: string,
  fromServer: (id: string) => Promise<T>,
  own: () => Promise<T>,
): Promise<T> {
  const saved = await copyOf(id);
  if (!saved) {
    return fromServer(id).catch((error) => {
      throw codeOf(error) === "no_such_game" && isLost.peek() ? new Refused("storage_lost") : error;
    });
  }
  const { sentAs } = saved;
  return sentAs ? either(() => fromServer(sentAs), own).catch(own) : own();
}

/** Finished games, whether the server has them, or the device, or both. */
export const games: FinishedGames = {
  list: (skip) =>
    either(
      () => allGames(skip),
      () => local.games.list(skip),
    ),

  lastingId: async (id) => (await copyOf(id))?.id ?? id,

  async import(record, options) {
    const what = JSON.stringify([await record.slice(0, COMPARED_BYTES).text(), options]);
    if (unanswered?.what !== what) unanswered = { what, key: newId() };
    const { key } = unanswered;
    const game = await either(
      () => remote.games.import(record, options, key),
      () => local.games.import(record, options, key),
    );
    unanswered = undefined;
    return game;
  },

  async delete(id) {
    const saved = await copyOf(id);
    if (!saved) return remote.games.delete(id);
    await local.games.delete(saved.id);
    // Even one that is not known to have been sent may have arrived.
    await stored((database) => database.put("deletions", { id: saved.sentAs ?? saved.game.id }));
    await either(runErrands, async () => {}).catch(() => {});
  },

  export: (id, format, ply) =>
    about(
      id,
      (sentAs) => remote.games.export(sentAs, format, ply),
      () => local.games.export(id, format, ply),
    ),

  async replay(id) {
    const replay = await about(id, remote.games.replay, () => local.games.replay(id));
    return { ...replay, room: (await roomOf(await copyOf(id))) ?? replay.room };
  },

  tree: (id) => about(id, remote.games.tree, () => local.games.tree(id)),
};

export const links: Links = {
  ...remote.links,
  async review(id) {
    const sentAs = await sentId(id);
    const { link, qr } = await remote.links.review(sentAs);
    // This screen's own address may hold the device's id, which leads nowhere on another.
    return { link: link ?? absolute(`/g/${sentAs}`), qr };
  },
};
