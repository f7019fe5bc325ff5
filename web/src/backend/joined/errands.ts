import { savedGames } from "../local/games";
import { all, amend, type Origin, type SavedGame, secondsSince, stored } from "../local/store";
import { codeOf } from "../refused";
import type { NewGame } from "../schema";
import { serverBackend } from "../server";
import { api } from "../server/guest";
import { lookForServer, server } from "./reach";

// What the server has yet to hear of. Each errand is noted as done only once it has been answered,
// and the server takes the same one twice as once, so neither a lost answer nor two tabs matter.

/** After these, the server's room is out of this guest's reach for good. */
const FINAL = ["no_such_room", "not_host", "damaged"];

function unlessFinal(error: unknown): void {
  if (!FINAL.includes(codeOf(error))) throw error;
}

async function handOver(own: string, origin: Origin): Promise<void> {
  const { code, game_id, turn_id, moves, later } = origin;
  await serverBackend
    .send(code, { type: "hand_over", game_id, turn_id, ply: moves.length, later })
    .catch(unlessFinal);
  await amend("rooms", own, (room) => ({ ...room, origin: { ...origin, settled: true } }));
}

/** One that is refused stays on the device and in My games, and is offered again the next time. */
async function send({ id, game, endedAt }: SavedGame): Promise<void> {
  const body = { ...game, age_seconds: secondsSince(endedAt) };
  const taken = await api<NewGame>("POST", "games/from-device", body);
  await amend("games", id, (saved) => ({ ...saved, sentAs: taken.id }));
}

async function tellOfDeletion(id: string): Promise<void> {
  await serverBackend.deleteGame(id);
  await stored((database) => database.delete("deletions", id));
}

/** One that fails holds up no other, unless the server has gone. */
async function runAll(): Promise<void> {
  const errands = [
    ...(await all("rooms")).flatMap(({ code, origin }) =>
      origin && !origin.settled ? () => handOver(code, origin) : [],
    ),
    ...(await savedGames())
      .reverse()
      .filter(({ sentAs }) => !sentAs)
      .map((saved) => () => send(saved)),
    ...(await all("deletions")).map(
      ({ id }) =>
        () =>
          tellOfDeletion(id),
    ),
  ];
  let failure: unknown;
  for (const errand of errands) {
    try {
      await errand();
    } catch (error) {
      failure = error;
      await lookForServer();
      if (server.peek() === "away") break;
    }
  }
  if (failure) throw failure;
}

let latest: Promise<unknown> = Promise.resolve();

/** Rejects with `Refused` if the server could not take them all just now. */
export function runErrands(): Promise<void> {
  const run = latest.then(runAll);
  latest = run.catch(() => {});
  return run;
}
