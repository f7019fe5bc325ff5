import type { Command, RoomConnection } from "..";
import { codeOf, Refused } from "../refused";
import { sleep } from "../retry";
import type { Hint, Link, RoomView } from "../schema";
import { FeedSocket } from "./FeedSocket";
import { api } from "./guest";
import { sendHedged } from "./hedge";

const HINT_REQUESTS = 4;
const HINT_PAUSE_MS = 400;

/** Views come by socket and commands go by HTTP. */
export class RoomSocket extends FeedSocket<RoomView> implements RoomConnection {
  constructor(private readonly code: string) {
    super(`rooms/${code}/socket`);
  }

  async send(command: Command): Promise<void> {
    const before = this.view.peek();
    const answer = await api<RoomView>("POST", `rooms/${this.code}/commands`, command);
    const now = this.view.peek();
    // A queued move changes no version, so a late answer must not replace what came meanwhile.
    if (now === before || answer.version !== now?.version) this.accept(answer);
  }

  move(move: string, { moves, turn_id }: RoomView): Promise<void> {
    const send = () => this.send({ type: "move", move, ply: moves.length, turn_id });
    return sendHedged(send, this.patienceMs);
  }

  /** A busy server's first search can outlast a request. Another request waits for the same one. */
  async hint(): Promise<Hint> {
    const turnId = this.view.peek()?.turn_id;
    for (let sent = 1; ; sent++) {
      try {
        return await api("POST", `rooms/${this.code}/hint`);
      } catch (error) {
        if (codeOf(error) !== "offline") throw error;
        await sleep(HINT_PAUSE_MS);
        if (!this.isOpen || this.view.peek()?.turn_id !== turnId) throw error;
        // The socket is alive, so the connection is not at fault.
        if (sent === HINT_REQUESTS) throw new Refused("slow_hint");
      }
    }
  }

  invitation(): Promise<Link> {
    return api("GET", `rooms/${this.code}/invitation`);
  }

  /** The server stops a one-screen game's clock while no socket is open. */
  protected override closesWhileHidden(): boolean {
    return this.view.peek()?.online === false;
  }
}
