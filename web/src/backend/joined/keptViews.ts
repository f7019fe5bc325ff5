import { effect } from "@preact/signals";
import type { RoomConnection } from "..";
import { keeping } from "../local/keeping";
import { BUILD, python } from "../local/python";
import { now } from "../local/rooms";
import { all, type KeptView, secondsSince, stored } from "../local/store";
import type { ListedRoom, Outcome, RoomView } from "../schema";
import { RoomSocket } from "../server/RoomSocket";
import { LOOK_AGAIN_MS, lookForServer, server } from "./reach";

// A device that is ready keeps the last view of each of the server's one-screen games, so that it
// can offer to carry one on even after the page has been closed. The server has the game itself,
// so a view that cannot be stored is only missed.

function keep(view: RoomView): void {
  const { code, so_far } = view;
  const kept = { code, view, changedAt: Date.now(), build: BUILD };
  if (so_far) stored((database) => database.put("views", kept)).catch(() => {});
  else if (!view.online) forgetView(code);
}

export function forgetView(code: string): void {
  stored((database) => database.delete("views", code)).catch(() => {});
}

/** With its clock stopped. One that another build kept gets whatever this one's views have. */
async function shown({ view, build }: KeptView): Promise<RoomView> {
  if (build === BUILD) return { ...view, seconds_left: null };
  const fresh = (await python<Outcome>("take_over", { view, now: now() })).view;
  return { ...fresh, code: view.code, so_far: view.so_far, seconds_left: null };
}

class KeptRoom extends RoomSocket {
  private readonly stop: () => void;

  constructor(code: string) {
    super(code);
    this.stop = effect(() => {
      const [view, trouble] = [this.view.value, this.trouble.value];
      if (keeping.state.value !== "ready") return;
      if (this.barred.value) return forgetView(code);
      // After many failures, a browser holds a new socket back for seconds.
      if (!trouble && server.value === "away" && !this.isOpen) this.trouble.value = "offline";
      else if (!trouble) return view ? keep(view) : undefined;
      this.fallBack(code).catch(() => {});
      const looking = setInterval(lookForServer, LOOK_AGAIN_MS);
      return () => clearInterval(looking);
    });
  }

  override close(): void {
    this.stop();
    super.close();
  }

  private async fallBack(code: string): Promise<void> {
    void lookForServer();
    const kept = await stored((database) => database.get("views", code));
    if (kept && !this.view.peek()) this.showKept(await shown(kept));
  }
}

export const connect = (code: string): RoomConnection => new KeptRoom(code);

/** Stands in for the server's list while it is away. */
export async function keptRooms(): Promise<ListedRoom[]> {
  return (await all("views")).map(({ view, changedAt }) => ({
    ...view,
    ply: view.moves.length,
    my_turn: false,
    seconds_left: null,
    idle_seconds: secondsSince(changedAt),
  }));
}

/** Drops the views of games that have ended or left the list, perhaps on another device. */
export async function keepOnly(listed: ListedRoom[]): Promise<void> {
  if (keeping.state.peek() !== "ready") return;
  const playing = listed.filter(({ phase }) => phase === "playing").map(({ code }) => code);
  const kept = await stored((database) => database.getAllKeys("views")).catch(() => []);
  for (const code of kept) if (!playing.includes(code)) forgetView(code);
}
