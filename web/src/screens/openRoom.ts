import type { Backend } from "../backend";
import type { NewRoom } from "../backend/schema";
import { goOverHome, watchScreen } from "../router";

/**
 * Makes a room and goes there. A one-screen game has nobody to wait for, so it starts.
 * Leaving the screen meanwhile calls it off. Back from the room leads home, and not to the button
 * that would start a second game.
 */
export async function openRoom(
  backend: Backend,
  planned: NewRoom | Promise<NewRoom>,
): Promise<void> {
  const isStillHere = watchScreen();
  const plan = await planned;
  if (!isStillHere()) return;
  const code = await backend.createRoom(plan);
  if (!plan.online && isStillHere()) await backend.send(code, { type: "start" });
  if (!isStillHere()) return backend.send(code, { type: "dismiss" });
  goOverHome(`/r/${code}`);
}
