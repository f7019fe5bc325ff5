import { newId } from "../drafts";
import { savedGames } from "../local/games";
import { isUnsettled } from "../local/rooms";
import {
  all,
  amend,
  find,
  type Origin,
  type SavedGame,
  secondsSince,
  stored,
} from "../local/store";
import { codeOf, Refused } from "../refused";
import type { NewGame } from "../schema";
import { serverBackend } from "../server";
import { api } from "../server/guest";
import { forgetView } from "./keptViews";
import { lookForServer, server } from "./reach";

// What the server has yet to hear of. Each errand is noted as done only once it has been answered,
// and the server takes the same one twice as once, so neither a lost answer nor two tabs matter.

/** After these, the server's room is out of this guest's reach for good. */
const FINAL = ["no_such_room", "not_host", "damaged"];

function unlessFinal(error: unknown): void {
  if (!FINAL.includes(codeOf(error))) throw error;
}

async function handOver(own: string, origin: Origin): Promise<void> {
  const { code, game_id, turn_id, moves, later, perhaps = [] } = origin;
  for (const claim of [{ turn_id, ply: moves.length, later }, ...perhaps])
    await serverBackend.send(code, { type: "hand_over", game_id, ...claim }).catch(unlessFinal);
  forgetView(code);
  await amend("rooms", own, (room) => ({ ...room, origin: { ...origin, settled: true } }));
}

/** One that is refused stays on the device and in My games, and is offered again the next time. */
async function send({ id, game, endedAt, room }: SavedGame): Promise<void> {
  // The server might answer with the id of a copy that the hand-over then strikes out.
  const from = room ? await find((database) => database.get("rooms", room)) : undefined;
  if (game.continues && from && isUnsettled(from)) throw new Refused("not_sent");
  const body = { ...game, age_seconds: secondsSince(endedAt) };
  try {
    const taken = await api<NewGame>("POST", "games/from-device", body);
    await amend("games", id, (saved) => ({ ...saved, sentAs: taken.id }));
  } catch (error) {
    // Its room was moved here by a file, and the other browser has played it to another end.
    if (codeOf(error) === "id_taken") {
      await amend("games", id, (saved) =>
        saved.game.id === game.id ? { ...saved, game: { ...game, id: newId() } } : saved,
      );
    }
    throw error;
  }
}

async function tellOfDeletion(id: string, isAnalysis?: boolean): Promise<void> {
  await (isAnalysis ? serverBackend.analyses.delete(id) : serverBackend.games.delete(id));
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
      ({ id, isAnalysis }) =>
        () =>
          tellOfDeletion(id, isAnalysis),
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
