import { type Command, type RoomConnection, useBackend } from "../backend";
import type { RoomView } from "../backend/schema";
import type { GameUi } from "../games/game";
import { attempt } from "../ui/toast";

/** The props that the parts of the lobby and the table share. */
export interface InRoom {
  connection: RoomConnection;
  view: RoomView;
  game: GameUi;
}

/** Sends a command, and tells the user if it is refused. */
export function send(connection: RoomConnection, command: Command): Promise<boolean> {
  return attempt(connection.send(command));
}

/** Gives the function that takes a seat under a name. */
export function useSitAs(connection: RoomConnection) {
  const backend = useBackend();
  return async (seat: number, name: string) => {
    if (name === backend.myName() || (await attempt(backend.setMyName(name)))) {
      await send(connection, { type: "sit", seat });
    }
  };
}
