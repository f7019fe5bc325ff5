import { callMe, myName } from "../net/guest";
import type { Command, Line } from "../net/line";
import type { RoomView } from "../net/schema";
import { attempt } from "../ui/toast";

/** What every part of a room's screens is given. */
export interface InRoom {
  line: Line;
  view: RoomView;
}

/** Sends a command, and tells the user if it is refused. */
export function order(line: Line, command: Command): Promise<boolean> {
  return attempt(line.send(command));
}

export async function sitAs(line: Line, seat: number, name: string): Promise<void> {
  if (name === myName.peek() || (await attempt(callMe(name)))) {
    await order(line, { type: "sit", seat });
  }
}
