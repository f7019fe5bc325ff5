import type { Command, RoomConnection } from "..";
import type { Hint, Link, RoomView } from "../schema";
import { FeedSocket } from "./FeedSocket";
import { api } from "./guest";
import { sendHedged } from "./hedge";

/** Views come by socket and commands go by HTTP. */
export class RoomSocket extends FeedSocket<RoomView> implements RoomConnection {
  constructor(private readonly code: string) {
    super(`rooms/${code}/socket`);
  }

  async send(command: Command): Promise<void> {
    this.accept(await api<RoomView>("POST", `rooms/${this.code}/commands`, command));
  }

  move(move: string, { moves, turn_id }: RoomView): Promise<void> {
    const send = () => this.send({ type: "move", move, ply: moves.length, turn_id });
    return sendHedged(send, this.patienceMs);
  }

  hint(): Promise<Hint> {
    return api("POST", `rooms/${this.code}/hint`);
  }

  invitation(): Promise<Link> {
    return api("GET", `rooms/${this.code}/invitation`);
  }

  /** The server stops a one-screen game's clock while no socket is open. */
  protected override closesWhileHidden(): boolean {
    return this.view.peek()?.online === false;
  }
}
