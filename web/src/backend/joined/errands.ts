import { savedGames } from "../local/games";
import { isUnsettled } from "../local/rooms";
import { all, amend, type Origin, type SavedGame, secondsSince, stored } from "../local/store";
import { codeOf } from "../refused";
import { TEMPORARY } from "../retry";
import type { NewGame } from "../schema";
import { serverBackend } from "../server";
import { api } from "../server/guest";

// What the server has yet to hear of. Each errand is noted as done only once it has been answered,
// and the server takes the same one twice as once, so neither a lost answer nor two tabs matter.

/** A refusal that asking again at once would not change is passed over. */
function unlessLasting(error: unknown): void {
  if (TEMPORARY.includes(codeOf(error))) throw error;
}

async function handOver(own: string, origin: Origin): Promise<void> {
  const { code, game_id, turn_id, moves, later } = origin;
  await serverBackend
    .send(code, { type: "hand_over", game_id, turn_id, ply: moves.length, later })
    .catch(unlessLasting);
  await amend("rooms", own, (room) => ({ ...room, origin: { ...origin, settled: true } }));
}

/** One that is refused stays on the device and in My games, and is offered again the next time. */
async function send({ id, game, endedAt }: SavedGame): Promise<void> {
  const body = { ...game, age_seconds: secondsSince(endedAt) };
  const taken = await api<NewGame>("POST", "games/from-device", body).catch(unlessLasting);
  if (taken) await amend("games", id, (saved) => ({ ...saved, sentAs: taken.id }));
}

async function runAll(): Promise<void> {
  for (const room of (await all("rooms")).filter(isUnsettled))
    if (room.origin) await handOver(room.code, room.origin);
  for (const saved of await savedGames()) if (!saved.sentAs) await send(saved);
  for (const { id } of await all("deletions")) {
    await serverBackend.deleteGame(id);
    await stored((database) => database.delete("deletions", id));
  }
}

let latest: Promise<unknown> = Promise.resolve();

/** Rejects with `Refused` if the server could not take them all just now. */
export function runErrands(): Promise<void> {
  const run = latest.then(runAll);
  latest = run.catch(() => {});
  return run;
}
